"""Released notebooks still find all that they use. tests/slow also runs those of 0.1.0."""

import ast
import inspect
import re
from contextlib import suppress
from dataclasses import dataclass
from typing import get_type_hints

import pytest

from sphinx_lessons.course.lessons import exercise_set
from tests.released.notebooks import CELLS

UNKNOWN = object()
EXERCISES = re.compile(r"(start|puzzles|(sphinx|binary)-\d+)/[\w-]+")


@dataclass
class Some:
    """A value of which only the class is known."""

    kind: type


def result_of(function):
    if inspect.isclass(function):
        return Some(function)
    with suppress(NameError, TypeError):
        kind = get_type_hints(function).get("return")
        if inspect.isclass(kind) and kind.__module__.startswith("sphinx_lessons"):
            return Some(kind)
    return UNKNOWN


def member_of(kind, name):
    if any(name in inspect.get_annotations(base) for base in kind.__mro__):
        return UNKNOWN
    member = getattr(kind, name)
    if inspect.isfunction(inspect.getattr_static(kind, name)):
        return member.__get__(Some(kind))
    return result_of(member.fget) if isinstance(member, property) else UNKNOWN


class Reader(ast.NodeVisitor):
    """Follows names from the imports, and through annotated results, without making any call."""

    def __init__(self):
        self.names = {}

    def visit_Import(self, node):
        exec(ast.unparse(node), self.names)

    def visit_ImportFrom(self, node):
        self.visit_Import(node)

    def visit_Assign(self, node):
        value = self.visit(node.value)
        if isinstance(node.targets[0], ast.Name):
            self.names[node.targets[0].id] = value

    def visit_Name(self, node):
        return self.names.get(node.id, UNKNOWN)

    def visit_Constant(self, node):
        if EXERCISES.fullmatch(str(node.value)):
            assert exercise_set(node.value)
        return UNKNOWN

    def visit_Attribute(self, node):
        owner = self.visit(node.value)
        if isinstance(owner, Some):
            return member_of(owner.kind, node.attr)
        return UNKNOWN if owner is UNKNOWN else getattr(owner, node.attr)

    def visit_Call(self, node):
        function = self.visit(node.func)
        arguments = [self.visit(each) for each in node.args]
        keywords = {each.arg: self.visit(each.value) for each in node.keywords}
        if function is UNKNOWN or not function.__module__.startswith("sphinx_lessons"):
            return UNKNOWN
        if inspect.isclass(function) and inspect.isfunction(function.__init__):
            inspect.signature(function.__init__).bind(None, *arguments, **keywords)
        else:
            inspect.signature(function).bind(*arguments, **keywords)
        return result_of(function)

    def generic_visit(self, node):
        super().generic_visit(node)
        return UNKNOWN


def check(cells):
    Reader().visit(ast.parse("\n".join(cells)))


@pytest.mark.parametrize("notebook", CELLS)
def test_every_name_exists_and_every_call_binds(notebook):
    check(CELLS[notebook])


@pytest.mark.parametrize(
    "line",
    [
        "from sphinx_lessons.drawing import gone",
        "print(widgets.Gone())",
        "widgets.Question('sphinx-1/gone')",
        "widgets.BidPicker(gone=1)",
        "deal = sphinx.Deal.shuffled(1); deal.view(0).gone",
        "sphinx.Deal.shuffled(1).play()",
    ],
)
def test_the_check_notices_what_is_gone(line):
    with pytest.raises((ImportError, AttributeError, TypeError, ValueError), match=r"one|missing"):
        check(["from sphinx_lessons import sphinx, widgets", line])
