"""Time `sphinx-lessons report` on a large class, against merely parsing its files as JSON.

python benchmarks/class_report.py
"""

import argparse
import json
import sys
import tempfile
import time
from pathlib import Path

from sphinx_lessons.cli.main import main as command
from sphinx_lessons.teaching.report import Report
from sphinx_lessons.teaching.report_forms import layout
from sphinx_lessons.teaching.result_codes import ResultCode

sys.path.insert(0, str(Path(__file__).parent.parent))
from tests.classes import busy_learner, exported


def seconds_for_codes(count: int) -> float:
    """To read so many form rows, and lay out their report."""
    marks = (True, False) * 3
    codes = (ResultCode(f"Pupil {count} {at}", "exit", 1, marks, None) for at in range(count))
    lines = [f"09:15\t{code.name}\t7B\t{code.code}" for code in codes]
    report, started = Report(), time.process_time()
    for line in lines:
        report.add_code(line)
    assert len(layout(report)["rows"]) == count
    return time.process_time() - started


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--learners", type=int, default=300)
    parser.add_argument("--answers", type=int, default=500, help="for each learner")
    options = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        paths = [Path(folder, f"{number}.json") for number in range(options.learners)]
        for number, path in enumerate(paths):
            path.write_bytes(exported(f"Learner {number}", *busy_learner(number, options.answers)))
        started = time.process_time()
        for path in paths:
            json.loads(path.read_bytes())
        parsed = time.process_time()
        command(["report", *map(str, paths), "--out", folder])
        seconds, floor = time.process_time() - parsed, parsed - started
        megabytes = sum(path.stat().st_size for path in paths) / 1e6
    print(
        f"{options.learners} learners, {options.answers} answers each, {megabytes:.0f} MB: "
        f"{seconds:.1f} s of processor time, {seconds / floor:.0f} times that of parsing the JSON."
    )
    few, many = seconds_for_codes(300), seconds_for_codes(3_000)
    print(f"3,000 pasted codes: {many:.1f} s, {many / few:.0f} times as long as 300.")


if __name__ == "__main__":
    main()
