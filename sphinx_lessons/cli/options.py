"""Options that several subcommands share."""

import argparse
from pathlib import Path

# Not ~/sphinx-lessons, which is where a clone of the project is likely to be.
DEFAULT_FOLDER = "~/sphinx-course"


def full_path(text: str) -> Path:
    return Path(text).expanduser().resolve()


def add_folder(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--dir",
        type=full_path,
        default=DEFAULT_FOLDER,
        help="your own folder, for the lessons and your progress (default: %(default)s)",
    )


def add_app(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--app", action="store_true", help="show the lessons already running, with no code"
    )
