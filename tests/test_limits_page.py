"""`docs/limits.md` and `limits.py` give the same figures."""

import re
from pathlib import Path

from pcaexact import limits


def test_every_limit_stands_once_with_its_value():
    page = (Path(__file__).parent.parent / "docs/limits.md").read_text(encoding="utf-8")
    stated = [
        (name.strip("`"), int(figure.replace(",", "")))
        for figures, names in re.findall(r"(?m)\| ([^|]+) \| (`[^|]+`) \|$", page)
        for figure, name in zip(figures.split("; "), names.split(", "), strict=True)
    ]
    assert sorted(stated) == sorted((name, value) for name, value in vars(limits).items() if name.isupper())
