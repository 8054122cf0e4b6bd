"""Public names that are imported on first use, so that a lesson loads only what it needs."""

import ast
from collections.abc import Callable
from importlib import import_module
from importlib.resources import files


def exports(package: str) -> tuple[list[str], Callable[[str], object], Callable[[], list[str]]]:
    """`__all__`, `__getattr__` and `__dir__` for a package, from its `__init__.pyi`."""
    stub = ast.parse((files(package) / "__init__.pyi").read_text(encoding="utf-8"))
    imports = (line for line in stub.body if isinstance(line, ast.ImportFrom))
    homes = {alias.name: str(line.module) for line in imports for alias in line.names}

    def find(name: str) -> object:
        if name not in homes:
            raise AttributeError(f"module {package!r} has no attribute {name!r}")
        return getattr(import_module(homes[name]), name)

    return list(homes), find, lambda: list(homes)
