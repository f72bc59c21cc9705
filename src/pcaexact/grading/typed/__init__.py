"""What a student typed in one cell, as the values that it states.

`keyboard.py` and `prose.py` respell the text in the notation, `labelled.py` puts named entries in their
places, and `layouts.py` finds a vector or a matrix in a loose list. Where there are several readings, the
shape of the right answer chooses one. Its value never does, so no reading can turn a wrong answer into a
right one.

    smallest is 2 and largest is 12     №2 = 2, №1 = 12     (12, 2)
"""
