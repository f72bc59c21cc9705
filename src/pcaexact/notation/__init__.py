"""What authors write: the syntax tree, its parser and its printer.

LaTeX, Unicode and plain text become one stream of tokens, so there is one grammar. `styling.py` drops what
only affects the look, `tokens.py` cuts runs of letters into the words that the problem knows, and `parser.py`
builds the tree. The tree keeps each number's spelling, since `2.50` and `2.5` may round differently.

    \\frac{1}{\\sqrt5} Cv_1       1/√5 C v₁       1/sqrt(5)*C*v_1        all parse to the same tree

What a name means, and whether shapes fit, is left to `language/`.
"""
