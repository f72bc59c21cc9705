"""The slowest of many small files with typos, and long files.

python benchmarks/worst_cases.py [COUNT] [SEED]
"""

import random
import sys
import tempfile
import time
from pathlib import Path

import pcaexact

NAMES = "mean std C eigenvalues λ_1 λ_2 σ_1 EVR EVR_2 cumEVR_2 V v_1 v_2 V[1,2] u_1 z_1 Z loading_1 loss(1)"
TERMS = ["λ_1", "λ_2", "‖C‖_2", "‖C‖", "det(C)", "a", "b", "sqrt(a^2 + b^2)", "|a|", "v_1[1]", "2", "a b"]


def with_typo(digits, rng):
    if isinstance(digits, list):
        place = rng.randrange(len(digits))
        return [with_typo(x, rng) if k == place else x for k, x in enumerate(digits)]
    place = rng.choice([k for k, c in enumerate(digits) if c.isdigit()])
    return digits[:place] + str(rng.randrange(10)) + digits[place + 1 :]


def numeric_file(rng):
    d = rng.randint(2, 4)
    rows = [[rng.randint(-9, 9) + 19 * (i == j) for j in range(d)] for i in range(rng.randint(d + 1, 8))]
    given = {"data": rows, "standardize": rng.random() < 0.5, "ddof": rng.randint(0, 1)}
    solution, point = pcaexact.solve(**given), tuple(rng.randint(0, 5) for _ in range(d))
    functions = [
        f"{f}({point}, {rng.randint(1, d)})" for f in ("score", "reconstruct", "reconstruct", "residual")
    ]
    claims = []
    for name in rng.sample(NAMES.split() + functions, 6):
        digits = solution.eval(name).decimals(rng.randint(2, 6))
        claims.append(f"{name} ≈ {with_typo(digits, rng) if rng.random() < 0.4 else digits}".replace("'", ""))
    return f"given: {given}\nclaims: {claims}\n"


def parametric_file(rng):
    p, q, r = (rng.choice(["0", "1", "-1", "a", "b", "a*b", "a + b", "2a"]) for _ in range(3))
    left, right, third = rng.sample(TERMS, 3)
    claim = f"{left} {rng.choice('=≠≤>')} {right} {rng.choice('+-')} {third}"
    return f"let: {{a: real, b: real}}\ngiven: {{matrix: '[[{p}, {q}], [{q}, {r}]]'}}\nclaims: ['{claim}']\n"


def long_file(count):
    chains = "".join(f"  - EVR_1 ≈ 3.618 × {k}/{5 * k} ≈ 72.4%\n" for k in range(1, count + 1))
    return f"given: {{covariance: [[3, 1], [1, 2]]}}\nclaims:\n{chains}"


def seconds(text, path):
    path.write_text(text, encoding="utf-8")
    start = time.process_time()
    pcaexact.check(path)
    return time.process_time() - start


def main():
    count = int(sys.argv[1]) if sys.argv[1:] else 1000
    rng = random.Random(int(sys.argv[2]) if sys.argv[2:] else 0)
    with tempfile.TemporaryDirectory() as scratch:
        path = Path(scratch, "problem.yaml")
        for kind, files in (("numbers", numeric_file), ("two parameters", parametric_file)):
            times = sorted((seconds(text := files(rng), path), text) for _ in range(count))
            median, over = times[count // 2][0], sum(taken > 1 for taken, _ in times)
            print(f"{count:,} files of {kind}: median {median:.3f} s, {over} over 1 s")
            print(f"the slowest, {times[-1][0]:.2f} s:", times[-1][1], sep="\n")
        for length in (count, 10 * count):
            print(f"{length:,} chains with a rounded middle term: {seconds(long_file(length), path):.2f} s")


if __name__ == "__main__":
    main()
