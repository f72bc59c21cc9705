"""Which monomial of an equation is rewritten into the others. Any order is sound; a good one finds proofs."""

from functools import cache

from pcaexact.language.functions import EIG, EIGENVECTORS, INVERSE, LAMBDA_MAX, LAMBDA_MIN, SPREAD
from pcaexact.language.terms import SCALAR, Op
from pcaexact.proof.kernel.polynomials import Algebra, Monomial, Poly
from pcaexact.proof.search.monomials import characters_in, has_own_entries, is_entry, monomial_poly

Rank = tuple[int, int, str, int, list[str], str, int, str]
_HEAVY = 1000


class Ordering:
    """By weight first, so that Cw goes to λw, an inverse to its factors, and the square of a root away."""

    def __init__(self, algebra: Algebra, weights: dict[str, int] | None = None) -> None:
        self._algebra = algebra
        self._weights = weights or {}
        self.rank, self._letters = cache(self._rank), cache(self._letters_of)
        self._is_free = cache(lambda letter: algebra.meaning(letter).op is not Op.ONES)  # XXᵀ goes to 𝟙𝟙ᵀ

    def _rank(self, monomial: Monomial) -> Rank:
        algebra, (scalars, word) = self._algebra, monomial
        letters = word + "".join(map(self._letters, scalars))
        upright = sorted(map(min, letters, algebra.flip(letters)[::-1]), reverse=True)
        weight = sum(map(self._weight, upright)) + sum(map(self._weight, scalars))
        loops = [algebra.loops.get(scalar, "") for scalar in scalars]
        traces = sorted([loop for loop in loops if not algebra.diagonals.isdisjoint(loop)])
        free = sum(map(self._is_free, letters))
        return weight, free, "".join(upright), len(scalars), traces, scalars[::-1], len(word), word

    def _letters_of(self, scalar: str) -> str:
        """Those of a trace. An entry of a diagonal counts as a plain number, so that Λe_j goes to λ_j e_j."""
        return "" if is_entry(self._algebra, scalar) else self._algebra.loops.get(scalar, "")

    def lead(self, poly: Poly) -> Monomial:
        return max(poly.terms, key=self.rank)

    def length(self, monomial: Monomial) -> int:
        rank = self.rank(monomial)
        return len(rank[2]) + rank[3]

    def _weight(self, character: str) -> int:
        if character not in self._weights:
            meaning = self._algebra.meanings.get(character)
            is_scalar = self._algebra.shapes[character] == SCALAR
            if (
                meaning is None
                or meaning.argument is None
                or meaning.op in (Op.SYMBOL, EIGENVECTORS)
                or (meaning.op is SPREAD and has_own_entries(self._algebra, character))
            ):
                weight = (
                    0
                    if is_scalar
                    else 1
                    if character in self._algebra.diagonals or self._algebra.meaning(character).op is Op.AXIS
                    else 2
                )
            elif is_scalar and meaning.op in (INVERSE, LAMBDA_MAX, LAMBDA_MIN):
                weight = 0
            else:
                weight = max(2, 3 * self._heaviest(meaning.argument) - 1) * (_HEAVY if is_scalar else 1)
            is_list = meaning is not None and meaning.op is EIG  # it goes to the diagonal that it equals
            self._weights[character] = weight + 8 * is_list
        return self._weights[character]

    def _heaviest(self, poly: Poly) -> int:
        return max((self.rank(monomial)[0] for monomial in poly.terms), default=0)

    def eliminating(self, poly: Poly) -> tuple[str, "Ordering"] | None:
        """Where the equation gives a declared matrix in terms of others, an order that writes it out."""
        algebra, lead = self._algebra, self.lead(poly)
        if not lead[0] and len(lead[1]) == 1:
            return None
        for monomial in poly.terms:
            if not monomial[0] and len(monomial[1]) == 1:
                letter = characters_in(monomial_poly(algebra, monomial, poly.shape))[0]
                rest = Poly(algebra, poly.shape, {m: c for m, c in poly.terms.items() if m != monomial})
                meaning = algebra.meanings[letter]
                keeps_structure = letter not in algebra.diagonals or rest.is_diagonal
                if meaning.op is Op.SYMBOL and keeps_structure and not self._depends(rest, letter):
                    return letter, Ordering(algebra, self._weights | {letter: self._heaviest(rest) + 1})
        return None

    def _depends(self, poly: Poly, letter: str) -> bool:
        """Also through an inverse: A = A A⁻¹ A defines nothing."""
        for character in characters_in(poly):
            meaning = self._algebra.meanings[character]
            if character == letter or (
                meaning.op is INVERSE and letter in characters_in(meaning.argument or poly)
            ):
                return True
        return False
