"""How a widget's frames reach its browser: a whole keyframe, and then only what differs from it.

Two traits hold them, and always add up to the latest, so a view that opens late misses nothing.
`core/mount.jsx` adds them up.
"""

import json
from typing import Any

import traitlets

from sphinx_lessons.widgets.core.changes import changes


class FrameSender(traitlets.HasTraits):
    _keyframe: Any = traitlets.Dict(read_only=True).tag(sync=True)
    # It counts only if the editions agree, so neither has to be sent with the other.
    _since_keyframe: Any = traitlets.Dict(read_only=True).tag(sync=True)

    _spent_on_changes = 0  # characters

    def _send_frame(self, frame: dict[str, Any], art: dict[str, Any]) -> None:
        """Differences pile up, so it starts afresh once they have cost as much as that would."""
        whole, edition = self._keyframe, self._keyframe.get("edition", 0)
        if whole:
            now = {"edition": edition, "_frame": frame, "_art": whole["_art"] | art}
            since = {"edition": edition, "changes": list(changes(whole, now))}
            if since == self._since_keyframe or not (since["changes"] or self._spent_on_changes):
                return
            self._spent_on_changes += _size(since)
            if self._spent_on_changes < _size([frame, art]):
                self.set_trait("_since_keyframe", since)
                return
        self._spent_on_changes = 0
        self.set_trait("_keyframe", {"edition": edition + 1, "_frame": frame, "_art": art})


def _size(value: object) -> int:
    return len(json.dumps(value))
