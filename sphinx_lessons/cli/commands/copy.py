"""Bring the lessons in your folder up to date, without opening them."""

import argparse

from sphinx_lessons.cli import options
from sphinx_lessons.hosting.folder import refresh


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_folder(parser)


def run(arguments: argparse.Namespace) -> None:
    print(refresh(arguments.dir), flush=True)
