"""Result codes as they reach a teacher: among other words, and sometimes mistyped."""

from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.seeding import Dice
from sphinx_lessons.teaching.result_codes import CHARACTERS, ResultCode

FIRST = ("Amara", "Will", "Zoë", "Łukasz", "रानी", "李", "Mary Jo", "John", "Bo", "Sam", "محمد")
LAST = ("Okafor", "Li", "O'Neil", "Smith-Hill", "Singh", "Nguyễn", "de Wit", "Kim", "Cross")
LINES = (
    "{name}: {code}",
    "{name} {code}",
    "01/03/2027 09:15:02\t{name}\t7B\t{code}",
    "{name}\t\t\t{code}\t",
    "{first}\t{last}\t{code}",
    "{last}, {first}\t{code}",
    '2027-03-01,"pupil@example.org","{name}","{code}"',
    "12\t3/1/27 9:15\tpupil@example.org\t{name}\t1\tWell done, check the last one\t{code}\t0\t",
    "1. {name}: {code} thanks",
    "[01/03/2027, 09:15:02] {name}: here is mine miss {code}",
    "09:15:02 From {name} to Everyone: {code}",
    "{first} (7B) 09:15 sorry it is late {name}: {code}",
)


def mistyped(code, dice):
    """One character wrong, missing or extra, or two neighbours swapped."""
    at, other = dice.below(len(code)), dice.choice(CHARACTERS)
    slips = (
        code[:at] + other + code[at + 1 :],
        code[:at] + other + code[at + 1 :],
        code[:at] + code[at + 1 : at + 2] + code[at] + code[at + 2 :],
        code[:at] + dice.choice(("", other + code[at])) + code[at + 1 :],
    )
    slip = dice.choice(slips)
    return mistyped(code, dice) if slip.replace("-", "") == code.replace("-", "") else slip


def trial(seed):
    """A result, a line that holds it, and the same line with a slip in the code."""
    dice = Dice(seed, "pasted")
    first, last = dice.choice(FIRST), dice.choice(LAST)
    work = "work", dice.below(700_000), dice.choice((3, 5, 10, 10, 15, 20, 30))
    kind, number, count = dice.choice((("exit", 1, 6), ("exit", 2, 6), ("test", 1, 26), work, work))
    marks = tuple(dice.fraction() < 0.7 for _ in range(count))
    code = ResultCode(f"{first} {last}", kind, number, marks, dice.choice(list(Slip)).mistake)
    between, case = dice.choice(("-", "-", " ", "")), dice.choice((str.upper, str.lower))
    right, wrong = (
        LINES[seed % len(LINES)].format(
            name=code.name, first=first, last=last, code=case(typed.replace("-", between))
        )
        for typed in (code.code, mistyped(code.code, dice))
    )
    return code, right, wrong
