"""The right value of one quantity does not pass where the text speaks of another."""

import pytest

EXAMPLE = r"""The data are

| x | y |
|---|---|
| 2 | 4 |
| 4 | 6 |
| 6 | 5 |
| 8 | 11 |
| 10 | 9 |

The mean is $\bar x = (6, 7)$ and the covariance is $S = \begin{pmatrix}10 & 7.5\\ 7.5 & 8.5\end{pmatrix}$.
Its eigenvalues are $\lambda_1 = 16.787$ and $\lambda_2 = 1.713$, and $v_1 = (0.741, 0.671)$.

"""
FIRST_LINE = EXAMPLE.count("\n") + 1
V_1, V_2 = "(0.741, 0.671)", "(-0.671, 0.741)"
C = r"\begin{pmatrix}10 & 7.5\\ 7.5 & 8.5\end{pmatrix}"
R = r"\begin{pmatrix}1 & 0.8135\\ 0.8135 & 1\end{pmatrix}"
TABLE = "| | PC1 | PC2 |\n|---|---|---|\n"


def found_in(report, text):
    checked = report(EXAMPLE + text + "\n")
    verdicts = {str(claim.verdict) for claim in checked.claims if claim.place.line >= FIRST_LINE}
    return verdicts, [entry.reason for entry in checked.unread if entry.place.line >= FIRST_LINE]


@pytest.mark.parametrize(
    ("text", "right", "other"),
    [
        ("The smallest eigenvalue is {}.", "1.713", "16.787"),
        ("The largest eigenvalue is {}.", "16.787", "1.713"),
        ("The second principal component has variance {}.", "1.713", "16.787"),
        ("The first component explains {} of the variance.", "90.74%", "9.26%"),
        ("PC2 explains {} of the variance.", "9.26%", "90.74%"),
    ],
)
def test_a_plain_sentence_about_the_other_component_is_wrong(report, text, right, other):
    assert found_in(report, text.format(right)) == ({"rounded"}, [])
    assert found_in(report, text.format(other)) == ({"wrong"}, [])


@pytest.mark.parametrize(
    ("text", "right", "other"),
    [
        ("The second eigenvector is {}.", V_2, V_1),
        (r"For $\lambda_2$ we get $v = {}$.", V_2, V_1),
        ("The unit eigenvector is {}.", V_1, "(7.41, 6.71)"),
        (r"$\lambda_{{\min}} = {}$.", "1.713", "16.787"),
        (r"$\bar y = {}$.", "7", "6"),
        (r"$\sigma_x = {}$.", "3.162", "2.915"),
        (r"$\mathrm{{Cov}}(x,y) = {}$.", "7.5", "8.5"),
        ("The total variance is {}.", "18.500", "16.787"),
        ("The standard deviation of the first component is {}.", "4.097", "16.787"),
        ("The correlation matrix is $R = {}$.", R, C),
        ("The variance lost is {}.", "9.26%", "90.74%"),
        ("The score of the first point is {}.", "-4.979", "4.308"),
        ("The eigenvalue is {}.", "16.787", "not 16.787"),
        ("El segundo componente explica el {} de la varianza.", "9.26%", "90.74%"),
        ("第二主成分的贡献率为{}。", "9.26%", "90.74%"),
        (TABLE + "| Proportion of Variance | {} |", "0.9074 | 0.0926", "0.0926 | 0.9074"),
        (TABLE + "| Cumulative Proportion | {} |", "0.9074 | 1.0000", "0.9074 | 0.0926"),
        (
            TABLE + "{}",
            "| x | 0.741 | -0.671 |\n| y | 0.671 | 0.741 |",
            "| x | -0.671 | 0.741 |\n| y | 0.741 | 0.671 |",
        ),
    ],
)
def test_looser_words_withhold_the_pass(report, text, right, other):
    verdicts, unread = found_in(report, text.format(right))
    assert verdicts and verdicts <= {"exact", "rounded"} and not unread
    verdicts, unread = found_in(report, text.format(other))
    assert not verdicts & {"exact", "rounded"}
    assert "wrong" in verdicts or any("speak of another" in reason for reason in unread)


