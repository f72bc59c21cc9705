import pytest

from pcaexact.exercises.sheet import Sheet
from pcaexact.grading.policy import Rules, credit_from
from pcaexact.grading.scripts import marks_for
from pcaexact.problem.files import problems_from_yaml

# The mean is (1, 2), C = [[10, 4], [4, 4]], the eigenvalues are 12 and 2, and v_1 = (2, 1)/√5.
DATA = "data: [[-4, -1], [3, 1], [2, 5], [-1, 2], [5, 3], [1, 2]]"


@pytest.fixture
def marked():
    """The marks for answers given as {what is asked: what is typed}."""

    def mark(answers, given=DATA, digits=3, separator=",", more="", credit=None):
        asks = "".join(f"  - {asked}\n" for asked in answers)
        (problem,) = problems_from_yaml(f"given:\n  {given}\nask:\n{asks}{more}", "test.yaml")
        return marks_for(
            Sheet("test", problem),
            list(answers.values()),
            Rules(digits, credit_from(credit or {}), separator),
        )

    return mark
