"""The value of a written-out term in floats, and how far the rounding of its decimals could move it.

The term is worked out many times at once: first as it is spelled, then with each decimal pushed up or
down by half a unit. An array's axes are the value of λ, the trial, and then a matrix's rows and columns.
"""

from functools import reduce
from random import Random
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import NDArray

from pcaexact import limits
from pcaexact.notation.tree import (
    Add,
    Call,
    Div,
    Grid,
    Mul,
    Name,
    Neg,
    Node,
    Number,
    Pow,
    Transpose,
    Tuple,
    names_in,
)
from pcaexact.notation.values import integer

Floats = NDArray[np.float64]
_Trials = NDArray[Any]

_DRAW = Random(0)
_PUSHES = np.array([[0, *_DRAW.choices((-0.5, 0.5), k=31)] for _ in range(97)]).reshape(97, 1, 32, 1, 1)
_POINTS = 8  # enough for a polynomial of degree 6, with one coefficient to spare that must vanish
_LAMBDA = np.exp(2j * np.pi * np.arange(_POINTS) / _POINTS).reshape(-1, 1, 1, 1)
_MATRIX_POWERS = {integer(power): power for power in (-1, 2, 3)}


class Estimate(NamedTuple):
    value: Floats
    """A matrix. With λ in the term, one for each power of λ, from the constant up."""
    radius: Floats

    @property
    def has_lambda(self) -> bool:
        return self.value.ndim == 3


def estimate(node: Node) -> Estimate | None:
    """None for a term that has other names than λ, or no value."""
    names = names_in(node)
    if names - {"lambda"}:
        return None
    try:
        with np.errstate(all="ignore"):
            trials = _value(node, {})
            trials = np.fft.fft(trials, axis=0) / _POINTS if names else trials
    except (ValueError, OverflowError):
        return None
    size = abs(trials).max()
    if not size < 1e100 or abs(trials.imag).max() > 1e-9 * size:
        return None
    value, radius = trials.real[:, 0], abs(trials - trials[:, :1]).max(axis=1)
    if not names:
        return Estimate(value[0], radius[0])
    length = max((k + 1 for k in range(len(value)) if abs(value[k]).max() > 1e-13 * size), default=1)
    return Estimate(value[:length], radius[:length] + 1e-13 * size) if length < _POINTS else None


def _value(node: Node, decimals: dict[Number, int]) -> _Trials:
    parts = [] if isinstance(node, Number) else [_value(child, decimals) for child in node.children()]
    match node:
        case Number(value=value, unit=None):
            return np.full((1, 1, 1, 1), float(value))
        case Number(value=value, unit=unit) if unit is not None:
            push = _PUSHES[decimals.setdefault(node, len(decimals)) % len(_PUSHES)]
            return np.asarray(float(value) + float(unit) * push * (2 if node.cut else 1))
        case Name():
            return _LAMBDA
        case Neg():
            return -parts[0]
        case Transpose():
            return parts[0].swapaxes(2, 3)
        case Add() if len({part.shape[2:] for part in parts}) == 1:
            return reduce(np.add, parts)
        case Mul():
            return _product(*parts)
        case Div() if _is_number(parts[1]):
            return np.asarray(parts[0] / parts[1])
        case Pow() if all(map(_is_number, parts)):
            return np.asarray(parts[0] ** parts[1])
        case Pow(exponent=exponent) if exponent in _MATRIX_POWERS:
            return np.linalg.matrix_power(parts[0], _MATRIX_POWERS[exponent])
        case Tuple() | Grid() if all(map(_is_number, parts)) and len(parts) <= limits.PRINTED_ENTRIES:
            entries = np.concatenate(np.broadcast_arrays(*parts), axis=2)
            return entries.reshape(
                *entries.shape[:2], len(node.rows) if isinstance(node, Grid) else len(parts), -1
            )
        case Call(function):
            return _called(function, parts[0])
    raise ValueError("this has no value in floats")


def _is_number(trials: _Trials) -> bool:
    return trials.shape[2:] == (1, 1)


def _product(left: _Trials, right: _Trials) -> _Trials:
    if _is_number(left) or _is_number(right):
        return np.asarray(left * right)
    is_dot = left.shape[2:] == right.shape[2:] and left.shape[3] == 1
    return np.asarray((left.swapaxes(2, 3) if is_dot else left) @ right)


def _called(function: str, argument: _Trials) -> _Trials:
    height, width = argument.shape[2:]
    if function == "sqrt" and _is_number(argument):
        return np.asarray(np.sqrt(np.maximum(argument.real, np.minimum(argument.real[:, :1], 0))))
    if function in ("det", "bars") and height == width > 1:
        return np.asarray(np.linalg.det(argument)[..., None, None])
    if function in ("bars", "norm") and 1 in (height, width):
        return np.asarray(np.linalg.norm(argument, axis=(2, 3), keepdims=True))
    if function == "trace" and height == width:
        return np.asarray(np.trace(argument, axis1=2, axis2=3)[..., None, None])
    if function == "diag" and width == 1:
        return np.asarray(argument * np.eye(height))
    raise ValueError("this has no value in floats")
