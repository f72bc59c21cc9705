"""The derivations of an unmarked text, under the declarations that the text itself states.

`introductions.py` recognizes a shape, a defining equation and the usual hypotheses. `declared_so_far.py`
keeps them, and finds kinds for the remaining letters from the shapes that fit. `formulas.py` makes a claim
of every other link.

    Let X ∈ ℝ^{n×d} and C = XᵀX/n. Then wᵀCw = ‖Xw‖²/n.      is proved with w: vector(d)

Prose may state what no formula does, so a line with a counterexample is only unread. It is wrong if it is
proved with another factor on one of its terms (`rivals.py`): no assumption mends that, unless the term is 0.
"""
