"""Start one learner's server on a JupyterHub: the hub runs this as its Spawner.cmd."""

import argparse

from sphinx_lessons.cli import options
from sphinx_lessons.hosting.folder import refresh


def add_arguments(parser: argparse.ArgumentParser) -> None:
    options.add_app(parser)
    options.add_folder(parser)
    parser.add_argument(
        "jupyter_options", nargs="*", metavar="OPTION", help="options for Jupyter, after --"
    )


def run(arguments: argparse.Namespace) -> None:
    from sphinx_lessons.hosting.server import serve_on_hub

    print(refresh(arguments.dir), flush=True)
    serve_on_hub(arguments.dir, app=arguments.app, extra=arguments.jupyter_options)
