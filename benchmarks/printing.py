"""100 sheets with keys in each format, from start-up to the last file.

python benchmarks/printing.py [FORMAT...]      every shipped template; a system with `wait4`, such as Linux
"""

import os
import subprocess
import sys
import tempfile
import time
from pathlib import Path

TEMPLATES = sorted(path.stem for path in Path(__file__).parents[1].glob("src/*/exercises/templates/*.yaml"))
FORMATS = ("yaml", "pdf", "moodle", "canvas", "stack", "anki", "html", "tex")
COUNT = 100


def measured(*arguments):
    """Seconds on the clock and on the processors, and the megabytes of the largest process at its peak."""
    start = time.perf_counter()
    process = subprocess.Popen([sys.executable, "-m", "pcaexact", *arguments], stdout=subprocess.DEVNULL)
    _, status, usage = os.wait4(process.pid, 0)
    assert status == 0, arguments
    return time.perf_counter() - start, usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024


def cell(template, format):
    with tempfile.TemporaryDirectory() as folder:
        figures = measured("generate", template, f"--count={COUNT}", f"--format={format}", f"--out={folder}")
    return "{:.1f} ({:.1f}), {:.0f}".format(*figures)


if __name__ == "__main__":
    formats = sys.argv[1:] or FORMATS
    print("Seconds on the clock (and on the processors), megabytes. `yaml` is the exercises alone.\n")
    print(f"| template | {' | '.join(formats)} |\n|---|{'---|' * len(formats)}")
    for template in TEMPLATES:
        print(f"| {template} | {' | '.join(cell(template, format) for format in formats)} |", flush=True)
