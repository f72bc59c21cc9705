"""From a problem to a verdict on each of its claims.

`problems.py` picks the judge that suits the problem: `numeric/` for a given of numbers, `rounded/` for one
that is itself rounded, `parametric/` for symbols of a fixed size, and `proof/` for those of any size. A judge
takes the claims in the author's order, since an earlier one may choose a sign or be used in a proof.

Only a claim that has failed goes to `diagnosis/`, which tells why. Beside `covariance: [[5, 2], [2, 2]]`:

    λ_1 = 7              wrong: the value is 6
    EVR_1 = 7/8          carried: it follows from the 7 above
"""
