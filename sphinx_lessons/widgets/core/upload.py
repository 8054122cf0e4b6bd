"""Take a file from the browser in pieces, as Jupyter lets one message hold only 10 MiB."""

from sphinx_lessons.course.progress.transfer import check_size
from sphinx_lessons.widgets.core.base import Widget, action


class UploadWidget(Widget):
    """The browser sends a large file with `sendAhead`, and then calls the action that wants it."""

    def __init__(self) -> None:
        self._pieces = bytearray()
        super().__init__()

    @action
    def take_piece(self, start: int, piece: bytes) -> None:
        check_size(start + len(piece))
        self._pieces[start:] = piece

    def _whole(self, content: bytes, size: int) -> bytes:
        """A file's content: it came with the action or, if large, in pieces before it."""
        pieces, self._pieces = self._pieces, bytearray()
        return content or (bytes(pieces) if len(pieces) == size else b"")
