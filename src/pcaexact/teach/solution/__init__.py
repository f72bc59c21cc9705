"""Worked solutions: `plan.py` picks the steps, `judged_steps.py` checks them, `narration.py` words them.

The model records which quantities an answer reads, and only their steps are shown.

    ask: [EVR_1]     shows the eigenvalues and the shares, and no direction
"""

from pcaexact.teach.solution.judged_steps import solution_of
from pcaexact.teach.solution.narration import document_of
from pcaexact.teach.solution.steps import Detail, Route, WorkedSolution

__all__ = ["Detail", "Route", "WorkedSolution", "document_of", "solution_of"]
