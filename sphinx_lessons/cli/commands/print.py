"""Write worksheets and cards, with their answer keys, as pages to print from a browser."""

import argparse

from sphinx_lessons.cli import output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sheets",
        nargs="*",
        metavar="SHEET",
        help="finger-chart, glossary, binary-worksheet, bytes-worksheet, sums-worksheet, "
        "pictures-worksheet, parity-worksheet, unit-test, bidding-worksheet, puzzle-sheet, "
        "death-match-rules, rules-card, tactics-card or score-sheet (default: all of them)",
    )
    parser.add_argument(
        "--seed", type=int, default=1, help="one seed always gives the same sheets (default: 1)"
    )
    parser.add_argument(
        "--level",
        choices=("1", "2", "3", "all"),
        default="2",
        help="for the binary worksheets: 1 supports, and 3 stretches (default: 2)",
    )
    output.add_out(parser)


def run(arguments: argparse.Namespace) -> None:
    from sphinx_lessons.course.binary.skill import LEVELS
    from sphinx_lessons.teaching.printables import CORE_LEVEL, PRINTABLES, printable

    seed = arguments.seed
    levels = LEVELS if arguments.level == "all" else [int(arguments.level)]
    for sheet in [printable(name) for name in arguments.sheets] or PRINTABLES:
        for level in levels if sheet.has_levels else [CORE_LEVEL]:
            pages = {".html": sheet.html(seed, level=level).encode()}
            if sheet.has_key:
                pages["-answers.html"] = sheet.html(seed, answers=True, level=level).encode()
            print(*output.write_together(arguments.out, sheet.stem(seed, level), pages), sep="\n")
