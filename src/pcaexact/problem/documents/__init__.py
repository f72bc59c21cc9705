"""Markdown, LaTeX and Jupyter files, read for the formulas that their readers see.

Each format has a reader that gives a `Page`: the visible text, in which every line keeps its place in the
file. `maths.py` cuts that into prose, formulas and code. `comments.py` then follows the `pcaexact` comments,
which declare a given and opt formulas in. What no comment covers goes on to `inference/`.
"""
