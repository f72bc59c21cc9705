"""The normal form: polynomials over Q in matrices that do not commute and scalars that do.

Every matrix, its transpose, and every scalar is one character. A monomial is a sorted string of scalars
with a word of matrices, and the empty word is the identity. A stretch of a word that is 1×1 is cut out and
becomes a scalar, as does a trace; both are stored as the least rotation of the word or of its transpose.
"""

from __future__ import annotations

from collections.abc import Hashable, Iterable, Mapping
from dataclasses import dataclass
from typing import Final

from flint import fmpq

from pcaexact import limits
from pcaexact.errors import Undecided
from pcaexact.language.sizes import at_most, coefficients, indices_of, is_evident, names_of
from pcaexact.language.terms import SCALAR, Function, Op, Shape, Size

Monomial = tuple[str, str]
ONE = fmpq(1)


class OutOfSteps(Undecided):
    pass


@dataclass(frozen=True, slots=True)
class Meaning:
    """What a character stands for: a symbol, or a function of a polynomial."""

    op: Op | Function
    argument: Poly | None = None
    label: Hashable = None
    at: tuple[Size, ...] = ()
    """The indices and sizes that it depends on, beside those in its argument."""


class Algebra:
    """The characters of one derivation, and the count of steps that bounds all work on them."""

    def __init__(self) -> None:
        self.shapes: dict[str, Shape] = {}
        self.meanings: dict[str, Meaning] = {}
        self.loops: dict[str, str] = {}
        """The scalars that are traces, each with its word."""
        self.diagonals: set[str] = set()
        self.straight: set[str] = set()
        """The letters that are zero off the main diagonal: the diagonal ones, and some oblong ones."""
        self.indices: dict[str, frozenset[str]] = {}
        """Those that each character depends on."""
        self.steps_left = 0
        self._flipped: dict[int, str] = {}
        self._characters: dict[Hashable, str] = {}
        self._joined: dict[tuple[str, str], Monomial] = {}

    def spend(self, steps: int) -> None:
        if steps > self.steps_left:
            raise OutOfSteps("written out, this has too many terms")
        self.steps_left -= steps

    def _fresh(self, shape: Shape, indices: frozenset[str]) -> str:
        character = chr(ord("A") + len(self.shapes))
        self.shapes[character], self.indices[character] = shape, indices
        return character

    def named(
        self, meaning: Meaning, shape: Shape, *, symmetric: bool = False, diagonal: bool = False
    ) -> Poly:
        """The one character with this meaning and shape."""
        if (meaning, shape) not in self._characters:
            inner = frozenset[str]() if meaning.argument is None else meaning.argument.indices
            inner -= {meaning.label} if meaning.op is Op.OVER else set()
            indices = inner | indices_of(*meaning.at, *shape)
            character = self._characters[meaning, shape] = self._fresh(shape, indices)
            self.meanings[character] = meaning
            flipped = (
                character if symmetric or diagonal or shape == SCALAR else self._fresh(shape[::-1], indices)
            )
            self._flipped |= {ord(character): flipped, ord(flipped): character}
            if diagonal:
                self.diagonals.add(character)
                self.straight.add(character)
        return self.of(self._characters[meaning, shape])

    def of(self, character: str) -> Poly:
        shape = self.shapes[character]
        return Poly(self, shape, {(character, "") if shape == SCALAR else ("", character): ONE})

    def number(self, value: fmpq | int, size: Size = 1) -> Poly:
        """A multiple of the identity."""
        return Poly(self, (size, size), {("", ""): fmpq(value)} if value else {})

    def size(self, size: Size) -> Poly:
        """A count of rows, or an exponent. So that it is always one, a size below 1 is read as 1."""
        if isinstance(size, int):
            return self.number(max(size, 1))
        if size not in names_of(size) and is_evident(at_most(1, size)):
            return self.whole(size)
        return self.named(Meaning(Op.SIZE, label=size, at=(size,)), SCALAR)

    def whole(self, value: Size) -> Poly:
        """The whole number itself."""
        result = self.number(0)
        for name, c in coefficients(value).items():
            index = indices_of(name) and self.named(Meaning(Op.VARIABLE, at=(name,)), SCALAR)
            result += (index or self.size(name or 1)).times(c)
        return result

    def meaning(self, letter: str) -> Meaning:
        """Of a letter, or of the one that it is the transpose of."""
        return self.meanings.get(letter) or self.meanings[self.flip(letter)]

    def flip(self, word: str) -> str:
        return word[::-1].translate(self._flipped)

    def is_straight(self, word: str) -> bool:
        """Whether it is zero off the main diagonal, as its letters are, or as e_j e_jᵀ is."""
        rest = [letter for letter in word if letter not in self.straight]
        is_axis = len(rest) == 2 and self.flip(rest[0]) == rest[1] and self.meaning(rest[0]).op is Op.AXIS
        return not rest or (is_axis and rest[0] in self.meanings and "".join(rest) in word)

    def waist(self, word: str) -> int | None:
        """The place in a word, ends included, where the size is 1. A monomial's word has at most one."""
        if word and self.shapes[word[0]][0] == 1:
            return 0
        return next((at for at, letter in enumerate(word, 1) if self.shapes[letter][1] == 1), None)

    def loop(self, word: str) -> str:
        """The scalar that is the trace of a square word."""
        if word not in self._characters:
            self.spend(len(word))
            turns = (w[at:] + w[:at] for w in (word, self.flip(word)) for at in range(len(w)))
            least = min(turns, key=lambda turn: (self.shapes[turn[0]][0] != 1, turn))
            if least not in self._characters:
                self._characters[least] = self._fresh(
                    SCALAR, frozenset().union(*map(self.indices.__getitem__, least))
                )
                self.loops[self._characters[least]] = least
            self._characters[word] = self._characters[least]
        return self._characters[word]

    def join(self, left: str, right: str) -> Monomial:
        """The product of two words that are not empty, with what lies between their waists cut out."""
        if (known := self._joined.get((left, right))) is None:
            self.spend((len(left) + len(right)) // 8)
            start, end = self.waist(left), self.waist(right)
            if start is None or end is None or not (closed := left[start:] + right[:end]):
                known = "", left + right
            else:
                known = self.loop(closed), left[:start] + right[end:]
            self._joined[left, right] = known
        return known


class Poly:
    """A sum of monomials with rational coefficients. It never changes once made."""

    __slots__ = ("algebra", "shape", "terms")

    def __init__(self, algebra: Algebra, shape: Shape, terms: Mapping[Monomial, fmpq]) -> None:
        self.algebra: Final = algebra
        self.shape: Final = shape
        self.terms: Final = terms

    def is_like(self, other: Poly) -> bool:
        """Whether the two can be added. A character means nothing in another algebra."""
        return self.shape == other.shape and self.algebra is other.algebra

    def __eq__(self, other: object) -> bool:
        return isinstance(other, Poly) and self.is_like(other) and self.terms == other.terms

    def __hash__(self) -> int:
        return hash(frozenset(self.terms))

    def __bool__(self) -> bool:
        return bool(self.terms)

    @property
    def is_scalar(self) -> bool:
        return self.shape == SCALAR

    @property
    def is_square(self) -> bool:
        return self.shape[0] == self.shape[1]

    @property
    def is_diagonal(self) -> bool:
        return self.is_square and all(self.algebra.is_straight(word) for _, word in self.terms)

    @property
    def indices(self) -> frozenset[str]:
        characters = {c for scalars, word in self.terms for c in scalars + word}
        return indices_of(*self.shape).union(*map(self.algebra.indices.__getitem__, characters))

    @property
    def constant(self) -> fmpq | None:
        """The number of which this is a multiple of the identity, if there is one."""
        return self.terms.get(("", ""), fmpq(0)) if self.terms.keys() <= {("", "")} else None

    def collected(self, shape: Shape, terms: Iterable[tuple[Monomial, fmpq]]) -> Poly:
        sums: dict[Monomial, fmpq] = {}
        for monomial, coefficient in terms:
            sums[monomial] = sums[monomial] + coefficient if monomial in sums else coefficient
        return Poly(self.algebra, shape, {monomial: c for monomial, c in sums.items() if c})

    def __add__(self, other: Poly) -> Poly:
        if not self.is_like(other):
            raise TypeError("the shapes of a sum differ")
        self.algebra.spend(1 + (len(self.terms) + len(other.terms)) // 4)
        return self.collected(self.shape, [*self.terms.items(), *other.terms.items()])

    def times(self, factor: fmpq | int) -> Poly:
        return Poly(
            self.algebra, self.shape, {m: c * factor for m, c in self.terms.items()} if factor else {}
        )

    def __neg__(self) -> Poly:
        return self.times(-1)

    def __sub__(self, other: Poly) -> Poly:
        return self + -other

    def __mul__(self, other: Poly) -> Poly:
        """A scalar scales; all else is a matrix product."""
        if self.algebra is not other.algebra:
            raise TypeError("the factors belong to different derivations")
        if SCALAR in (self.shape, other.shape):
            shape = other.shape if self.shape == SCALAR else self.shape
        elif self.shape[1] == other.shape[0]:
            shape = (self.shape[0], other.shape[1])
        else:
            raise TypeError("the shapes of a product do not fit")
        self.algebra.spend(1 + len(self.terms) * len(other.terms))
        sums: dict[Monomial, fmpq] = {}
        for (scalars, word), a in self.terms.items():
            for (more, other_word), b in other.terms.items():
                cut, joined = (
                    self.algebra.join(word, other_word) if word and other_word else ("", word + other_word)
                )
                key = "".join(sorted(scalars + more + cut)) if scalars or cut else more, joined
                sums[key] = sums[key] + a * b if key in sums else a * b
                if len(scalars) + len(more) + len(joined) > limits.LINK_DEGREE:
                    raise OutOfSteps(f"written out, this has a degree above {limits.LINK_DEGREE}")
        has_met = len(sums) < len(self.terms) * len(other.terms)
        return Poly(self.algebra, shape, {key: c for key, c in sums.items() if c} if has_met else sums)

    def __pow__(self, exponent: int) -> Poly:
        if exponent < 2:
            return self if exponent else self.algebra.number(1, self.shape[0])
        half = self ** (exponent // 2)
        return half * half * self if exponent % 2 else half * half

    @property
    def T(self) -> Poly:
        flip = self.algebra.flip
        return Poly(
            self.algebra, self.shape[::-1], {(s, flip(word)): c for (s, word), c in self.terms.items()}
        )

    def trace(self) -> Poly:
        if not self.is_square:
            raise TypeError("the trace of an oblong matrix")
        if self.is_scalar:
            return self
        loop, terms = self.algebra.loop, self.terms.items()
        closed = [(("".join(sorted(scalars + loop(word))), ""), c) for (scalars, word), c in terms if word]
        multiples = self.collected(SCALAR, [(monomial, c) for monomial, c in terms if not monomial[1]])
        traces = self.collected(SCALAR, closed)
        return traces + multiples * self.algebra.size(self.shape[0]) if multiples else traces

    def inner(self, other: Poly) -> Poly:
        return (self.T * other).trace()
