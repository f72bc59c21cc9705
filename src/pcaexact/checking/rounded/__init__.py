"""Claims about a given whose decimals are themselves rounded, so that the true table is unknown.

A claim passes if one table that rounds to the given satisfies it, with all that passed before: `moving.py`
looks for it. It is wrong if it fails for every such table: `enclosures.py` shows that. Else it is undecided.

    correlation: [[1], [0.63, 1]]     λ_1 = 1.633 passes, with 0.633;  λ_1 = 1.65 is wrong
"""
