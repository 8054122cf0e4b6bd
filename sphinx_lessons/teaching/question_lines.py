"""A teacher's lines, typed or pasted from a spreadsheet, cut into question, answers and reason."""

import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from sphinx_lessons.errors import InputError
from sphinx_lessons.phrases import plain_text

EDITION, LONGEST_LINE = 2, 400
_HOW = 'write the question, then "=", then its answer.'
_MARK_THE_END = 'End the question with "?", just before the "=" that starts its answer.'
_BROKEN_CELL = "a cell has a tab or a line break in it, or its quotes are not closed."
_LIST_MARK = re.compile(r"^(?:[0-9]{1,2}[.)]|[•*]) +")
_LABEL = re.compile(r"(?:q(?:uestion)? ?)?[0-9]{1,2}[a-z]?[.):]?", re.IGNORECASE)
_LABEL_IN_FRONT = re.compile(r"^q[0-9]{1,2}[.):] +", re.IGNORECASE)
_EQUALS = r"(?<![=<>!])=(?!=)>?"
_ARROW = r"-+>|[→⇒]"
_AFTER_THE_QUESTION = re.compile(rf"[?？](?:\*\*)?\s*({_EQUALS}|{_ARROW})")
_REASON = re.compile("(?<!:)//")
_QUOTED = re.compile(r'"(?:[^"]|"")*"')
_HEADINGS = {
    "question": "questions?(?: text)?|prompt",
    "right": "(?:(?:right|correct) )?answers?|right|correct",
    "wrong": "(?:wrong|incorrect|other|distractor|option|choice|answer)s?(?: answers?)? ?[0-9a-f]?",
    "why": "why|reason|explanation|feedback",
}


class QuestionLine(NamedTuple):
    asked: str
    answers: list[str]  # the right one first
    why: str


def question_lines(text: str, edition: int = EDITION) -> Iterator[tuple[int, QuestionLine]]:
    """Each with its line's number. A link says which `edition` of these rules it was set under.

    >>> dict(question_lines("Question\\tAnswer\\nWhat is 7 // 2? = 3 // Round down."))
    {2: QuestionLine(asked='What is 7 // 2?', answers=['3'], why='Round down.')}
    """
    columns: Sequence[str] = ()
    lines = text.removeprefix("\ufeff").splitlines()
    for number, line in enumerate(lines, start=1):
        if not line.strip():
            continue
        try:
            if len(line.strip()) > LONGEST_LINE:
                raise InputError(f"it can have at most {LONGEST_LINE} characters.")
            if edition == 1:
                yield number, _cut_at_the_last_equals(line.strip())
            elif line.count('"') == 1 and line.startswith('"') and "=" not in line:
                raise InputError(_BROKEN_CELL)
            elif headings := _headings(line):
                if not columns and "\t" in "".join(lines[: number - 1]).strip():
                    raise InputError("these are headings, so take out the rows above them.")
                columns = headings
            else:
                yield number, _row(line, columns) if "\t" in line else _typed(line)
        except InputError as error:
            raise slip_in(number, error) from None


def slip_in(number: int, error: InputError) -> InputError:
    return InputError(f"Line {number} of your questions: {error}")


def _whole(asked: str, cells: Sequence[str], why: str) -> QuestionLine:
    answers = [answer for cell in cells if (answer := plain_text(cell))]
    if not plain_text(asked) or not answers or answers[-1].endswith("?"):
        raise InputError(_HOW)
    return QuestionLine(plain_text(asked), answers, plain_text(why))


def _cells(line: str) -> list[str]:
    cells = (cell.strip() for cell in line.split("\t"))
    return [cell[1:-1].replace('""', '"') if _QUOTED.fullmatch(cell) else cell for cell in cells]


def _headings(line: str) -> list[str]:
    """What each column holds, if this is a row of headings."""
    columns = [
        next((kind for kind, words in _HEADINGS.items() if re.fullmatch(words, cell)), "")
        for each in re.split("[\t=|]", line.casefold())
        for cell in [each.strip(' :"')]
    ]
    return columns if "question" in columns and {"right", "wrong"} & set(columns) else []


