"""Time `pcaexact generate`, beside drawing tables at random until SymPy finds rational eigenvalues."""

import os
import random
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import sympy

from pcaexact.exercises.shipped import TEMPLATES

SHAPES = [(5, 2), (6, 3), (8, 4), (8, 5)]
COUNT = 1_000
DRAWING_SECONDS = 2


def generated(template):
    """Seconds on the clock and on the processors, from start-up to the last file."""
    with tempfile.TemporaryDirectory() as folder:
        out = Path(folder, "out")
        command = [sys.executable, "-m", "pcaexact", "generate", template, f"--count={COUNT}", f"--out={out}"]
        before, start = os.times(), time.perf_counter()
        subprocess.run(command, check=True, stdout=subprocess.DEVNULL)
        seconds, after = time.perf_counter() - start, os.times()
        assert len(list(out.glob("*.yaml"))) == COUNT
    return (
        seconds,
        after.children_user + after.children_system - before.children_user - before.children_system,
    )


def generated_of_shape(n, d):
    with tempfile.TemporaryDirectory() as folder:
        template = Path(folder, "template.yaml")
        template.write_text(
            f"generate: {{given: data, n: {n}, d: {d}, entries: -9..9, eigenvalues: rational}}\n"
            "ask: [mean, C, eigenvalues, v_1, EVR_1]\n"
        )
        return generated(template)


def drawn(n, d):
    """Tables with rational eigenvalues, and tables tried, in a fixed time on the processor."""
    draw, found, tried = random.Random(1).randint, 0, 0
    end = time.process_time() + DRAWING_SECONDS
    while time.process_time() < end:
        table = sympy.Matrix(n, d, lambda i, j: draw(-9, 9))
        sums = sympy.ones(1, n) * table
        factors = (n * table.T * table - sums.T * sums).charpoly().factor_list()[1]
        found += all(factor.degree() == 1 for factor, _ in factors)
        tried += 1
    return found, tried


if __name__ == "__main__":
    print(f"| template | {COUNT:,} exercises, s | CPU, s | SymPy at random: found in {DRAWING_SECONDS} s |")
    print("|---|---|---|---|")
    for name in TEMPLATES:
        print("| `{}` | {:.1f} | {:.1f} | |".format(name, *generated(name)), flush=True)
    for n, d in SHAPES:
        seconds, cpu = generated_of_shape(n, d)
        found, tried = drawn(n, d)
        print(f"| {n}×{d} | {seconds:.1f} | {cpu:.1f} | {found} of {tried:,} |", flush=True)
