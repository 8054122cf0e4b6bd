"""Binary 9: letters and pictures as bits, and the sizes of files."""

from sphinx_lessons import cards
from sphinx_lessons.course.binary.bits.card_codes import CodeCard
from sphinx_lessons.course.binary.bits.letters import ASCII, NextCode, ReadWord, WriteWord
from sphinx_lessons.course.binary.bits.pictures import PICTURES, LayPicture, PictureBits, WriteRuns
from sphinx_lessons.course.binary.bits.sizes import ColourDepth, CountPixels, FileUnits, PictureSize
from sphinx_lessons.course.binary.mistakes import Slip
from sphinx_lessons.course.exercises.questions import Choice, ChoiceQuestion, NumberQuestion

SETS = {
    "word": (
        WriteWord(id="binary-9/signal-h", word="H", with_hands=True),
        WriteWord(id="binary-9/signal-i", word="I", with_hands=True, level=2),
        ReadWord(id="binary-9/read-ace", word="ACE"),
    ),
    "ascii": (
        NextCode(id="binary-9/code-g", letter="G"),
        ReadWord(id="binary-9/read-bit", word="BIT", code=ASCII, level=2),
        WriteWord(id="binary-9/write-ok", word="OK", code=ASCII, level=2),
    ),
    "picture": (LayPicture(id="binary-9/lay-chair", grid=PICTURES["a chair"], shows="a chair"),),
    "resolution": (CountPixels(id="binary-9/resolution", width=15, height=10, with_picture=True),),
    "depth": (ColourDepth(id="binary-9/sixteen-colours", count=16),),
    "size": (
        PictureSize(id="binary-9/size-plain", width=7, height=5),
        PictureSize(id="binary-9/size-colour", width=10, height=6, colours=8),
        PictureSize(id="binary-9/size-bytes", width=16, height=10, colours=4, in_bytes=True),
    ),
    "units": (
        FileUnits(id="binary-9/kilobytes", size=6),
        FileUnits(id="binary-9/megabytes", size=12, unit=2, to_larger=True),
    ),
    "runs": (
        WriteRuns(id="binary-9/runs-three", row="00111100"),
        LayPicture(
            id="binary-9/lay-house", grid=PICTURES["a house"], shows="a house", from_runs=True
        ),
    ),
    "check": (
        ChoiceQuestion(
            id="binary-9/best-for-runs",
            text="Which picture does run-length encoding make much smaller?",
            nudges=("Long runs save bits. Short runs need extra bits.",),
            options=(
                Choice(
                    "Pixels that go black, white, black, white",
                    "Every run is one pixel, so the file gets bigger.",
                ),
                Choice("A flag with three wide stripes", correct=True),
                Choice(
                    "A photo of small stones", "Its colours change often, so its runs are short."
                ),
            ),
            why="Each row has only a few long runs.",
        ),
        ChoiceQuestion(
            id="binary-9/why-unicode",
            text="ASCII has seven bits. Why can it not store a message in Chinese?",
            nudges=("How many patterns do seven bits have?",),
            options=(
                Choice(
                    "It has only 7 codes",
                    "Seven bits have many more patterns than seven.",
                    Slip.THINGS_AS_BITS.mistake,
                ),
                Choice("It has only 128 codes", correct=True),
                Choice("Bits work only for English", "Bits can be a code for anything."),
            ),
            why="Chinese has thousands of characters. Unicode uses more bits, so it has more "
            "codes.",
        ),
        ChoiceQuestion(
            id="binary-9/what-is-it",
            text="You find the bits **100 0001** on a piece of paper. What do they mean?",
            nudges=("Could they be more than one of these?",),
            options=(
                Choice("The number 65", "That is possible. What else is possible?"),
                Choice("The letter A", "That is possible. What else is possible?"),
                Choice("You cannot know", correct=True),
            ),
            why="They could be 65, or A, or a row of pixels. You have to know the code.",
        ),
    ),
    "harder": (
        WriteWord(id="binary-9/write-win", word="WIN", level=2),
        PictureBits(id="binary-9/picture-bits", grid=("1100", "0110", "1011")),
        WriteRuns(id="binary-9/runs-four", row="11100110", level=2),
        NextCode(id="binary-9/code-small", letter="e", known="C"),
    ),
    "guess-card": (
        NumberQuestion(
            id="binary-9/guess-card",
            kind="guess",
            text="A pack has **52** cards. Each card needs a different code. "
            "How many bits do you need?",
            value=6,
            traps={
                5: Slip.WRONG_SUM.verdict("Five bits make only 32 codes."),
                52: Slip.THINGS_AS_BITS.verdict(
                    "You need fewer. Each bit doubles the number of codes."
                ),
            },
            why="Five bits make 32 codes, and six make 64.",
        ),
    ),
    "card": (
        CodeCard(id="binary-9/card-9s", card=cards.card("9S")),
        CodeCard(id="binary-9/card-qh", card=cards.card("QH"), level=2),
    ),
}
OPTIONAL = ("harder", "card")
