import pickle
from pathlib import Path

import mpmath
import pytest

import pcaexact
from pcaexact.api.teaching import Steps
from pcaexact.checking.problems import check_problem
from pcaexact.errors import InputError
from pcaexact.model import quantities as q
from pcaexact.problem.files import problems_from_yaml, read_problems
from pcaexact.teach.solution import judged_steps, proof_lines, solution_of
from pcaexact.teach.solution.lines import chain, stated
from pcaexact.teach.solution.steps import FailedStep, step
from pcaexact.teach.solution.tree_builders import node

PROBLEMS = sorted((Path(__file__).parents[2] / "problems").glob("*.yaml"))
ROUTES = ["eigen", "svd"]
TEN = "[[2.5, 2.4], [0.5, 0.7], [2.2, 2.9], [1.9, 2.2], [3.1, 3], [2.3, 2.7], [2, 1.6], [1, 1.1], [1.5, 1.6], [1.1, 0.9]]"  # fmt: skip  # noqa: E501


@pytest.fixture
def steps(problem):
    return lambda text, **options: Steps([solution_of(problem(text), **{"detail": "full", **options})])


def prose(steps):
    return " ".join(str(steps).replace("┃", " ").split())


def topics(steps):
    return [step.topic.key.removesuffix(".heading") for step in steps.solutions[0].cases[0].steps]


def assert_checks_from_its_file(steps):
    """Every line passes when read back, and an `=` never hides a rounding."""
    for written in problems_from_yaml(steps.render("yaml").decode(), "/elsewhere/b.yaml"):
        results = check_problem(written).claims
        assert results
        for result in results:
            assert result.verdict == "exact" or (result.verdict == "rounded" and "≈" in result.claim), result


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("path", PROBLEMS, ids=lambda path: path.stem)
def test_every_shipped_problem_checks(path, route):
    assert_checks_from_its_file(Steps([solution_of(p, route=route) for p in read_problems(path)]))


@pytest.mark.parametrize("route", ROUTES)
def test_200_random_problems_check(route, steps, random_problem):
    for seed in range(200):
        detail = ("brief", "standard", "full")[(seed + ROUTES.index(route)) % 3]
        text = random_problem(seed)
        if route == "svd" and "data:" not in text and seed >= 20:  # without data, the routes are the same
            continue
        solved = steps(text, route=route, detail=detail)
        assert_checks_from_its_file(solved)
        assert solved.document().blocks  # every sentence has its wording


def test_a_false_step_is_never_printed(steps, monkeypatch):
    monkeypatch.setattr(judged_steps, "steps_of", lambda w: [step("checks", [stated("λ_1 = 7")])])
    with pytest.raises(FailedStep, match="λ_1 = 7` is wrong") as failure:
        steps("given: {covariance: [[5, 2], [2, 2]]}")
    assert str(pickle.loads(pickle.dumps(failure.value))) == str(failure.value)  # as a worker reports it
    assert steps("given: {covariance: [[7, 0], [0, 2]]}").claims == ["λ_1 = 7"]


def test_dropping_rounded_working_does_not_excuse_a_false_result(steps, monkeypatch):
    def planned(w):
        share = w.pen.fill("{a}/{b}", a=q.eigenvalue(w.m, 1), b=q.whole(w.m))
        return [step("shares", [chain([node("EVR_2"), share], w.pen.share(q.share(w.m, 1)))])]

    monkeypatch.setattr(judged_steps, "steps_of", planned)
    with pytest.raises(FailedStep, match="EVR_2"):
        steps(f"given: {{data: {TEN}}}")


def test_a_two_by_two_by_hand(steps):
    claims = steps("given: {covariance: [[5, 2], [2, 2]]}").claims
    assert claims[:13] == [
        "C = [[5, 2], [2, 2]]",
        "det(C - λ I) = det([[5 - λ, 2], [2, 2 - λ]]) = (5 - λ)(2 - λ) - 2^2 = λ^2 - 7λ + 6",
        "det(C - λ I) = (λ - 6)(λ - 1)",
        "7^2 - 4 · 6 = 25",
        "λ_1 = (7 + √25)/2 = 6",
        "λ_2 = (7 - √25)/2 = 1",
        "(C - λ_1 I) v_1 = 0",
        "C - λ_1 I = [[5 - 6, 2], [2, 2 - 6]] = [[-1, 2], [2, -4]]",
        "[[1, -2], [0, 0]] v_1 = 0",
        "v_1[1] = 2v_1[2]",
        "v_1 ∝ (2, 1)",
        "norm((2, 1)) = √(2^2 + 1^2) = √5",
        "v_1 = (2, 1)/√5 ≈ (0.8944, 0.4472)",
    ]
    assert "EVR_1 = λ_1/trace(C) = 6/7 ≈ 85.71%" in claims


