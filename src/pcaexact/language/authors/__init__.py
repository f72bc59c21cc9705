"""An author's notation beside a given, put into the built-in names before any judge sees it.

`glossary.py` replaces the names that `names:` declares, and those of `customary.py`. `linear_forms.py`,
`variances.py` and `unknowns.py` turn formulas in the variables into formulas in vectors. `unrolling.py`
writes out sums and free indices, since the sizes are known.

    Var(Y_1) = \\sum_j s_{jj} - \\hat λ_2     becomes     v_1ᵀ C v_1 = C[1, 1] + C[2, 2] - λ_2
"""
