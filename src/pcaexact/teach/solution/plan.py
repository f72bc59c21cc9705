"""Which steps a problem needs, and in what order."""

from collections.abc import Iterator

from flint import fmpq

from pcaexact.errors import InputError
from pcaexact.model import quantities as q
from pcaexact.teach.solution import notices, svd
from pcaexact.teach.solution.asked import answers
from pcaexact.teach.solution.confirmations import checks, lagrangian
from pcaexact.teach.solution.covariance import covariance_steps
from pcaexact.teach.solution.directions import direction_steps
from pcaexact.teach.solution.eigenvalues import eigenproblem, polynomial_parts, single_eigenvalue
from pcaexact.teach.solution.restatement import statement
from pcaexact.teach.solution.scores import reconstructions, scores, wants_a_point
from pcaexact.teach.solution.shares import given_eigenvalues, shares
from pcaexact.teach.solution.steps import Drawn, Part, Step, said, step, unless_brief
from pcaexact.teach.solution.summary import summary_steps
from pcaexact.teach.solution.work import Work, if_decided, is_by_hand


def steps_of(w: Work) -> Iterator[Step]:
    if w.by_svd and w.given.order == "ascending" and q.rank(w.m) < w.d:
        cause = "in ascending order it is not plain where the zero singular values stand"
        raise InputError(cause, w.given.place, hint="leave out `order: ascending`")
    yield step("problem", statement(w))
    yield from _by_hand(w) if is_by_hand(w.m) else summary_steps(w)
    if w.questions:
        yield step("answers", answers(w))


def _by_hand(w: Work) -> Iterator[Step]:
    if w.given.kind == "eigenvalues":
        yield step("eigenvalues", [*given_eigenvalues(w), *_about_the_spectrum(w)])
    else:
        yield from covariance_steps(w)
        yield from _eigenproblem(w)
    if w.needs(q.spectrum) and not w.has_closed_forms:
        return
    if w.has_data:
        yield from _singular(w)
    if w.only_factors and w.is_complete:
        return
    has_directions = w.given.kind != "eigenvalues" and w.d > 1
    if w.is_complete and has_directions and w.is_thorough:
        yield step("checks", checks(w))
        yield step("lagrangian", lagrangian(w), i=w.ranked[0])
    # Where the mean is left in, the other choice is the lesson, and it has the telling picture.
    trap = [*notices.centring_trap(w)] if w.is_complete and (w.is_thorough or not w.given.center) else []
    if w.needs(q.share) and (w.has_shares or not w.has_parameters):
        cloud = [unless_brief(Drawn("cloud"))] if w.is_complete and not (w.is_thorough or trap) else []
        yield step("shares", [*shares(w), *cloud])
    if w.is_complete and w.has_long_formulas:
        return
    projects = w.has_data and (w.d > 2 or not w.given.standardize or wants_a_point(w))
    if w.needs(q.score, q.z) and (projects or not w.is_complete):
        yield step("scores", scores(w))
    rebuilds = w.has_data and has_directions and (wants_a_point(w) or (not trap and _stays_rational(w)))
    if w.needs(q.reconstruction) and (rebuilds or not w.is_complete):
        yield step("reconstruction", reconstructions(w))
    yield step("trap" if w.given.center else "trap.other", trap)


def _stays_rational(w: Work) -> bool:
    return w.is_complete and not w.given.standardize and all(isinstance(x, fmpq) for x in q.variances(w.m))


def _about_the_spectrum(w: Work) -> list[Part]:
    return [*if_decided(notices.zero_eigenvalue(w)), *if_decided(notices.negative_eigenvalue(w))]


def _eigenproblem(w: Work) -> Iterator[Step]:
    if not w.needs(q.spectrum, q.charpoly):
        return
    e, solving = eigenproblem(w), w.needs(q.spectrum)
    topic = "squares" if w.by_svd else "eigenvalues"
    if w.d == 1:
        yield step(topic, [*single_eigenvalue(w, e), *_about_the_spectrum(w)])
        return
    parts = [*polynomial_parts(w, e, solving=solving)]
    if solving:
        parts += [*if_decided(notices.shortcut(w, e)), *_about_the_spectrum(w)]
    yield step(topic if solving else "polynomial", parts)
    if not (solving and w.has_closed_forms):
        return
    yield from direction_steps(w, e)
    if w.is_complete and w.is_thorough and not w.by_svd and not w.has_long_formulas:
        yield step("collected", _collected(w))


def _collected(w: Work) -> Iterator[Part]:
    yield unless_brief(said("collected.how"))
    yield svd.factor(w, "V")
    yield svd.factor(w, "Lambda")
    yield Drawn("cloud")


def _singular(w: Work) -> Iterator[Step]:
    if not (w.by_svd or w.questions):
        return
    if w.needs(q.sigma):
        yield step("sigma", svd.singular_values(w))
    if w.needs(q.u):
        yield step("left", svd.left_vectors(w))
    if w.is_complete:
        yield step("factors", [*svd.factors(w), *[Drawn("cloud")] * (w.is_thorough and not w.only_factors)])
    if w.meets:
        yield step("meeting", svd.meeting(w))
