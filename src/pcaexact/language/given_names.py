"""The names that a `given` brings, with their shapes. `model/names.py` has their values.

A size is a number, or `n`, `d`, `thin` for the lesser of those two, or `rank`.
"""

from pcaexact.language.terms import SCALAR, Shape

WHOLES: dict[str, Shape] = {
    **dict.fromkeys(("n", "d", "charpoly", "pca_slope", "ols_slope"), SCALAR),
    **dict.fromkeys(("mean", "std", "eigenvalues", "EVR", "cumEVR"), ("d", 1)),
    **dict.fromkeys(("C", "Lambda", "V", "loadings", "covariance", "correlation"), ("d", "d")),
    **dict.fromkeys(("X", "Xc", "Z"), ("n", "d")),
    "U": ("n", "thin"),
    "Sigma": ("thin", "d"),
    "whitened": ("n", "rank"),
}
OTHER_SHAPES: dict[str, list[Shape]] = {
    "U": [("n", "n"), ("n", "rank")],
    "Sigma": [("n", "d"), ("thin", "thin"), ("rank", "rank")],
    "V": [("d", "rank"), ("d", "thin")],
}
"""A printed factor of the SVD may be full, thin, or reduced to the rank."""

FAMILIES: dict[str, Shape] = {
    **dict.fromkeys(("lambda", "sigma", "EVR", "cumEVR"), SCALAR),
    **dict.fromkeys(("v", "loading"), ("d", 1)),
    **dict.fromkeys(("u", "z"), ("n", 1)),
}
"""Names that take a component's number as a subscript."""
COLUMNS = {"V": "v", "U": "u", "Z": "z", "whitened": "z", "loadings": "loading"}
"""The matrices that have one column for each component, with the family of those columns."""

_POINT: Shape = ("d", 1)
FUNCTIONS: dict[str, tuple[Shape, ...]] = {
    "components": (SCALAR, SCALAR),
    "loss": (SCALAR, SCALAR),
    "communalities": (SCALAR, _POINT),
    "variance": (_POINT, SCALAR),
    "score": (_POINT, SCALAR, SCALAR),
    "reconstruct": (_POINT, SCALAR, _POINT),
    "residual": (_POINT, SCALAR, _POINT),
}
"""The shapes of the arguments, and last that of the value."""

YIELDING = frozenset({"loadings", "covariance", "correlation"})
"""No worked solution uses these, so `let` may give them another meaning."""
SYNONYMS = {"mu": "mean", "X_c": "Xc", "x\u0304": "mean", "X\u0304": "mean"}
SIGNED = frozenset({*COLUMNS, "v", "u", "z", "loading", "score"})
"""What changes when a direction is turned round."""
CHOSEN = SIGNED | {"reconstruct", "residual", "pca_slope", "communalities"}
"""What changes with the signs, or with the basis of a repeated eigenvalue."""
SCALE_FREE = frozenset(
    {"V", "v", "U", "u", "Z", "z", "Sigma", "sigma", "EVR", "cumEVR", "score", "reconstruct", "residual"}
)
"""What is worked out from C, and is the same whatever C is divided by."""


def numbered(name: str) -> tuple[str, int] | None:
    """`v_2` as its family and its component."""
    family, _, number = name.rpartition("_")
    return (family, int(number)) if number.isdecimal() and family in FAMILIES else None
