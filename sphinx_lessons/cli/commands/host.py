"""Host a room, in which a class plays Death Match or friends play Sphinx, from their browsers."""

import argparse
import asyncio
import contextlib
import gc
import os
import signal
import sys
import webbrowser

from sphinx_lessons.cli import options
from sphinx_lessons.errors import whole_number
from sphinx_lessons.phrases import counted

_OPEN_FILES = 2048


def add_arguments(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--network",
        action="store_true",
        help="let other devices on the local network join (default: this computer alone)",
    )
    parser.add_argument(
        "--address",
        help="the address that players reach this computer at, such as its address on a VPN. "
        "Without --network, the room listens on no other (default: the local network's)",
    )
    options.add_folder(parser)
    parser.add_argument(
        "--port", type=int, help="the port to listen on (default: last time's, or one from 8800)"
    )
    parser.add_argument("--no-browser", action="store_true", help="only print the address")


def run(arguments: argparse.Namespace) -> None:
    if arguments.port is not None:
        whole_number(arguments.port, "The port", 1, 65535)
    os.environ.setdefault("OPENBLAS_NUM_THREADS", "1")  # threads only slow the bots' small sums
    _allow_many_sockets()
    with contextlib.suppress(KeyboardInterrupt):
        asyncio.run(_host(arguments))


async def _host(arguments: argparse.Namespace) -> None:
    from sphinx_lessons.hosting.room.addresses import LOOPBACK, read_address
    from sphinx_lessons.hosting.room.server import hosting

    gc.freeze()  # or each full collection would stop the room to go through every module
    address = None if arguments.address is None else read_address(arguments.address)
    opening = hosting(
        arguments.dir, network=arguments.network, address=address, port=arguments.port
    )
    async with opening as (room, invitation):
        own = f"http://{LOOPBACK}:{room.port}/host?token={room.token}"
        open_to = "the local network" if arguments.network else f"all who can reach {address}"
        lines = [
            f"The room is open to {open_to}, over plain HTTP. Use a network that you trust."
            if arguments.network or address
            else "The room is open to this computer alone. For other devices, add --network.",
            f"Players join at {invitation.link}",
            *([f"Carrying on with {counted(len(room.guests), 'player')}."] if room.guests else []),
            f"Your own page is at {own}",
            "Leave this window open. Press Ctrl+C here to stop.",
        ]
        print("\n".join(lines), flush=True)
        if not arguments.no_browser:
            asyncio.get_running_loop().run_in_executor(None, webbrowser.open, own)
        await _being_stopped()


async def _being_stopped() -> None:
    """Closing the terminal, or shutting down, saves the room as Ctrl+C does."""
    stopped = asyncio.Event()
    if sys.platform != "win32":
        for number in (signal.SIGTERM, signal.SIGHUP):
            if signal.getsignal(number) is not signal.SIG_IGN:  # as under nohup
                asyncio.get_running_loop().add_signal_handler(number, stopped.set)
    await stopped.wait()


def _allow_many_sockets() -> None:
    """macOS starts a program with 256 open files, which is fewer than a room has players."""
    if sys.platform != "win32":
        import resource

        soft, hard = resource.getrlimit(resource.RLIMIT_NOFILE)
        if 0 <= soft < _OPEN_FILES:
            with contextlib.suppress(ValueError, OSError):
                resource.setrlimit(resource.RLIMIT_NOFILE, (_OPEN_FILES, hard))
