"""People's names, in any script: how one is shown, and when two spellings are one name."""

import re
import unicodedata

from sphinx_lessons.phrases import plain_text

# Letters and signs that are drawn as nothing, and the marks that only set a direction or a break.
_BLANKS = re.compile("[\u115f\u1160\u2800\u3164\uffa0]")
_UNSEEN = re.compile("[\u00ad\u061c\u200b\u200e\u200f\u202a-\u202e\u2060-\u2069\ufeff]")
_VARIATIONS = re.compile("[\u034f\ufe00-\ufe0f\U000e0100-\U000e01ef]")
# Latin and Greek accents, and the vowel points that Hebrew and Arabic mostly go without.
_ACCENTS = re.compile("(?<=[a-z\u0370-\u03ff])[\u0300-\u036f]+|[\u0591-\u05c7\u064b-\u0652]")
_PLAIN_LETTERS = str.maketrans(
    dict(zip("łøđðħŧŋəɛɔɓɗƙ\N{LATIN SMALL LETTER DOTLESS I}", "loddhtneeobdki", strict=True))
    | {"æ": "ae", "œ": "oe", "þ": "th", "ʻ": "", "ʼ": ""}
)


def shown_name(typed: str) -> str:
    """On one line, and empty if nothing of it could be seen.

    >>> shown_name("  Zoë\\t李 "), shown_name("\\u3164\\u2800")
    ('Zoë 李', '')
    """
    name = plain_text(_UNSEEN.sub("", _BLANKS.sub(" ", typed)))
    return name if any(unicodedata.category(letter)[0] in "LNPS" for letter in name) else ""


def name_key(name: str) -> str:
    """What is left without capitals, spaces, punctuation and lettering. Accents and vowels stay.

    >>> name_key("Zoë O'Neil"), name_key("ＳＡＭ."), name_key("रानी") == name_key("रीना")
    ('zoëoneil', 'sam', False)
    """
    folded = unicodedata.normalize("NFKC", shown_name(name)).casefold()
    text = _VARIATIONS.sub("", unicodedata.normalize("NFKC", folded))
    letters = "".join(each for each in text if unicodedata.category(each)[0] in "LNM")
    return letters or text.replace(" ", "")


def unaccented_key(name: str) -> str:
    """The key of the name as someone would type it whose keyboard has no accents.

    >>> [unaccented_key(name) for name in ("Łukasz", "Søren", "Đức", "Işık", "रानी")]
    ['lukasz', 'soren', 'duc', 'isik', 'रानी']
    """
    letters = unicodedata.normalize("NFD", name_key(name)).translate(_PLAIN_LETTERS)
    return unicodedata.normalize("NFC", _ACCENTS.sub("", letters))


def has_accents(name: str) -> bool:
    return name_key(name) != unaccented_key(name)


def may_be_one_name(first: str, second: str) -> bool:
    """Whether they are the same, or one is the other without its accents.

    >>> may_be_one_name("Zoë", "zoe"), may_be_one_name("Hà", "Hạ")
    (True, False)
    """
    if has_accents(first) and has_accents(second):
        return name_key(first) == name_key(second)
    return unaccented_key(first) == unaccented_key(second)
