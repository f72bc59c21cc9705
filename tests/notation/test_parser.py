import pytest

from pcaexact.errors import InputError
from pcaexact.language.words import parse_claim, parse_expression, vocabulary
from pcaexact.notation.printer import text

SAME = [
    ("lambda_1", ["λ₁", r"\lambda_{1}", r"\lambda_1", "λ1", "𝜆_1"], "lambda_2"),
    ("sqrt(5)", ["√5", r"\sqrt5", r"\sqrt{5}", "√(5)"], "sqrt(6)"),
    ("C^T", ["Cᵀ", r"C^\top", r"C^{\mathsf T}", r"\mathbf{C}^{\mathsf{T}}", "C'"], "C^2"),
    ("(2, 1)", ["[2, 1]", r"\left(2,\; 1\right)", "(২, ১)"], "(1, 2)"),
    (
        "[[5, 2], [2, 2]]",
        [r"\begin{bmatrix} 5 & 2 \\ 2 & 2 \\ \end{bmatrix}", "[5, 2; 2, 2]"],
        "[5, 2, 2, 2]",
    ),
    ("(1/sqrt(2)) * (1, 1)", ["1/√2 (1, 1)", r"\frac1{\sqrt2}(1, 1)"], "1/(√2 (1, 1))"),
    ("1/5", [r"\frac15", r"\tfrac{1}{5}", "⅕"], "15"),
    ("sigma_1^2", ["σ₁²", r"\sigma^2_1", r"\sigma_{1}^{2}"], "sigma_2^1"),
    ("Xc^T * Xc", ["Xc^TXc", "X_c^T X_c", "XcᵀXc"], "X^T X"),
    ("2 * C * v_1", ["2Cv_1", "2 × C · v₁"], "2 v_1 C"),
    ("lambda * (lambda - 7)", ["λ(λ−7)"], "λ λ - 7"),
    ("-(2^2)", ["-2^2"], "(-2)^2"),
    ("2^(3^2)", ["2^3^2"], "(2^3)^2"),
    ("sqrt(2) * 3", ["√2 × 3"], "√(2 × 3)"),
    ("trace(C)", ["tr(C)", r"\operatorname{tr} C", r"\mathrm{tr}(C)"], "det(C)"),
    ("norm(v_1)", ["‖v_1‖", r"\|v_1\|", "||v_1||"], "|v_1|"),
    ("mean", ["μ", r"\mu", r"\bar{x}"], "std"),
    ("C[1, 2]", ["C[1,2]"], "C [1, 2]"),
    ("grad(C, v_1)", [r"\nabla_{v_1} C"], "grad(v_1, C)"),
    ("0.001", ["1e-3", ".001", "0.1%"], "0.0010"),
]


@pytest.mark.parametrize(("plain", "spellings", "near_miss"), SAME)
def test_spellings_of_one_formula(plain, spellings, near_miss):
    tree = parse_expression(plain)
    assert [parse_expression(spelling) for spelling in spellings] == [tree] * len(spellings)
    assert parse_expression(near_miss) != tree
    assert parse_expression(text(tree)) == tree


def test_relations_in_every_spelling():
    claim = parse_claim(r"1 ~= 2 \approx 3 \propto 4 != 5 <= 6 \geq 7 < 8 = 9")
    assert "".join(claim.relations) == "≈≈∝≠≤≥<="


def test_a_declared_name_wins_over_a_product():
    letters = vocabulary(["a", "b"], pca=False)
    assert text(parse_expression("ab", letters)) == "a b"
    assert text(parse_expression("ab", vocabulary(["a", "b", "ab"], pca=False))) == "ab"


@pytest.mark.parametrize(
    ("claim", "said"),
    [
        ("eigenvalus = 1", "did you mean `eigenvalues`"),
        ("lamda_1 = 1", "did you mean `lambda_1`"),
        (r"λ_1 = \frca{1}{2}", r"did you mean `\frac`"),
        ("v = (1, 1)", "write `v_1`"),
        ("λ_1 = 3, λ_2 = 6", "decimals take a point"),
        ("λ_1 = 1 000", "between two numbers"),
        ("v_1 = (0.6 0.8)", "between two numbers"),
        ("λ_1 = 2½", "mixed number"),
        ("λ_1 = (2", "never closed"),
        ("λ_1 = 2)", "unexpected `)`"),
        ("λ_1 =", "ends too early"),
        ("λ_1 + 1", "claims nothing"),
        ("C = [[1, 2], [3]]", "row 2 has 1 entries"),
        ("score(2, 1, 1) = 0", "brackets of its own"),
        ("λ_1 = __import__('os')", "no meaning"),
        (r"λ_1 = 6 \text{ or so}", "unknown name"),
        ("λ_1 = \frac{1}{2}", "read as an escape"),
        ("λ_1 = 1e2001", "exponent"),
        ("λ_1 = " + "1" * 2001, "digits"),
        ("λ_1 = " + "(" * 41 + "1" + ")" * 41, "nested more than 40"),
        ("λ_1 = " + "√" * 13 + "2", "nested more than 12"),
        ("λ_1 = " + "n " * 300, "operations deep"),
    ],
    ids=lambda value: value[:24],
)
def test_a_refusal_says_why(claim, said):
    with pytest.raises(InputError) as refusal:
        parse_claim(claim)
    assert said in str(refusal.value)


@pytest.mark.parametrize("leader", ["." * 90, "…" * 30])
def test_a_long_leader_ends_in_an_equation_number_or_is_refused(leader):
    assert parse_claim(f"λ_1 = 6 {leader} (3)") == parse_claim("λ_1 = 6")
    with pytest.raises(InputError):
        parse_claim(f"λ_1 = 6 {leader} x")
