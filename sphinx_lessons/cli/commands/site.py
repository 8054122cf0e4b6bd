"""Build the course as a static web site, which learners open with nothing to install."""

import argparse
from importlib.util import find_spec

from sphinx_lessons.cli import options
from sphinx_lessons.errors import InputError, whole_number


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "folder",
        metavar="DIR",
        type=options.full_path,
        help="a new or empty folder, or one that holds an earlier build",
    )
    parser.add_argument(
        "--lessons",
        nargs="+",
        action="extend",
        default=[],
        metavar="PATH",
        type=options.full_path,
        help="notebooks of your own lessons to run and add, or folders of them",
    )
    parser.add_argument(
        "--preview",
        action="store_true",
        help="build nothing, and serve the site that is in DIR to this computer alone",
    )
    parser.add_argument(
        "--port", type=int, default=8000, help="the port for --preview (default: %(default)s)"
    )


def run(arguments: argparse.Namespace) -> None:
    if arguments.preview:
        from sphinx_lessons.hosting.site.preview import preview

        preview(arguments.folder, whole_number(arguments.port, "The port", 1, 65535))
        return
    if not (find_spec("jupyterlite_core") and find_spec("jupyterlite_pyodide_kernel")):
        raise InputError(
            "Building the site needs its tools. In a clone of the project, run: "
            'pip install ".[site]"'
        )
    from sphinx_lessons.hosting.site.build import build_site

    build_site(arguments.folder, arguments.lessons)
    print(
        f"The site is in {arguments.folder}. Put that folder on any HTTPS host.\n"
        "To try it first, run the same command again with --preview at the end."
    )
