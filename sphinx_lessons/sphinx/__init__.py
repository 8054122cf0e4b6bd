"""Sphinx: bid by discarding three cards, then win exactly that many tricks."""

import importlib
import pkgutil
from typing import Any


def __getattr__(name: str) -> Any:
    parts = [part.name for part in pkgutil.iter_modules(__path__)]
    if name not in parts and not name.startswith("_"):
        for part in sorted(parts, key=lambda part: part != "rules"):
            module = importlib.import_module(f"{__name__}.{part}")
            if name in getattr(module, "__all__", ()):
                return getattr(module, name)
    raise AttributeError(name)
