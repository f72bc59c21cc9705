"""Every limit that a user can meet. `docs/limits.md` explains them, and a test keeps the two alike."""

# Input that is refused: files and tables
FILE_BYTES = 100_000_000  # of a file other than CSV, or of an unpacked workbook
LINE_CHARACTERS = 2_000_000  # in a CSV file
ROWS = 20_000_000
COLUMNS = 500
WORKBOOK_CELLS = 20_000_000  # with the empty ones, which take time but no room in the file
ROUNDED_ENTRIES = 10_000
DENOMINATOR_BITS = 200_000  # that a table's entries have in common
PADDING_BITS = 1_073_741_824  # that it adds to a table: a single `1e-2000` lengthens its whole block
DIRECTIVE_DEPTH = 10  # in MyST
MACRO_DEPTH = 40
MACRO_CHARACTERS = 1_000_000  # that macros add to one formula
DOCUMENT_MACRO_CHARACTERS = 10_000_000

# Input that is refused: formulas
CLAIM_LENGTH = 1_000_000  # characters
DIGITS = 2_000  # in one written number, and in one requested decimal
EXPONENT = 2_000  # of ten in a written number
VALUE_BITS = 200_000  # in the result of a power or of an abbreviation
FORMULA_BITS = 2_000_000  # in all the powers of one formula
POLYNOMIAL_DEGREE = 600
NESTING = 40  # brackets, roots and powers inside one another
NESTED_ROOTS = 12
TREE_DEPTH = 200  # nesting and factors of one product, together

# Input that is refused: exercises and marking
NAME_CHARACTERS = 200
STUDENTS = 100_000  # rows of answers in one run of `grade`
TYPED_ROWS = 200_000  # with titles, comments and rows that nobody filled in
TITLE_ROWS = 50  # in which the header of answers is sought
CLASS_TITLE_ROWS = 10

# Input that is refused: pictures and the page
PAGE_CHARACTERS = 2_000_000  # in a table or a text on the page
PAGE_LINES = 200  # of working on the page
REQUEST_BYTES = 32_000_000

# Work that ends undecided: numbers
PRECISION_BITS = 262_144
ALGEBRA_WORK = 1_500_000_000  # machine words multiplied while proving one equality
ALGEBRA_OPERATIONS = 150_000  # sums, products and roots in the exact forms of one equality
ELIMINATION_WORK = 2_000_000_000  # machine words, for one determinant, inverse or characteristic polynomial
ORTHOGONALIZING_WORK = 2_000_000  # products of entries, for one basis
MATRIX_ENTRIES = 4_000_000  # in a matrix that a formula builds
ROOT_DEGREE = 100  # in `root(p, k)`
WRITTEN_OUT = 50_000  # numbers, names and operations, once sums and free indices are written out

# Statements that stay unread
INPUT_FILES = 1_000  # of a LaTeX document
INPUT_DEPTH = 15
INFERRED_ENTRIES = 2_000_000  # of data whose results are sought
INFERRED_COLUMNS = 200
INFERRED_ROWS = 40  # whose own values are sought
INFERRED_COMPONENTS = 15  # for which single entries of matrices and directions are sought
EXAMPLE_VALUES = 400  # sightings after a given that may belong to it
PRINTED_ENTRIES = 4_000  # of one matrix
INFERRED_CHAIN = 40  # terms
INFERRED_SYMBOLS = 60  # of a derivation

# What is shown in part: reports
DIFFERENCES_SHOWN = 6  # under a claim
QUOTED_CHARACTERS = 200  # of a line that is unread

# What is shown in part: marks and platforms
OVERVIEW_NAME = 32  # characters

# What is shown in part: the page
PAGE_POINTS = 500  # that are drawn
POINTS_DRAGGED = 40
PAGE_ENTRIES = 100  # of a table that is shown above the working
TYPESET_CLAIM = 1_500  # characters
TYPESET_LATEX = 5_000
LINK_CHARACTERS = 8_000
