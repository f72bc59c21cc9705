"""Worked solutions, pictures, derivations and proof questions: python benchmarks/teaching.py"""

import random
import statistics
import subprocess
import sys
import tempfile
import time
from pathlib import Path

import pcaexact
from pcaexact.teach.derivations import TOPICS

PROBLEMS = Path(__file__).parent.parent / "problems"
FORMATS = ("text", "md", "tex", "html", "pdf", "ipynb", "yaml")
STYLES = ("order", "gaps", "slip")
COMMAND = Path(sys.executable).with_name("pcaexact")


def milliseconds(action, *arguments):
    times = []
    for _ in range(3):
        start = time.perf_counter()
        action(*arguments)
        times.append(time.perf_counter() - start)
    return f"{statistics.median(times) * 1000:,.0f}"


def run(*arguments):
    subprocess.run([COMMAND, *arguments], check=True, capture_output=True)


def by_command(path, form, out):
    run("solve", path, "--format", form, "--out", out, "--force")


def in_python(path, form, out):
    pcaexact.solve(path).steps().save(out, format=form, force=True)


def solutions(scratch):
    print(f"| problem | through | {' | '.join(FORMATS)} |\n|---|---|{'---|' * len(FORMATS)}")
    for name, path in (("6×2", PROBLEMS / "02-both-routes.yaml"), ("Wine", PROBLEMS / "data" / "wine.csv")):
        for way, action in (("command", by_command), ("Python", in_python)):
            cells = [milliseconds(action, path, form, scratch / f"out.{form}") for form in FORMATS]
            print(f"| {name} | {way} | {' | '.join(cells)} |")


def pictures(scratch):
    print("\n| table | `plot` |\n|---|---|")
    draw, table = random.Random(1).gauss, scratch / "table.csv"
    for n, d in ((150, 4), (1_500, 40)):
        table.write_text("\n".join(",".join(f"{draw(0, j + 1):.1f}" for j in range(d)) for _ in range(n)))
        print(f"| {n:,}×{d} | {milliseconds(run, 'plot', table, '--out', scratch / 'a.png', '--force')} |")


def proof_question(topic, style, scratch):
    """30 sheets, timed once. Some derivations allow no question of some style."""
    (scratch / "proof.yaml").write_text(f"questions: [{{prove: {topic}, style: {style}}}]")
    start = time.perf_counter()
    try:
        run("generate", scratch / "proof.yaml", "--count=30", "--out", scratch / "sheets", "--force")
    except subprocess.CalledProcessError:
        return "refused"
    return f"{(time.perf_counter() - start) * 1000:,.0f}"


def derivations(scratch):
    print(f"\n| topic | `derive` | {' | '.join(STYLES)} |\n|---|---|{'---|' * len(STYLES)}")
    for topic in TOPICS:
        cells = [milliseconds(run, "derive", topic.name)]
        cells += [proof_question(topic.name, style, scratch) for style in STYLES]
        print(f"| {topic.name} | {' | '.join(cells)} |", flush=True)


if __name__ == "__main__":
    print("Milliseconds.\n")
    with tempfile.TemporaryDirectory() as folder:
        for table in (solutions, pictures, derivations):
            table(Path(folder))
