"""Drive a widget through the messages that a browser sends, without one."""

import json

from sphinx_lessons.errors import InputError


def scene(widget):
    """What the browser is drawing."""
    return widget._frame["scene"]


def click(widget, action, *args, epoch=None):
    """Send an action; return the new scene. A refusal stays in `widget.error`; a fault raises."""
    epoch = widget._frame["epoch"] if epoch is None else epoch
    widget._handle_custom_msg({"action": action, "args": list(args), "epoch": epoch}, [])
    if widget.error is not None and not isinstance(widget.error, InputError):
        raise widget.error
    return scene(widget)


def make_changes(held, changes):
    """As a page does, to the one value in the list `held`."""
    for path, part in changes:
        *way, last = 0, *path
        inside = held
        for key in way:
            inside = inside[key]
        inside[last] = part


def drawn(widget):
    """The frame and the artwork, as a view that opens now would put them together."""
    state = json.loads(json.dumps(widget.get_state(["_keyframe", "_since_keyframe"])))
    held, since = [state["_keyframe"]], state["_since_keyframe"]
    make_changes(held, since["changes"] if since.get("edition") == held[0]["edition"] else ())
    return held[0]["_frame"], held[0]["_art"]


def cards_sent(widget):
    """The codes of all the cards that the browser is given."""
    return set(widget._art) - {"back"}
