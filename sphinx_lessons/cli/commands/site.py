"""Build the course as a static web site, which learners open with nothing to install."""

import argparse
from importlib.util import find_spec

from sphinx_lessons.cli import options
from sphinx_lessons.errors import InputError


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="DIR",
        type=options.full_path,
        help="a new or empty folder, or one that holds an earlier build",
    )


def run(arguments: argparse.Namespace) -> None:
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise InputError(
            "Building the site needs its tools. In a clone of the project, run: "
            'pip install ".[site]"'
        )
    from sphinx_lessons.hosting.site.build import build_site

    build_site(arguments.folder)
    print(
        f"The site is in {arguments.folder}. Put that folder on any HTTPS host. To try it first:\n"
        f'  python -m http.server --bind 127.0.0.1 --directory "{arguments.folder}"'
    )
