"""Named formulas, evaluated on demand, and variations of them that share whatever did not change.

Every use of the model is a variation: a choice of sign or an author's printed value pins one value,
and a known mistake or another textbook route swaps one formula.
"""

from __future__ import annotations

from collections.abc import Callable, Hashable, Mapping
from typing import Any, Concatenate, Generic, ParamSpec, TypeVar

P = ParamSpec("P")
T = TypeVar("T")

Key = tuple[Any, ...]
"""A formula followed by its arguments."""


class Formula(Generic[P, T]):
    """A decorator. `define` is the formula as written, for a swap that wants to build on it."""

    def __init__(self, define: Callable[Concatenate[Model, P], T]) -> None:
        self.define = define

    def __call__(self, model: Model, /, *arguments: P.args, **_: P.kwargs) -> T:
        key = (self, *arguments)
        value, reads = model.known.get(key) or model.inherited(key) or model.computed(key)
        model.reads[-1] |= reads
        return value  # type: ignore[return-value]

    def __repr__(self) -> str:
        return self.define.__name__


Swaps = Mapping[Formula[..., Any], Callable[..., Any]]


class _Recording:
    def __init__(self, stack: list[set[Hashable]], apart: bool) -> None:
        self._stack, self._apart = stack, apart

    def __enter__(self) -> set[Hashable]:
        self._stack.append(set())
        return self._stack[-1]

    def __exit__(self, *_: object) -> None:
        reads = self._stack.pop()
        if not self._apart:
            self._stack[-1] |= reads


class Model:
    def __init__(self, pins: Mapping[Key, object], swaps: Swaps, parent: Model | None = None) -> None:
        self._changed: set[Hashable] = {*pins, *swaps}
        self._parent = parent
        self._pins: dict[Key, object] = {**parent._pins, **pins} if parent else dict(pins)
        self._swaps: Swaps = {**parent._swaps, **swaps} if parent else swaps
        self.known: dict[Key, tuple[object, set[Hashable]]] = {}
        self.reads: list[set[Hashable]] = parent.reads if parent else [set()]

    def pinned(self, pins: Mapping[Key, object]) -> Model:
        return Model(pins, {}, self) if pins else self

    def swapped(self, swaps: Swaps) -> Model:
        return Model({}, swaps, self) if swaps else self

    def is_pinned(self, key: Key) -> bool:
        return key in self._pins

    def recording(self, *, apart: bool = False) -> _Recording:
        """Collects every formula and key that is read inside. With `apart`, no outer recording sees them."""
        return _Recording(self.reads, apart)

    def inherited(self, key: Key) -> tuple[object, set[Hashable]] | None:
        parent = self._parent
        entry = parent and (parent.known.get(key) or parent.inherited(key))
        if entry and self._changed.isdisjoint(entry[1]):
            self.known[key] = entry
            return entry
        return None

    def computed(self, key: Key) -> tuple[object, set[Hashable]]:
        formula = key[0]
        reads: set[Hashable] = {formula, key}
        self.reads.append(reads)
        try:
            value = self._pins.get(key)
            if value is None:
                value = self._swaps.get(formula, formula.define)(self, *key[1:])
        finally:
            self.reads.pop()
        # The value also holds in every ancestor up to the last variation that it touched.
        model, entry = self, (value, reads)
        model.known[key] = entry
        while model._parent and model._changed.isdisjoint(reads):
            model = model._parent
            model.known[key] = entry
        return entry
