"""Read the command line, and run the subcommand that it names."""

import argparse
import importlib
import pkgutil
import sys
from collections.abc import Sequence
from importlib.metadata import version

from sphinx_lessons.cli import commands
from sphinx_lessons.errors import InputError

DEFAULT_COMMAND = "open"
OWN_OPTIONS = ("-h", "--help", "--version")


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="sphinx-lessons",
        description="A course on two card games: Sphinx, and binary through Death Match Cribbage.",
        epilog=f"With no command it runs `{DEFAULT_COMMAND}`, whose options are --app, --dir DIR, "
        "--port PORT and --no-browser. Each command has its own --help.",
    )
    parser.add_argument("--version", action="version", version=version("sphinx-lessons"))
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)
    for found in pkgutil.iter_modules(commands.__path__):
        module = importlib.import_module(f"{commands.__name__}.{found.name}")
        description = module.__doc__ or ""
        subparser = subparsers.add_parser(
            found.name, help=description.partition("\n")[0], description=description
        )
        module.add_arguments(subparser)
        subparser.set_defaults(run=module.run)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    words = list(sys.argv[1:] if argv is None else argv)
    if not words or (words[0].startswith("-") and words[0] not in OWN_OPTIONS):
        words.insert(0, DEFAULT_COMMAND)
    arguments = build_parser().parse_args(words)
    try:
        arguments.run(arguments)
    except (InputError, OSError) as error:
        print(f"sphinx-lessons: {error}", file=sys.stderr)
        return 2
    except KeyboardInterrupt:
        return 130
    return 0
