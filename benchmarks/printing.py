"""Sheets with keys in each format, from start-up to the last file. It needs Linux, for the peak of memory.

python benchmarks/printing.py [FORMAT...]
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

SHIPPED = Path(__file__).parents[1] / "src" / "pcaexact" / "exercises"
FORMATS = ("yaml", "pdf", "moodle", "canvas", "stack", "anki", "html", "tex")
ROWS = [
    *((path.stem, 100) for path in sorted(SHIPPED.glob("templates/*.yaml"))),
    *(("chapter", count) for count in (30, 300)),
]


def measured(*arguments):
    """Seconds on the clock and on the processors, and the megabytes of the largest process at its peak."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "pcaexact", *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def cell(source, count, format):
    with tempfile.TemporaryDirectory() as folder:
        figures = measured("generate", source, f"--count={count}", f"--format={format}", f"--out={folder}")
    return "{:.1f} ({:.1f}), {:.0f}".format(*figures)


if __name__ == "__main__":
    formats = sys.argv[1:] or FORMATS
    print("Seconds on the clock (and on the processors), megabytes. `yaml` is the exercises alone.\n")
    print(f"| sheets | {' | '.join(formats)} |\n|---|{'---|' * len(formats)}")
    for source, count in ROWS:
        cells = (cell(source, count, format) for format in formats)
        print(f"| {count} of `{source}` | {' | '.join(cells)} |", flush=True)
