"""The code cells of each release's notebooks, which learners may have edited and kept."""

import json
from pathlib import Path

CELLS = {
    f"{path.parent.name}/{notebook}": cells
    for path in sorted(Path(__file__).parent.glob("*/notebook-cells.json"))
    for notebook, cells in json.loads(path.read_bytes()).items()
}
