"""The skills that start from written bits or from cards."""

from collections.abc import Callable, Sequence
from typing import Any

from sphinx_lessons.cards import FULL_PACK
from sphinx_lessons.course.binary.bits import hexadecimal, mat
from sphinx_lessons.course.binary.bits.card_codes import CodeCard
from sphinx_lessons.course.binary.bits.exercise import BitExercise
from sphinx_lessons.course.binary.bits.letters import ALPHABET, ASCII, NextCode, ReadWord, WriteWord
from sphinx_lessons.course.binary.bits.mat import BYTE, NIBBLE
from sphinx_lessons.course.binary.bits.negatives import ReadSigned, WriteSigned
from sphinx_lessons.course.binary.bits.numbers import ReadBits, WriteBits
from sphinx_lessons.course.binary.bits.parity import AddParity, SpotSlips, parity, with_parity
from sphinx_lessons.course.binary.bits.parity_grid import AddParityCards, FindTurned, random_grid
from sphinx_lessons.course.binary.bits.pictures import PICTURES, Grid, LayPicture, WriteRuns, runs
from sphinx_lessons.course.binary.bits.shifts import ShiftBits, ShiftEffect
from sphinx_lessons.course.binary.bits.significant import ChangeEndBit
from sphinx_lessons.course.binary.bits.sizes import (
    BitsAndBytes,
    BitsNeeded,
    CountPixels,
    FileUnits,
    PictureSize,
)
from sphinx_lessons.course.binary.bits.sums import AddBits
from sphinx_lessons.course.binary.skill import Skill
from sphinx_lessons.seeding import Dice

_SMALL_PICTURES: dict[str, Grid] = {
    "the letter L": ("100", "100", "100", "111"),
    "the letter T": ("111", "010", "010", "010"),
    "the letter C": ("111", "100", "100", "111"),
    "the letter F": ("111", "100", "110", "100"),
    "the number 4": ("101", "101", "111", "001"),
    "the letter J": ("001", "001", "101", "111"),
}
_WORDS = (
    ("HI", "GO", "UP", "ME", "WE", "ON", "IT", "BE", "MY", "NO"),
    ("ACE", "BIT", "WIN", "SET", "HEX", "TEN", "TWO", "KEY", "SUM", "OWL", "PIG", "ONE"),
    ("BYTE", "KING", "CLUB", "SUIT", "PLAY", "GAME", "CODE", "DEAL", "PACK", "TURN", "LINE"),
)
_CLEAR_LETTERS = "ABCDEFGHJKMNPQRS"  # in print, I and l look alike, and so do O and 0
_BYTES = range(256)


def _lopsided(width: int, least: int, ones: range) -> list[int]:
    """Numbers that a backwards reader gets wrong."""
    return [
        number
        for number in range(least, 1 << width)
        if number.bit_count() in ones and number != mat.turned_round(number, width)
    ]


def _five_bits(level: int) -> list[int]:
    return _lopsided(NIBBLE + 1, (1, 3, 9)[level - 1], range(1 + (level > 1), 3 + (level > 1) * 2))


def _bytes(level: int) -> list[int]:
    return _lopsided(BYTE, 17, (range(2, 4), range(3, 5), range(4, 7))[level - 1])


def _hex_bytes(level: int) -> list[int]:
    """At least one letter, and from level 3 a letter on the left. Level 1 stays below 96."""
    pool = (range(0x1A, 0x60), range(0x1A, 0x100), range(0xA0, 0x100))[level - 1]
    return [number for number in pool if max(divmod(number, 16)) > 9 and number % 17]


def _plain(kind: Callable[..., BitExercise[Any]], **more: int) -> Callable[..., BitExercise[Any]]:
    return lambda number, level, _: kind(id="", number=number, level=level, **more)


def _sum(first: int, level: int, dice: Dice, *, may_overflow: bool = False) -> AddBits:
    """Level 1 has a carry or two, level 2 more, and level 3 a column with three 1s."""
    width = 5 if level == 1 and first < 16 * (1 + may_overflow) else BYTE
    overflows = may_overflow and dice.below(3) > 0
    seconds = [n for n in range(1, 1 << width) if (first + n) >> width == overflows]

    def suits(second: int) -> bool:
        carries = (first + second) ^ first ^ second
        has_three = bool(first & second & carries)
        wanted = (range(1, 3), range(2, 5), range(3, 8))[level - 1]
        return carries.bit_count() in wanted and has_three == (level == 3)

    second = dice.choice([*filter(suits, seconds)] or seconds or [0])
    return AddBits(
        id="", first=first, second=second, width=width, level=level, may_overflow=may_overflow
    )


def _addends(level: int) -> list[int]:
    pool = range(3, 15) if level == 1 else range(19, 128)
    return [n for n in pool if n.bit_count() > 1 and (level < 3 or n & n >> 1)]


