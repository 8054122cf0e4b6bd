"""Drive a widget through the messages that a browser sends, without one."""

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


def cards_sent(widget):
    """The codes of all the cards that the browser is given."""
    return set(widget._art) - {"back"}
