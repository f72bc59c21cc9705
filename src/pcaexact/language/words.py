"""Parsing with the words of the language, and those that a problem declares."""

from collections.abc import Iterable, Mapping
from functools import lru_cache

from pcaexact.language import given_names
from pcaexact.language.functions import NOTATION
from pcaexact.notation.parser import STATEMENTS, claim_from, expression_from
from pcaexact.notation.tree import Claim, Node
from pcaexact.notation.vocabulary import INDEX_LETTERS, Syntax, Vocabulary

_ONLY_AS_SIGNS = ("bars", "norm_2")
_IN_DERIVATIONS = {"row": Syntax(2), "column": Syntax(2), "ln": Syntax(reaches=True)}
_MOMENTS = {
    "E": Syntax(takes_square=True),
    "Var": Syntax(takes_square=True),
    "Cov": Syntax(2, optional=1, takes_square=True),
}
_SYNONYMS = {"log": "ln", "var": "Var", "cov": "Cov"}
_NEEDS_GIVEN = "it exists where there is a `given`; or declare it under `let`"
_LONGEST_REMEMBERED = 200
"""In characters. A batch asks the same things again and again, and a class gives the same answers."""


def vocabulary(declared: Iterable[str] = (), *, pca: bool = True) -> Vocabulary:
    """With these canonical names, which win over all others; `pca` adds those that a `given` brings."""
    return _vocabulary(frozenset(declared), pca)


@lru_cache(maxsize=64)
def _vocabulary(declared: frozenset[str], pca: bool) -> Vocabulary:
    functions = {name: row.syntax for name, row in NOTATION.items() if name not in _ONLY_AS_SIGNS}
    functions |= dict.fromkeys(STATEMENTS, Syntax())
    if pca:
        functions |= {name: Syntax(len(shapes) - 1) for name, shapes in given_names.FUNCTIONS.items()}
    names = {*functions, "I", "lambda", *declared, *(given_names.WHOLES if pca else ())}
    synonyms = {word: name for name, row in NOTATION.items() for word in row.synonyms} | given_names.SYNONYMS
    meanings = {word: name for word, name in synonyms.items() if name in names} | {
        name: name for name in names
    }
    elsewhere = () if pca else (*given_names.WHOLES, *given_names.FAMILIES, *given_names.FUNCTIONS)
    return Vocabulary(
        meanings,
        {name: syntax for name, syntax in functions.items() if name not in declared},
        given_names.FAMILIES if pca else (),
        dict.fromkeys(elsewhere, _NEEDS_GIVEN),
    )


def derivation_words(
    declared: Iterable[str],
    functions: Mapping[str, int],
    families: Iterable[str],
    indices: Iterable[str],
    *,
    has_moments: bool,
) -> Vocabulary:
    """`functions` are the declared ones, each with its number of parameters."""
    plain = vocabulary(declared := frozenset(declared), pca=False)
    added = {
        name: syntax
        for name, syntax in (_IN_DERIVATIONS | _MOMENTS if has_moments else _IN_DERIVATIONS).items()
        if name not in declared
    }
    synonyms = {word: name for word, name in _SYNONYMS.items() if name in added}
    hints = {} if has_moments else dict.fromkeys(_MOMENTS, "declare something random, as in `x: random(d)`")
    return Vocabulary(
        {"and": "and", **synonyms, **{name: name for name in added}, **plain.words},
        {
            **plain.functions,
            **added,
            **{name: Syntax(count, may_stand_alone=True) for name, count in functions.items()},
        },
        {*families, "delta"},
        {**plain.hints, **hints},
        INDEX_LETTERS.union("pqrst", indices),
    )


def parse_claim(text: str, words: Vocabulary | None = None) -> Claim:
    return (_claim if len(text) <= _LONGEST_REMEMBERED else _claim.__wrapped__)(text, words or vocabulary())


def parse_expression(text: str, words: Vocabulary | None = None) -> Node:
    parse = _expression if len(text) <= _LONGEST_REMEMBERED else _expression.__wrapped__
    return parse(text, words or vocabulary())


@lru_cache(maxsize=256)
def _claim(text: str, words: Vocabulary) -> Claim:
    return words.claim(claim_from(text, words))


@lru_cache(maxsize=1024)
def _expression(text: str, words: Vocabulary) -> Node:
    return words.expression(expression_from(text, words))
