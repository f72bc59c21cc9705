"""Tables of numbers, as people type them and as spreadsheets save them.

A CSV file or a workbook is first cut into rows of cells. Then the title, the header, the columns of labels
and any rows of totals or remarks are told from the data, and what is left becomes integers over a common
denominator (`blocks.py`). Whatever is left out gets a note, and what could be read in two ways is refused.

    plot;height;width            a header
    A;1,5;2                      a label, 3/2 and 2
    B;2,5;4
    Mean;2;3                     left out, since the numbers bear its name out
"""
