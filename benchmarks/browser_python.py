"""Run a benchmark's code in a built site's own Python, under Node."""

import json
import subprocess
from pathlib import Path

from benchmarks.checkouts import ROOT
from sphinx_lessons.hosting.site.tools import node_program

SCRIPT = """
import fs from "node:fs";
const [runtime, code, ...mounts] = process.argv.slice(1);
const pyodide = await (await import(`${runtime}/pyodide.mjs`)).loadPyodide();
const extractDir = pyodide.runPython("import site; site.getsitepackages()[0]");
for (const name of fs.readdirSync(runtime).filter((name) => /-[0-9a-f]+.zip$/.test(name))) {
  pyodide.unpackArchive(new Uint8Array(fs.readFileSync(`${runtime}/${name}`)), "zip", {extractDir});
}
for (const folder of mounts) pyodide.mountNodeFS(folder, folder);
console.log(pyodide.runPython(code));
process.exit(0);
"""


def in_browser_python(site: Path, code: str, *folders: Path) -> object:
    """What the code's last line gives, as JSON. It can read `folders` and the benchmarks."""
    (runtime,) = site.resolve().glob("static/pyodide*")
    node = (node_program("node"), "--input-type=module", "--eval", SCRIPT)
    start = f"import sys; sys.dont_write_bytecode = True; sys.path.append({str(ROOT)!r})\n"
    printed = subprocess.check_output([*node, runtime, start + code, ROOT / "benchmarks", *folders])
    return json.loads(printed.splitlines()[-1])
