"""The quantities of PCA, each one formula, and the known mistakes as changes to them.

A formula in `quantities.py` asks the model for what it needs, and the model notes what was read. A variation
pins one value or swaps one formula, and works out again only what read it (`engine.py`). So one set of
formulas serves to solve, to turn a sign, to carry a printed value forward, and to make a mistake on purpose.

    wrong = model.swapped({q.origin: lambda m: [0, 0]})        forgets to centre
    q.C(wrong)                                                 is worked out again
    q.mean(wrong)                                              is the one that `model` has
"""
