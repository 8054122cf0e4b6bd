"""Write worksheets and cards, with their answer keys, as pages to print from a browser."""

import argparse

from sphinx_lessons.cli import output


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "sheets",
        nargs="*",
        metavar="SHEET",
        help="finger-chart, binary-worksheet, bidding-worksheet, puzzle-sheet, rules-card, "
        "tactics-card or score-sheet (default: all of them)",
    )
    parser.add_argument(
        "--seed", type=int, default=1, help="one seed always gives the same sheets (default: 1)"
    )
    output.add_out(parser)


def run(arguments: argparse.Namespace) -> None:
    from sphinx_lessons.teaching.printables import PRINTABLES, printable

    for sheet in [printable(name) for name in arguments.sheets] or PRINTABLES:
        pages = {".html": sheet.html(arguments.seed).encode()}
        if sheet.has_key:
            pages["-answers.html"] = sheet.html(arguments.seed, answers=True).encode()
        print(*output.write_together(arguments.out, sheet.stem(arguments.seed), pages), sep="\n")
