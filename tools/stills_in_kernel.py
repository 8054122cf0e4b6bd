"""What tools/stills.py runs in a notebook's kernel."""

import asyncio
import datetime
import itertools
import json
import random
import secrets
from typing import Any

import ipywidgets
import time_machine

from sphinx_lessons.widgets.core.base import Widget

# The same day and the same luck each time, so that an unchanged widget shows the same scene.
time_machine.travel(datetime.datetime(2026, 6, 1, 12, tzinfo=datetime.UTC)).start()
_draws = itertools.count()
random.SystemRandom = lambda: random.Random(next(_draws))
secrets.token_hex = lambda size: random.Random(next(_draws)).randbytes(size).hex()


def ours_in(widget: Any) -> list[Widget]:
    """Itself, or those in a box."""
    if isinstance(widget, Widget):
        return [widget]
    return [found for child in getattr(widget, "children", ()) for found in ours_in(child)]


async def print_states(models: list[str]) -> None:
    find = ipywidgets.widget_serialization["from_json"]
    shown = {model: ours_in(find(f"IPY_MODEL_{model}", None)) for model in models}
    while any(widget.is_busy for widgets in shown.values() for widget in widgets):
        await asyncio.sleep(0.02)
    states = {
        model: [{"bundle": it.bundle, "_frame": it._frame, "_art": it._art} for it in widgets]
        for model, widgets in shown.items()
    }
    print(json.dumps(states))
