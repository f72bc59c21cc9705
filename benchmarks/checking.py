"""The checker through the command and Python: python benchmarks/checking.py [--peers PYTHON]

PYTHON is an interpreter that has the `math-verify` package.
"""

import argparse
import json
import random
import statistics
import subprocess
import sys
import tempfile
import time
from decimal import Decimal
from pathlib import Path

import pcaexact

COMMAND = [str(Path(sys.executable).with_name("pcaexact"))]
ASKED = ("mean", "C", "λ_1", "λ_2", "v_1", "v_2", "σ_1", "EVR_1", "z_1", "loss(1)")
MATH_VERIFY = """
import json, sys, time
from math_verify import parse, verify
pairs = json.load(sys.stdin)
verify(parse("$1$"), parse(r"$\\frac{2}{\\sqrt{4}}$"))
start = time.perf_counter()
verdicts = [verify(parse(f"${a}$"), parse(f"${b}$")) for a, b in pairs]
print(json.dumps([(time.perf_counter() - start) / len(pairs), verdicts]))
"""


def timed(command, **options):
    start = time.perf_counter()
    done = subprocess.run(command, capture_output=True, text=True, **options)
    return time.perf_counter() - start, done


def spelled(digits, slip):
    """With `slip`, the first number is off by a few tenths."""
    if isinstance(digits, str):
        return str(Decimal(digits) + Decimal(random.randint(3, 9)) / 10) if slip else digits
    return f"[{', '.join(spelled(entry, slip and not k) for k, entry in enumerate(digits))}]"


def hand_sized_file():
    """Ten claims on data of two or three columns. One is a known mistake, and one a slip without a name."""
    d = random.choice((2, 2, 3))
    rows = [[random.randint(-9, 9) + 19 * (i == j) for j in range(d)] for i in range(random.randint(5, 8))]
    right, mistaken = pcaexact.solve(data=rows), pcaexact.solve(data=rows, center=False)
    slip, known = random.sample(ASKED[1:], 2)
    values = {name: (mistaken if name == known else right).eval(name).decimals(4) for name in ASKED}
    claims = "".join(f"  - {name} ≈ {spelled(value, name == slip)}\n" for name, value in values.items())
    return f"given:\n  data: {rows}\nclaims:\n{claims}"


def many_files(folder):
    for k in range(1000):
        (folder / f"{k}.yaml").write_text(hand_sized_file(), encoding="utf-8")
    seconds, done = timed([*COMMAND, "check", str(folder), "--json"])
    print(f"1,000 files, command: {seconds:.2f} s", json.loads(done.stdout)["summary"])
    start = time.perf_counter()
    pcaexact.check(folder)
    print(f"1,000 files, Python on one core: {time.perf_counter() - start:.2f} s")
    test = [
        sys.executable,
        "-m",
        "pytest",
        "-q",
        "--tb=no",
        "-rN",
        "-p",
        "no:cacheprovider",
        "--pcaexact",
        ".",
        ".",
    ]
    seconds, done = timed(test, cwd=folder)
    print(f"1,000 files, pytest: {seconds:.2f} s", done.stdout.splitlines()[-1])


def one_file(folder):
    commands = {"one file": [*COMMAND, "check", str(folder / "0.yaml")]}
    commands["import sympy"] = [sys.executable, "-c", "import sympy"]
    for name, command in commands.items():
        print(
            f"{name}, whole process: {statistics.median(timed(command)[0] for _ in range(11)) * 1000:.0f} ms"
        )


def latex_pair():
    a, b, k = (random.randint(2, 40) for _ in range(3))
    off = random.random() < 0.2
    return random.choice(
        [
            (
                rf"\frac{{{a} + \sqrt{{{b}}}}}{{2}}",
                rf"\frac{{{a * k + off}}}{{{2 * k}}} + \frac{{\sqrt{{{4 * b}}}}}{{4}}",
            ),
            (rf"\frac{{{a}}}{{\sqrt{{{b}}}}}", rf"\frac{{{a + off}\sqrt{{{b}}}}}{{{b}}}"),
            (rf"\frac{{{a * k}}}{{{b * k}}}", rf"\frac{{{a + off}}}{{{b}}}"),
            (
                rf"\begin{{pmatrix}} \frac{{{2 * a}}}{{{2 * k}}} \\ \frac{{{b}}}{{{k}}} \end{{pmatrix}}",
                rf"\begin{{pmatrix}} \frac{{{a}}}{{{k}}} \\ \frac{{{b + off}}}{{{k}}} \end{{pmatrix}}",
            ),
        ]
    )


def one_claim(peers):
    pairs, solution = [latex_pair() for _ in range(300)], pcaexact.solve(covariance=[[5, 2], [2, 2]])
    start = time.perf_counter()
    verdicts = [solution.check(f"{a} = {b}").passed for a, b in pairs]
    ours = (time.perf_counter() - start) / len(pairs)
    print(f"one claim: {ours * 1e6:.0f} µs")
    if peers:
        theirs, others = json.loads(timed([peers, "-c", MATH_VERIFY], input=json.dumps(pairs))[1].stdout)
        agreed = sum(a == b for a, b in zip(verdicts, others, strict=True))
        print(f"math-verify: {theirs * 1e6:.0f} µs ({theirs / ours:.0f}x); {agreed}/{len(pairs)} agree")


def main():
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--peers")
    with tempfile.TemporaryDirectory() as scratch:
        many_files(Path(scratch))
        one_file(Path(scratch))
    one_claim(parser.parse_args().peers)


if __name__ == "__main__":
    main()