def _shift(number: int, level: int, dice: Dice) -> ShiftBits:
    """Before level 3, no 1 is lost if that can be helped."""
    ways = [way * places for way in (1, -1) for places in range(1, level + 1)]
    questions = [ShiftBits(id="", number=number, places=way, level=level) for way in ways]
    whole = [q for q in questions if q.answer.bit_count() == number.bit_count()]
    return dice.choice(whole if whole and level < 3 else questions)


def _signed(kind: Callable[..., BitExercise[Any]]) -> Callable[..., BitExercise[Any]]:
    def make(number: int, level: int, _: Dice) -> BitExercise[Any]:
        width = 5 if level == 1 and -16 <= number < 16 else BYTE
        return kind(id="", number=number, level=level, width=width)

    return make


def _negatives(level: int) -> range:
    return (range(-15, -1), range(-127, -100), range(-100, -2))[level - 1]


def _indices(choices: Callable[[int], Sequence[object]]) -> Callable[[int], range]:
    return lambda level: range(len(choices(level)))


def _word(kind: Callable[..., BitExercise[Any]]) -> Callable[..., BitExercise[Any]]:
    return lambda at, level, _: kind(
        id="", word=_WORDS[level - 1][at], code=ASCII if level > 1 else ALPHABET, level=level
    )


def _next_code(at: int, level: int, dice: Dice) -> NextCode:
    letter = _CLEAR_LETTERS[at]
    if level == 1:
        return NextCode(id="", letter=letter)
    known = _CLEAR_LETTERS[at - dice.between(2, min(at, 5))]
    return NextCode(id="", letter=letter.lower(), known=known.lower() if level == 2 else known)


def _pictures(level: int) -> list[tuple[str, Grid]]:
    return list((_SMALL_PICTURES if level == 1 else PICTURES).items())


def _picture(at: int, level: int, _: Dice) -> LayPicture:
    shows, grid = _pictures(level)[at]
    return LayPicture(id="", grid=grid, shows=shows, from_runs=level == 3)


def _rows_of_runs(level: int) -> list[int]:
    return [n for n in _BYTES if len(runs(f"{n:08b}")) == level + 1 and "010" not in f"{n:08b}"]


def _picture_size(_: int, level: int, dice: Dice) -> PictureSize:
    colours = dice.choice(((2,), (4, 8, 16), (4, 8, 16, 64))[level - 1])
    width = dice.choice(((5, 6, 7, 8, 10), (5, 6, 10, 12), (8, 16, 40))[level - 1])
    height = dice.choice(((3, 4, 9), (3, 4, 7, 20), (10, 20, 30))[level - 1])
    return PictureSize(id="", width=width, height=height, colours=colours, in_bytes=level == 3)


def _end_bit(number: int, level: int, dice: Dice) -> ChangeEndBit:
    return ChangeEndBit(id="", number=number, level=level, most=bool(dice.below(2)))


def _file_units(size: int, level: int, dice: Dice) -> FileUnits:
    """Level 1 goes from kilobytes to bytes, level 2 one unit either way, and level 3 two."""
    if level == 1:
        return FileUnits(id="", size=size, level=level)
    steps = level - 1
    unit = dice.between(steps, 3)
    return FileUnits(
        id="", size=size, unit=unit, steps=steps, to_larger=bool(dice.below(2)), level=level
    )


def _resolution(width: int, level: int, dice: Dice) -> CountPixels:
    height = dice.choice(((3, 4, 5), (10, 20, 30), (10, 20, 30))[level - 1])
    return CountPixels(id="", width=width, height=height, doubled=level == 3, level=level)


def _mixed_rows(dice: Dice, width: int, count: int) -> tuple[int, ...]:
    """Some have an odd count of 1s and some an even one, whatever their last bits say."""
    while True:
        rows = tuple(dice.sample(range(1, 1 << width), count))
        if len({(parity(row), row % 2) for row in rows}) >= 3:
            return rows


def _add_parity(_: int, level: int, dice: Dice) -> AddParity:
    width = NIBBLE if level == 1 else ASCII.width
    return AddParity(id="", rows=_mixed_rows(dice, width, 3), width=width, level=level)


def _spot_slips(_: int, level: int, dice: Dice) -> SpotSlips:
    width = ASCII.width if level == 2 else NIBBLE
    if level < 3:
        return SpotSlips(id="", rows=_mixed_rows(dice, width + 1, 4), width=width, level=level)
    sent = with_parity(dice.between(1, 15))
    slips = (dice.sample(range(width + 1), count) for count in dice.shuffled((1, 2, 3)))
    rows = tuple(sent ^ sum(1 << place for place in places) for places in slips)
    return SpotSlips(id="", rows=rows, sent=sent, level=level)


def _find_turned(_: int, level: int, dice: Dice) -> FindTurned:
    size = level + 2
    spot = dice.below(size + 1), dice.below(size + 1)
    return FindTurned(id="", grid=random_grid(dice, size), spot=spot, level=level)