@pytest.mark.parametrize(
    ("given", "claim"),
    [
        ("covariance: [[3, 1], [1, 2]]", "λ_1 = (5 + √5)/2 ≈ 3.618"),
        ("covariance: [[0.5, 0.2], [0.2, 0.2]]", "det(C - λ I) = (λ - 0.6)(λ - 0.1)"),
        ("data: [[1], [2], [4]]", "mean = (1 + 2 + 4)/3 = 7/3 ≈ 2.333"),
        (
            "matrix: [[2, 1, 1], [1, 2, 1], [1, 1, 2]]",
            "v_3 ∝ (1, 0, -1) - (1/2)(1, -1, 0) = (1/2, 1/2, -1) ∝ (1, 1, -2)",
        ),
        ("matrix: [[1, 2, 0], [2, -1, 1], [0, 1, 4]]", "det(C - 4.248I) > 0 > det(C - 4.249I)"),
        ("matrix: [[1, √2], [√2, 2]]", "det(C - λ I) = λ (λ - 3)"),
        (f"data: {TEN}", "EVR_1 = λ_1/trace(C) ≈ 1.28403/1.33311 ≈ 96.32%"),
        ("data: [[1, 2], [3, 2], [2, 5]]", "Xᵀ X/(n - 1) = [[7, 9], [9, 33/2]]"),
        ("eigenvalues: [1, 8, 1]", "cumEVR_1 < 90% ≤ cumEVR_2"),
    ],
)
def test_numbers_are_written_as_a_lecturer_would(steps, given, claim):
    assert claim in steps(f"given: {{{given}}}").claims


@pytest.mark.parametrize(
    ("words", "given", "near_miss"),
    [
        ("exactly on one line", "data: [[1, 2], [2, 4], [4, 8]]", "data: [[1, 2], [2, 4], [4, 9]]"),
        ("no preferred direction", "covariance: [[2, 0], [0, 2]]", "covariance: [[2, 0], [0, 2.01]]"),
        ("diagonal entries are equal", "covariance: [[3, 1], [1, 3]]", "covariance: [[3, 1], [1, 4]]"),
        ("not a covariance", "matrix: [[1, 2], [2, 3]]", "matrix: [[1, 2], [2, 4]]"),
        (
            "is irreducible",
            "matrix: [[1, 2, 0], [2, -1, 1], [0, 1, 4]]",
            "matrix: [[1, 2, 0], [2, -1, 1], [0, 1, 3]]",
        ),
        ("centring were skipped", "data: [[1, 0], [0, 1], [0, -1]]", "data: [[1, 0], [0, 1], [-1, -1]]"),
        ("to be the same", "data: [[1, 1], [2, 2], [4, 4]]", "data: [[1, 2], [2, 3], [4, 5]]"),
        ("could not have been more", "data: [[1, 2, 3], [0, 1, 1]]", "data: [[1, 1], [2, 2], [4, 4]]"),
        ("no meaning here", "data: [[3, 3], [3, 3]]", "data: [[3, 3], [3, 4]]"),
        (
            "not perpendicular",
            "matrix: [[2, 1, 1], [1, 2, 1], [1, 1, 2]]",
            "matrix: [[2, 1, 0], [1, 2, 0], [0, 0, 1]]",
        ),
    ],
)
def test_it_notices_only_what_is_so(steps, words, given, near_miss):
    assert words in prose(steps(f"given: {{{given}}}"))
    assert words not in prose(steps(f"given: {{{near_miss}}}"))


@pytest.mark.parametrize("route", ROUTES)
@pytest.mark.parametrize("block", [[[2, 1], [1, 1]], [[2, 1, 0], [1, 3, 1], [0, 1, 5]]])
def test_repeated_irrational_eigenvalues(steps, block, route):
    zeros = [0] * len(block)
    rows = [row + zeros for row in block] + [zeros + row for row in block]
    assert_checks_from_its_file(steps(f"given: {{data: {rows}, center: false}}", route=route))