def _row(line: str, columns: Sequence[str]) -> QuestionLine:
    cells = _cells(line)
    if any(cell.startswith('"') and cell.count('"') == 1 for cell in cells):
        raise InputError(_BROKEN_CELL)
    if columns and len(cells) > columns.index("question"):
        return _under_headings(cells, columns)
    cells = [cell for cell in cells if cell]
    if len(cells) > 1 and _LABEL.fullmatch(cells[0]):
        cells = cells[1:]
    if len(cells) < 2 or any(cell.startswith("=") for cell in cells[1:]):
        return _typed(" ".join(cells))
    if cells[0].isdigit():
        raise InputError("the question is just a number. Say what pupils should do with it.")
    if not cells[0].endswith("?") and any(cell.endswith("?") for cell in cells[1:]):
        raise InputError('put the question first, or head the columns "Question" and "Answer".')
    answers, why = (*_REASON.split("\t".join(cells[1:]), maxsplit=1), "")[:2]
    return _whole(_LIST_MARK.sub("", cells[0]), answers.split("\t"), why)


def _under_headings(cells: Sequence[str], columns: Sequence[str]) -> QuestionLine:
    # Cells beyond the headings are more wrong answers.
    kinds = [*columns, *["wrong"] * len(cells)]
    asked, right, wrong, why = (
        [cell for cell, kind in zip(cells, kinds, strict=False) if kind == wanted and cell]
        for wanted in _HEADINGS
    )
    if "right" not in columns:
        raise InputError('head the column of right answers "Answer".')
    if not right:
        raise InputError("its answer is missing.")
    if wrong and right[0] not in wrong and re.fullmatch("[A-F]", right[0]) and len(wrong[0]) > 1:
        raise InputError("give the right answer itself, and not its letter.")
    others = [cell for cell in (*right[1:], *wrong) if cell != right[0]]
    return _whole(" ".join(asked), [right[0], *others], " ".join(why))


def _typed(line: str) -> QuestionLine:
    line = _LABEL_IN_FRONT.sub("", _LIST_MARK.sub("", line.strip())).replace("＝", "=")
    # Nothing in `code` is a sign. The mask is as long as the line, so places in it carry over.
    mask = re.sub("`[^`]*`", lambda code: "_" * len(code[0]), line)
    start, end = _answer_sign(mask)
    reason = _REASON.search(mask, end)
    stop = reason.start() if reason else len(line)
    bars = [at for at in range(end, stop) if mask[at] == "|"]
    cells = [line[a + 1 : b] for a, b in zip([end - 1, *bars], [*bars, stop], strict=True)]
    return _whole(line[:start], cells, line[stop + 2 :])


def _answer_sign(line: str) -> tuple[int, int]:
    """Where the sign stands that ends the question."""
    if after := _AFTER_THE_QUESTION.search(line):
        return after.span(1)
    signs = list(re.finditer(_EQUALS, line)) or list(re.finditer(_ARROW, line))
    if not signs:
        raise InputError(_HOW)
    if reason := _REASON.search(line, signs[0].end()):
        is_division = re.search(r"\b[a-z]$", line[: signs[0].start()].strip())
        if is_division and re.match(r" ?\d.*[=?]", line[reason.end() :]):
            raise InputError(f'its "//" may divide, or start a reason. {_MARK_THE_END}')
        signs = [sign for sign in signs if sign.start() < reason.start()]
    spaced = [sign for sign in signs if line[sign.start() - 1] == line[sign.end() :][:1] == " "]
    signs = spaced if len(spaced) == 1 else signs
    if "|" in line[signs[0].end() : signs[-1].start()]:
        raise InputError(f'more than one "=" could start its answers. {_MARK_THE_END}')
    if "?" in line[signs[-1].end() : reason.start() if reason else None]:
        raise InputError(_HOW)
    return signs[-1].span()


def _cut_at_the_last_equals(line: str) -> QuestionLine:
    """The first edition."""
    line, why = (*_REASON.split(_LIST_MARK.sub("", line), maxsplit=1), "")[:2]
    asked, *cells = re.split(r"\s*\t\s*", line.strip())
    if not cells or asked.isdigit() or any(cell.startswith("=") for cell in cells):
        asked, _, given = line.replace("＝", "=").rpartition("=")
        cells = given.split("|")
    return _whole(asked, cells, why)


def editions_agree(text: str) -> bool:
    try:
        return list(question_lines(text, 1)) == list(question_lines(text))
    except InputError:
        return False
