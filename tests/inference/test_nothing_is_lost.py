"""Whatever surrounds it, a false formula in a region is refuted at its own line."""

import pytest

import pcaexact
from pcaexact import limits

DECLARATION = "given: {covariance: [[6, 2], [2, 3]]}"
FALSE = r"\lambda_1 = 8"


def refuted(report):
    return [(claim.place.line, claim.claim) for claim in report.claims if not claim.passed]


@pytest.mark.parametrize(
    ("suffix", "text"),
    [
        ("md", "$\\oint f = 3$ is not ours.\n\n$@$"),
        ("md", "(a) A lettered item\n\n    $@$"),
        ("md", "iv. A Roman one\n\n    $@$"),
        ("md", "Term\n:   $@$"),
        ("md", "!!! note\n\n    $@$"),
        ("md", "```{admonition} Answer\n$@$\n```"),
        ("md", "````{note}\n```{math}\n@\n```\n````"),
        ("md", ":::{math}\n:label: one\n@\n:::"),
        ("md", "See {math}`@`."),
        ("md", "* one ` tick\n* $@$\n* and ` another"),
        ("md", "1. Item\n   ```\n   never closed\n\nThen $@$."),
        ("md", "A comment opens with <!-- in HTML.\n\n$@$"),
        ("tex", "\\iffalse $\\lambda_2 = 5$ \\else\n$@$ \\fi"),
        ("tex", "\\newif\\ifkey \\keytrue\n\\ifkey $@$ \\else $\\lambda_2 = 5$ \\fi"),
        ("tex", "\\newcommand{\\show}[1]{\\[#1\\]}\n\\show{@}"),
    ],
)
def test_the_formula_is_found(report, suffix, text):
    opening = f"<!-- pcaexact on\n{DECLARATION} -->" if suffix == "md" else f"% pcaexact on\n% {DECLARATION}"
    line = 4 + text.count("\n", 0, text.index("@"))
    assert refuted(report(f"{opening}\n\n{text.replace('@', FALSE)}", f"d.{suffix}")) == [(line, FALSE)]
    assert not refuted(report(f"{opening}\n\n{text.replace('@', FALSE[:-1] + '7')}", f"d.{suffix}"))


@pytest.mark.parametrize("group", ["{@}", r"\begin{proof}@\end{proof}", r"\begingroup@\endgroup"])
def test_a_macro_ends_with_its_group(report, group):
    local = group.replace("@", r"\renewcommand{\top}{7} $\lambda_1 = \top$")
    checked = report(
        f"% pcaexact on\n% {DECLARATION}\n\n\\def\\top{{8}} {local}\n$\\lambda_1 = \\top$", "d.tex"
    )
    assert [str(claim.verdict) for claim in checked.claims] == ["exact", "wrong"]


def test_inputs_are_followed_and_a_missing_one_is_named(report, tmp_path):
    (tmp_path / "parts").mkdir()
    (tmp_path / "parts/results.tex").write_text(
        "So $\\lambda_1 = 7$\nand $\\lambda_2 = 3$.", encoding="utf-8"
    )
    matrix = r"$C = \begin{pmatrix} 6 & 2 \\ 2 & 3 \end{pmatrix}$"
    checked = report(matrix + "\n\\input{parts/results}\n\\input{absent}\n\\input{main}", "main.tex")
    (failed,) = (claim for claim in checked.claims if not claim.passed)
    assert failed.place.file.endswith("results.tex") and failed.place.line == 2
    assert [entry.place.line for entry in checked.unread] == [3, 4]


def test_an_unread_formula_in_a_region_fails_and_its_readable_links_are_judged(report):
    checked = report(f"<!-- pcaexact on\n{DECLARATION} -->\n$\\lambda_1 = \\oint f = 8$")
    assert refuted(checked) == [(3, FALSE)]
    assert [entry.place.line for entry in checked.unread] == [3] and checked.status == 2


def test_directives_that_are_nested_too_deep_are_refused(report, tmp_path):
    def nested(depth):
        text = f"${FALSE}$"
        for ticks in range(3, 3 + depth):
            text = f"{'`' * ticks}{{note}}\n{text}\n{'`' * ticks}"
        return f"<!-- pcaexact on\n{DECLARATION} -->\n\n{text}"

    assert refuted(report(nested(limits.DIRECTIVE_DEPTH))) == [(4 + limits.DIRECTIVE_DEPTH, FALSE)]
    (tmp_path / "d.md").write_text(nested(limits.DIRECTIVE_DEPTH + 1))
    with pytest.raises(
        pcaexact.InputError, match=rf"d.md:{4 + limits.DIRECTIVE_DEPTH}: directives are nested"
    ):
        pcaexact.check(tmp_path / "d.md")