@pytest.mark.parametrize(
    ("text", "claim"),
    [
        ("given: {matrix: [[√2, 1, 0], [1, √3, 1], [0, 1, √5]]}", "trace(C) = √2 + √3 + √5"),
        ("given: {matrix: [[1e9, 1], [1, 2]]}", "trace(C) = 1000000000 + 2 = 1000000002"),
        ("given: {matrix: [[1, 2], [2, 5]]}\nask: [C - λ I]", "C - λ I = [[-λ + 1, 2], [2, -λ + 5]]"),
        ("given: {eigenvalues: [3, 2]}\nask: [det(C)]", "det(C) = 6"),
        ("given: {data: [[1, 2, 3]], ddof: 0, center: false}", "λ_1 = 14"),
    ],
)
def test_awkward_problems(steps, text, claim):
    assert claim in steps(text).claims
    assert_checks_from_its_file(steps(text, route="svd"))


def test_certified_digits_agree_with_mpmath(steps, mpmath_pca):
    rows = [[1, 2, 0], [4, 1, 1], [0, 5, 2], [3, 3, 7], [2, 0, 1]]
    claims = steps(f"given: {{data: {rows}}}").claims
    for i, value in enumerate(mpmath_pca(rows).values, 1):
        assert f"λ_{i} ≈ {mpmath.nstr(value, 10, strip_zeros=False)}" in claims


@pytest.mark.parametrize(
    ("ask", "route", "expected"),
    [
        ("mean", "eigen", "mean"),
        ("trace(C)", "eigen", "mean centring products covariance"),
        ("charpoly", "eigen", "mean centring products covariance polynomial"),
        ("v_2", "eigen", "mean centring products covariance eigenvalues direction"),
        ("σ_1", "eigen", "mean centring products covariance eigenvalues sigma"),
        ("u_1", "svd", "mean centring products squares direction sigma left"),
        ("EVR_1", "svd", "mean centring products squares meeting shares"),
        (
            "residual((1, 2), 1)",
            "eigen",
            "mean centring products covariance eigenvalues direction scores reconstruction",
        ),
    ],
)
def test_ask_gets_only_the_steps_that_it_needs(steps, ask, route, expected):
    solved = steps(f"given: {{data: [[1, 2], [3, 2], [2, 5]]}}\nask: ['{ask}']", route=route)
    assert topics(solved) == ["problem", *expected.split(), "answers"]
    assert solved.claims[-1].startswith(ask)


def test_a_question_with_no_answer_names_its_line(steps):
    with pytest.raises(InputError, match=r"a.yaml:2: shares of variance"):
        steps("given: {matrix: [[1, 2], [2, 1]]}\nask: [EVR_1]")


def test_the_routes_meet(steps):
    claims = steps(
        "given: {data: [[2, 1], [-2, -1], [1, -1], [-1, 1], [1, 2], [-1, -2]]}", route="svd"
    ).claims
    assert {"σ_1 = √18 = 3√2 ≈ 4.243", "λ_1 = σ_1^2/(n - 1) = 18/5 = 3.6", "Xc = U Σ Vᵀ"} <= set(claims)
    assert "none are given" in prose(steps("given: {covariance: [[5, 2], [2, 2]]}", route="svd"))


def test_brief_keeps_the_results_and_drops_the_working(steps):
    brief = steps("given: {data: [[1, 2], [3, 2], [2, 5]]}", detail="brief").claims
    assert "mean = (2, 3)" in brief
    assert not any("∝" in claim or "det([" in claim for claim in brief)


def test_an_assumed_sign_is_followed(steps):
    solved = steps("given: {covariance: [[5, 2], [2, 2]]}\nassume: ['v_1[1] < 0']")
    assert "v_1 = (-2, -1)/√5 ≈ (-0.8944, -0.4472)" in solved.claims
    assert_checks_from_its_file(solved)


def test_parameters_go_case_by_case(steps):
    solved = steps("let: {a: real, b: real}\ngiven: {matrix: [[a, b], [b, a]]}")
    cases = problems_from_yaml(solved.render("yaml").decode(), "b.yaml")
    found = {case.assume[0].text: {line.text for line in case.claims} for case in cases}
    assert set(found) == {"b > 0", "b < 0", "b = 0"}
    assert ["λ_1 = a + b" in found[case] for case in ("b > 0", "b < 0")] == [True, False]
    assert "λ_1 = λ_2 = a" in found["b = 0"]
    assert prose(solved).count("The problem") == 1
    assert_checks_from_its_file(solved)


