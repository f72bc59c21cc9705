"""Problems as users hand them in: YAML, tables, documents and Python values.

Each reader ends in the same `Problem` (`statement.py`). Its formulas are still text, each with its file and
line, so that a later error can point there. Its numbers are exact: `0.1` is 1/10, and never the float.

    given: {data: heights.csv}       `yaml/` reads the keys, and `tables/` the file
    claims: [λ_1 ≈ 4.2]              a `Line`, which `notation/` parses later
"""
