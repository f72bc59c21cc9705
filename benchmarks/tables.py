"""A long CSV file to its eigenvalues, beside pandas with scikit-learn: python benchmarks/tables.py [ROWS]

Each figure is of a whole process, and the best of three runs that take turns.
"""

import json
import os
import random
import subprocess
import sys
import tempfile
from math import isclose
from pathlib import Path
from typing import NamedTuple

ROWS = {
    "four decimals": ("{:.4f}", ""),
    "floats of 17 digits": ("{!r}", ""),
    "four decimals and a label": ("{:.4f}", ",setosa"),
}
"""How a number is written, and how a row ends."""
IN_FLOATS = """
import sys, pandas
from sklearn.decomposition import PCA
table = pandas.read_csv(sys.argv[1], header=None)
print(PCA().fit(table.select_dtypes("number")).explained_variance_.tolist())
"""


class Run(NamedTuple):
    seconds: float
    """Of processor time."""
    megabytes: float
    output: str

    def __str__(self):
        return f"{self.seconds:.2f} s, {self.megabytes:.0f} MB"


def run(*arguments):
    one_thread = os.environ | {"OPENBLAS_NUM_THREADS": "1"}
    with subprocess.Popen([sys.executable, *arguments], stdout=subprocess.PIPE, env=one_thread) as process:
        output = process.stdout.read()
        _, status, usage = os.wait4(process.pid, 0)
    assert status == 0
    return Run(usage.ru_utime + usage.ru_stime, usage.ru_maxrss / 1024, output)  # Linux counts kilobytes


def write_table(path, n, d, spelling, end):
    dice = random.Random(1)
    with path.open("w") as file:
        file.writelines(
            ",".join(spelling.format(dice.gauss(5, 9)) for _ in range(d)) + f"{end}\n" for _ in range(n)
        )


def side_by_side(path, show):
    ours = ["-m", "pcaexact", "solve", path, "--digits", "30", "--json", "--show", *show]
    turns = [(run(*ours), run("-c", IN_FLOATS, path)) for _ in range(3)]
    exact, in_floats = map(min, zip(*turns, strict=True))
    digits = json.loads(exact.output)["eigenvalues"]["decimal"]
    assert all(isclose(float(a), b) for a, b in zip(digits, json.loads(in_floats.output), strict=True))
    return f"{exact} | {in_floats} | {exact.seconds / in_floats.seconds:.2f}"


def main(rows):
    print("| table | to | pcaexact, 30 digits | pandas and scikit-learn | ratio |\n|---|---|---|---|---|")
    tables = [(n, 10, kind, ["eigenvalues"]) for kind in ROWS for n in (rows // 10, rows)]
    with tempfile.TemporaryDirectory() as scratch:
        for n, d, kind, show in [*tables, (1000, 200, "four decimals", ["eigenvalues", "V"])]:
            write_table(path := Path(scratch, "table.csv"), n, d, *ROWS[kind])
            print(f"| {n:,}×{d}, {kind} | {' and '.join(show)} | {side_by_side(path, show)} |")


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 1_000_000)