def test_the_eigenvector_that_follows_an_eigenvalue_belongs_to_it(report):
    text = r"For $\lambda = 1.713$ the eigenvector is {}."
    assert not found_in(report, text.format(V_2))[1]
    assert "speak of another" in found_in(report, text.format(V_1))[1][0]


@pytest.mark.parametrize(
    "text",
    [
        "Keeping only the first component, we lose 9.26% of the variance.",
        f"The directions are {V_1} for PC1 and {V_2} for PC2.",
        "The first eigenvalues are 16.787, 1.713.",
    ],
)
def test_a_sentence_that_only_mentions_the_other_component_passes(report, text):
    assert found_in(report, text) == ({"rounded"}, [])


def test_an_author_may_number_the_eigenvalues_from_the_smallest(report):
    text = EXAMPLE.replace("16.787$ and $\\lambda_2 = 1.713", "1.713$ and $\\lambda_2 = 16.787").replace(
        "v_1", "v_2"
    )
    checked = report(f"{text}The first eigenvector is {V_2}.")
    assert checked.passed and not checked.unread


SVD = r"""Let $A = \begin{bmatrix} 3 & 0 \\ 4 & 5 \end{bmatrix}$.
Then $A^T A = \begin{bmatrix} 25 & 20 \\ 20 & 25 \end{bmatrix}$, with $\lambda_1 = 45$ and $\lambda_2 = 5$.
So $\sigma_1 = \sqrt{45}$, and $v_1 = \frac{1}{\sqrt2}(1, 1)$.

"""


def matrix(cells):
    return rf"\begin{{bmatrix}}{cells}\end{{bmatrix}}"


@pytest.mark.parametrize(
    ("text", "right", "other"),
    [
        (r"$\Sigma = {}$", matrix(r"\sqrt{45}&0\\0&\sqrt5"), matrix(r"45&0\\0&5")),
        (r"$U = \frac1{{\sqrt{{10}}}} {}$", matrix(r"1&-3\\3&1"), matrix(r"1&3\\-3&1")),
        (r"$U^T = \frac1{{\sqrt{{10}}}} {}$", matrix(r"1&3\\-3&1"), matrix(r"1&3\\-3&2")),
        (r"$V = {}$", r"\frac1{\sqrt2}" + matrix(r"1&-1\\1&1"), matrix(r"1&-1\\1&1")),
        ("$A = {}$", matrix(r"3&0\\4&5"), matrix(r"3&4\\0&5")),
        ("$A_1 = {}$", matrix(r"1.5&1.5\\4.5&4.5"), matrix(r"1.5&-1.5\\-0.5&0.5")),
        ("The first left singular vector is ${}$.", r"(1, 3)/\sqrt{10}", r"(1, 1)/\sqrt2"),
        (r"$\lambda_1 = {}45$", "", r"\lambda_2 = "),
    ],
)
def test_the_parts_of_an_svd_do_not_pass_for_one_another(report, text, right, other):
    def passes(value):
        checked = report(SVD + text.format(value))
        return checked.passed and not checked.unread and any(c.place.line == 5 for c in checked.claims)

    assert passes(right) and not passes(other)


def test_a_value_whose_formula_is_lost_is_listed(report):
    (unread,) = report(SVD + r"$\|A\|_F = \sqrt{45}$").unread
    assert unread.place.line == 5 and "not its formula" in unread.reason


@pytest.mark.parametrize(("name", "suggested"), [("U^T", False), ("Q", True)])
def test_rows_are_called_a_transpose_only_where_the_name_does_not_say_so(report, name, suggested):
    checked = report(SVD + rf"${name} = \frac1{{\sqrt{{10}}}} " + matrix(r"1&3\\-3&1") + "$")
    (reading,) = filter(None, (problem.reading for problem in checked.problems))
    assert ("U^T" in reading) == suggested


@pytest.mark.parametrize(("middle", "passes"), [("9.25", True), ("5.25", False)])
def test_second_largest_may_pass_over_a_repeated_eigenvalue(report, middle, passes):
    cells = rf"9.25&0&0\\0&{middle}&0\\0&0&1.375"
    text = rf"The covariance is $C = {matrix(cells)}$, with $\lambda_1 = 9.25$ and $\lambda_2 = {middle}$."
    assert report(f"{text}\n\nThe second largest eigenvalue is 1.375.").passed == passes
