"""Start kernels for the checks and tools, several at a time."""

import os
import tempfile
import uuid
from pathlib import Path
from typing import Any

from jupyter_client import KernelManager


class PortlessKernelManager(KernelManager):
    """Talks through socket files, except on Windows, which has none.

    Jupyter picks free ports, lets go of them, and then has the kernel bind them. If another
    process takes one in between, the kernel dies.
    """

    def __init__(self, **options: Any) -> None:
        if os.name != "nt":
            stem = Path(tempfile.gettempdir(), f"kernel-{uuid.uuid4().hex[:12]}")
            options |= {"transport": "ipc", "ip": str(stem)}
        super().__init__(**options)
