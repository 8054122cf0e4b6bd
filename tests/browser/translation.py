"""The browser's own translation, imitated."""

from pathlib import Path

_TRANSLATOR = Path(__file__).with_name("translator.js").read_text(encoding="utf-8")


def translate(page):
    page.evaluate(_TRANSLATOR)


def foreign(words):
    return " ".join(f"«{word[::-1]}»" for word in words.split())


def is_up_to_date(widget):
    return widget.evaluate("(root) => isUpToDate(root)")