@pytest.mark.parametrize(
    ("text", "route", "words"),
    [
        ("let: {t: positive}\ngiven: {data: [[1, t], [2, 2t], [3, 3t]]}", "svd", "exactly on one line"),
        ("let: {a: real, b: positive}\ngiven: {matrix: [[a, b], [b, 1]]}", "eigen", "to the first row"),
        ("let: {a: real}\ngiven: {eigenvalues: [a, 1]}\nask: [EVR_1]", "eigen", "has no value"),
        ("let: {a: real}\ngiven: {matrix: [[a, 1, 0], [1, 0, 1], [0, 1, 2]]}", "eigen", "no closed form"),
    ],
)
def test_problems_with_parameters_check(steps, text, route, words):
    solved = steps(text, route=route)
    assert words in prose(solved)
    assert_checks_from_its_file(solved)


def test_large_data_gets_a_summary(tmp_path):
    rows = "".join(f"{k % 7},{k * k % 11},{k % 3}.5,{'ab'[k % 2]}\n" for k in range(3000))
    (tmp_path / "a.csv").write_text("x,y,z,kind\n" + rows)
    solved = pcaexact.solve(tmp_path / "a.csv").steps()
    assert "are not analysed: kind." in prose(solved)
    assert len(str(solved).splitlines()) < 100
    assert_checks_from_its_file(solved)
    assert "3,000×3 table" in prose(pcaexact.solve(tmp_path / "a.csv", ask="Z").steps())


def test_python_draws_and_saves(tmp_path):
    solution = pcaexact.solve(covariance=[[5, 2], [2, 2]], title="<b>")
    page = solution._repr_html_()
    assert "&lt;b&gt;" in page
    assert "<math" in page
    solution.steps(pictures=False).save(tmp_path / "a.yaml")
    assert pcaexact.check(tmp_path / "a.yaml").passed
    with pytest.raises(InputError, match="exists already"):
        solution.steps().save(tmp_path / "a.yaml")
    with pytest.raises(InputError, match="route"):
        solution.steps(route="qr")


@pytest.mark.parametrize("route", ROUTES)
def test_standardized_columns_with_unlike_roots_go_on_in_digits(steps, route):
    rows = "[[2, 10, 1], [4, 30, 0], [6, 20, 3], [8, 60, 2], [5, 30, 4]]"
    solved = steps(f"given: {{data: {rows}, standardize: true}}", route=route)
    assert "std[2] = √(1400/4) = 5√14 ≈ 18.71" in solved.claims
    assert any("≈ [[-1.34164, -1.06904, -0.632456]," in claim for claim in solved.claims)
    assert not any("2√14/7" in claim for claim in solved.claims)
    assert any("det([[" in claim and "√70" in claim for claim in solved.claims)
    assert "In standardized units, the squared residuals" in prose(solved)


def test_standardized_columns_with_one_root_stay_exact(steps):
    solved = steps("given: {data: [[1, 1], [2, 3], [3, 2], [4, 4], [5, 5]], standardize: true}")
    assert any(claim.startswith("Xc =") and "≈" not in claim and "√" in claim for claim in solved.claims)


def test_a_change_of_sign_is_named(steps):
    solved = steps("given: {data: [[1, 2, 0], [3, 1, 1], [0, 0, 2], [4, 5, 1]]}\nask: [v_1]")
    assert "divide by the length, and change the sign" in prose(solved)


@pytest.mark.parametrize("route", ROUTES)
def test_a_free_basis_of_unlike_roots_is_stated_exactly(steps, route):
    rows = "[[2, -2, 1, -1], [0, 2, -2, 4], [4, 5, 1, 4]]"
    solved = steps(f"given: {{data: {rows}, standardize: true}}", route=route)
    assert any(claim.startswith("v_3 = (7√915/305, ") for claim in solved.claims)


def test_a_derivation_is_proved_once_and_a_changed_one_anew(steps, monkeypatch):
    text = "let: {A: 'matrix(d, d)'}\nassume: [A^T = A]\nclaims: [A^T A = A A^T]"
    assert steps(text).claims == ["Aᵀ A = A Aᵀ"]
    with pytest.raises(FailedStep, match="is wrong"):
        steps(text.replace("A^T = A]", "tr(A) = 1]"))
    monkeypatch.setattr(proof_lines, "check_problem", None)
    assert steps(text).claims == ["Aᵀ A = A Aᵀ"]