BIT_SKILLS = (
    Skill(
        "read-bits",
        "Read five written bits",
        "binary-1",
        _plain(ReadBits, width=5),
        _five_bits,
        range(32),
    ),
    Skill(
        "write-bits",
        "Write a number in five bits",
        "binary-1",
        _plain(WriteBits, width=5),
        _five_bits,
        range(32),
    ),
    Skill("read-byte", "Binary to denary", "binary-7", _plain(ReadBits), _bytes, _BYTES),
    Skill("write-byte", "Denary to binary", "binary-7", _plain(WriteBits), _bytes, _BYTES),
    Skill(
        "bits-to-hex",
        "Binary to hex",
        "binary-7",
        _plain(hexadecimal.BitsToHex),
        _hex_bytes,
        _BYTES,
    ),
    Skill(
        "hex-to-bits",
        "Hex to binary",
        "binary-7",
        _plain(hexadecimal.HexToBits),
        _hex_bytes,
        _BYTES,
    ),
    Skill(
        "hex-to-denary",
        "Hex to denary",
        "binary-7",
        _plain(hexadecimal.HexToDenary),
        _hex_bytes,
        _BYTES,
    ),
    Skill(
        "denary-to-hex",
        "Denary to hex",
        "binary-7",
        _plain(hexadecimal.DenaryToHex),
        _hex_bytes,
        _BYTES,
    ),
    Skill(
        "bytes",
        "Bits and bytes",
        "binary-7",
        lambda size, level, dice: BitsAndBytes(
            id="", size=size, to_bytes=level > 1 and bool(dice.below(2))
        ),
        lambda level: (range(2, 8), range(3, 13), range(16, 81, 8))[level - 1],
        range(1, 1001),
    ),
    Skill("add", "Add two binary numbers", "binary-8", _sum, _addends, range(255)),
    Skill(
        "overflow",
        "Add, and detect overflow",
        "binary-8",
        lambda first, level, dice: _sum(first, level, dice, may_overflow=True),
        lambda level: [first + (16 if level == 1 else 128) for first in _addends(level)],
        _BYTES,
    ),
    Skill(
        "shift",
        "Shift left and right",
        "binary-8",
        _shift,
        lambda level: range(12, 64, 4) if level < 3 else _bytes(3),
        _BYTES,
    ),
    Skill(
        "shift-effect",
        "The effect of a shift",
        "binary-8",
        lambda places, _, dice: ShiftEffect(id="", places=places * dice.choice((1, -1))),
        lambda level: range(level + 1, level + 4),
        range(2, 8),
    ),
    Skill(
        "read-signed",
        "Read two's complement",
        "binary-8",
        _signed(ReadSigned),
        _negatives,
        range(-128, 128),
    ),
    Skill(
        "write-signed",
        "Write two's complement",
        "binary-8",
        _signed(WriteSigned),
        _negatives,
        range(-128, 128),
    ),
    Skill(
        "read-word",
        "Read a word from bits",
        "binary-9",
        _word(ReadWord),
        _indices(lambda level: _WORDS[level - 1]),
    ),
    Skill(
        "write-word",
        "Write a word in bits",
        "binary-9",
        _word(WriteWord),
        _indices(lambda level: _WORDS[level - 1]),
    ),
    Skill("ascii", "Work out an ASCII code", "binary-9", _next_code, lambda _: range(3, 16)),
    Skill(
        "card-code",
        "Give a card six bits",
        "binary-9",
        lambda at, level, _: CodeCard(id="", card=FULL_PACK[at], level=level),
        _indices(lambda _: FULL_PACK),
    ),
    Skill(
        "bits-needed",
        "Count the bits needed",
        "binary-9",
        lambda count, *_: BitsNeeded(id="", count=count),
        lambda level: ((4, 8, 16), (16, 32, 64, 256), (10, 20, 50, 100, 200))[level - 1],
        range(2, 65537),
    ),
    Skill("picture", "Make a picture from bits", "binary-9", _picture, _indices(_pictures)),
    Skill("picture-size", "Work out a picture's size", "binary-9", _picture_size),
    Skill(
        "runs",
        "Compress a row with runs",
        "binary-9",
        lambda row, level, _: WriteRuns(id="", row=f"{row:08b}", level=level),
        _rows_of_runs,
    ),
    Skill("parity", "Add a parity bit", "binary-10", _add_parity),
    Skill("spot-slips", "Detect an error by parity", "binary-10", _spot_slips),
    Skill(
        "parity-cards",
        "Add the parity cards",
        "binary-10",
        lambda _, level, dice: AddParityCards(
            id="", grid=random_grid(dice, level + 2), level=level
        ),
    ),
    Skill("find-turned", "Find the turned card", "binary-10", _find_turned),
    Skill(
        "significant-bits", "Most and least significant bits", "binary-7", _end_bit, _bytes, _BYTES
    ),
    Skill(
        "file-units",
        "Convert file sizes",
        "binary-9",
        _file_units,
        lambda level: (range(2, 10), range(2, 60), range(2, 10))[level - 1],
        range(1, 1000),
    ),
    Skill(
        "resolution",
        "Count a picture's pixels",
        "binary-9",
        _resolution,
        lambda level: range(6, 13) if level == 1 else (12, 15, 25, 40, 50, 60, 80),
        range(2, 4001),
    ),
)
