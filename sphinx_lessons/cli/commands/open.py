"""Copy the lessons into your own folder and open the course (the default)."""

import argparse

from sphinx_lessons.cli import options
from sphinx_lessons.errors import whole_number
from sphinx_lessons.hosting.folder import refresh


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_app(parser)
    options.add_folder(parser)
    parser.add_argument(
        "--port", type=int, help="the port to listen on (default: the first free one from 8888)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: argparse.Namespace) -> None:
    from sphinx_lessons.hosting.server import serve

    if arguments.port is not None:
        whole_number(arguments.port, "The port", 1, 65535)
    print(refresh(arguments.dir), flush=True)
    serve(arguments.dir, app=arguments.app, port=arguments.port, browser=not arguments.no_browser)
