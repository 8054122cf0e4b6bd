"""Handing on what a widget shows, as a link or a line of code, and opening what was handed on."""

from dataclasses import dataclass
from typing import Self, TypedDict
from urllib.parse import urlsplit

from sphinx_lessons.drawing import qr
from sphinx_lessons.drawing.picture import Picture
from sphinx_lessons.links import Link, LinkError, read_link
from sphinx_lessons.widgets.core.base import Widget, action

_THIS_COMPUTER = ("127.0.0.1", "localhost", "::1")


@dataclass(frozen=True)
class Offer:
    """Something to share, and where it opens."""

    title: str
    link: Link
    notebook: str  # without ".ipynb"
    widget: str  # the name of the class that opens it
    about: str = ""  # what the other person will get
    message: str = ""  # copied with the link


class ShareScene(TypedDict):
    title: str
    about: str
    text: str  # to copy: any message, then the address or the line of code
    isCode: bool
    isLocal: bool
    qr: Picture | None


def share_scene(offer: Offer, page: str | None) -> ShareScene:
    """The share dialog: a link from the app's or site's `page`, or without one a line of code."""
    if page:
        opener = offer.link.address(page, offer.notebook)
    else:
        call = f'widgets.{offer.widget}.from_link("{offer.link.fragment}")'
        opener = f"from sphinx_lessons import widgets; {call}"
    has_qr = page and len(opener.encode()) <= qr.MOST_BYTES
    return {
        "title": offer.title,
        "about": offer.about,
        "text": f"{offer.message}\n{opener}".strip(),
        "isCode": not page,
        "isLocal": urlsplit(page or "").hostname in _THIS_COMPUTER,
        "qr": qr.qr_code(opener, "QR code of the link") if has_qr else None,
    }


class SharingWidget(Widget):
    """Give it `_offer`, `_follow` or both, and put `_share` in the scene for `ShareDialog`."""

    _share: ShareScene | None = None

    def _offer(self, what: str) -> Offer:
        """The link to share. `what` says which of the widget's share buttons was pressed."""
        raise NotImplementedError

    def _follow(self, link: Link) -> None:
        """Show what the link holds. Hand any kind that is not yours on to `super()`."""
        raise LinkError(f'This is a "{link.kind}" link, which belongs on another page.')

    @classmethod
    def from_link(cls, link: str) -> Self:
        """The widget, showing what a link holds."""
        read_link(link)  # before a widget is made that nobody would close
        widget = cls()
        widget.open_link(link)
        return widget

    @action
    def open_link(self, link: str) -> None:
        self._follow(read_link(link))

    @action
    def share(self, what: str = "", page: str | None = None) -> str:
        """Show a link, given the address of a page of the app or the site; else a line of code."""
        self._share = share_scene(self._offer(what), page)
        return self._share["text"]

    @action
    def close_share(self) -> None:
        self._share = None
