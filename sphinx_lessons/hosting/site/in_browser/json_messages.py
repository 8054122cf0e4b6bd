"""Runs in the site's kernel as it starts: make widgets' messages plain JSON, as on a server.

Left to Pyodide, None would reach the page as undefined, and null would come back as jsnull.
"""

import json
from typing import Any

import js
from pyodide.ffi import jsnull
from pyodide_kernel.comm import Comm

_publish, _handle = Comm.publish_msg, Comm.handle_msg


def publish_as_json(comm: Any, msg_type: str, data: object = None, **rest: Any) -> None:
    _publish(comm, msg_type, js.JSON.parse(json.dumps(data or {})), **rest)


def handle_as_json(comm: Any, message: dict[str, Any]) -> None:
    message["content"] = _with_none(message["content"])
    _handle(comm, message)


def _with_none(value: object) -> object:
    if isinstance(value, dict):
        return {key: _with_none(item) for key, item in value.items()}
    if isinstance(value, list):
        return [_with_none(item) for item in value]
    return None if value is jsnull else value


Comm.publish_msg, Comm.handle_msg = publish_as_json, handle_as_json
