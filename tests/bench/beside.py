"""Runs a benchmark here and in a checkout of a release, by turns, and prints the median of each figure.

python -m tests.bench.beside FOLDER TURNS BENCHMARK [its arguments]

A machine's speed drifts by more than most differences between versions, so one run of each shows little.
"""

import os
import re
import subprocess
import sys
from pathlib import Path

FIGURE = re.compile(r"(\d[\d,]*(?:\.\d+)?)")


def run(folder, benchmark, arguments):
    command = [sys.executable, "-m", f"tests.bench.{benchmark}", *arguments]
    environment = os.environ | {"PYTHONPATH": str(folder)}
    return subprocess.check_output(command, cwd=folder, env=environment, text=True)


def medians(outputs):
    """The first output, with each figure replaced by its median in them all."""
    pieces = [FIGURE.split(output) for output in outputs]
    merged = pieces[0]
    for at, figures in list(enumerate(zip(*pieces, strict=True)))[1::2]:
        in_order = sorted(figures, key=lambda figure: float(figure.replace(",", "")))
        merged[at] = in_order[len(in_order) // 2]
    return "".join(merged)


def main(baseline, turns, benchmark, *arguments):
    outputs = {Path(baseline).resolve(): [], Path(__file__).parents[2]: []}
    # Without this file, Python would find the installed game's benchmarks in place of the baseline's.
    Path(baseline, "tests/bench/__init__.py").touch()
    for _ in range(int(turns)):
        for folder, found in outputs.items():
            found.append(run(folder, benchmark, arguments))
    for title, found in zip(("Baseline", "This version"), outputs.values(), strict=True):
        print(f"{title}\n{medians(found)}")


if __name__ == "__main__":
    main(*sys.argv[1:])
