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
YAML_DEPTH = 20
ALIASED_CHARACTERS = 1_000_000  # that aliases repeat in one file, all together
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
EXERCISES = 10_000  # in a batch, and students in a class list
NAME_CHARACTERS = 200
QUESTIONS = 100
LETTERED = 26  # parts, options and versions, each of which needs a letter
TEMPLATE_ROWS = 200
TEMPLATE_COLUMNS = 5
TEMPLATE_EIGENVALUES = 12
TEMPLATE_ENTRY = 1_000_000
ORDERED_LINES = 12
SPACE_LINES = 25  # left for handwriting
CANVAS_TEXT = 16_384  # characters; Canvas imports a longer question, but cannot save it again
STACK_SIGNS = 6
STUDENTS = 100_000  # rows of answers in one run of `grade`
TYPED_ROWS = 200_000  # with titles, comments and rows that nobody filled in
TITLE_ROWS = 50  # in which the header of answers is sought
CLASS_TITLE_ROWS = 10

# Input that is refused: pictures and the page
GROUPS = 20  # in a legend
DRAWN_EXPONENT = 100  # of ten: a variance beyond it has no place on floating-point axes
PAGE_CHARACTERS = 2_000_000  # in a table or a text on the page
PAGE_LINES = 200  # of working on the page
REQUEST_BYTES = 32_000_000

# Work that ends undecided: numbers
PRECISION_BITS = 262_144
ALGEBRA_WORK = 1_500_000_000  # machine words multiplied while proving one equality
ALGEBRA_OPERATIONS = 150_000  # sums, products and roots in the exact forms of one equality
ELIMINATION_WORK = 2_000_000_000  # machine words, for one determinant, inverse or characteristic polynomial
IRRATIONAL_ROWS = 30  # of such a matrix, where an entry is irrational
ORTHOGONALIZING_WORK = 2_000_000  # products of entries, for one basis
MATRIX_ENTRIES = 4_000_000  # in a matrix that a formula builds
ROOT_DEGREE = 100  # in `root(p, k)`
DIFFERENTIATED_POWER = 50  # of a matrix
WRITTEN_OUT = 50_000  # numbers, names and operations, once sums and free indices are written out
OPEN_SIGNS = 6  # of which all combinations are tried
ROUNDED_SIGNS = 8
ENTRIES_MOVED = 100  # of a `rounded` given, to fit a claim

# Work that ends undecided: parameters
PARAMETERS = 64  # entries of all symbols together
SYMBOLIC_ROWS = 5  # of a matrix whose eigenvalues have no closed form
CASE_RUNS = 250  # of one claim or expression, over all its cases
CASE_ROOTS = 14
IRRATIONAL_CONSTANTS = 40
PARAMETRIC_TERMS = 4_000  # in one polynomial
PARAMETRIC_DEGREE = 120
PARAMETRIC_WORK = 20_000_000  # products of two terms in one claim; other steps are charged in that unit
CELLS = 1_000  # of one decomposition
IRRATIONAL_CELLS = 200
FORM_ENTRIES = 16  # of the vector in a quadratic form

# Work that ends undecided: derivations
FIRST_STEPS = 15_000  # of proof for one link
FURTHER_STEPS = 150_000
LAST_STEPS = 400_000
OPTIMUM_STEPS = 100_000  # for each thing that must hold of it
SETUP_STEPS = 200_000  # for writing out one assumption or one goal
LINK_DEGREE = 256
TERM_DEPTH = 250  # with abbreviations written out
TERM_GROWTH = 20_000  # the degree of a term, with each byte of a number counted as one
INSTANCE_ENTRIES = 250_000  # in one matrix
INSTANCE_ROWS = 30  # of a full matrix whose eigenvalues, determinant or inverse is worked out
INSTANCE_TERMS = 2_000  # in one sum
SIZE_BY_ENTRIES = 4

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

# Answers that are left to the teacher
ANSWER_CHARACTERS = 5_000
PROOF_ANSWER_CHARACTERS = 500
ANSWER_LINKS = 8
ANSWER_ROOTS = 8  # in one number
ANSWER_DEGREE = 32

# What is shown in part: reports
DIFFERENCES_SHOWN = 6  # under a claim
DIFFERENCES_KEPT = 50  # in a finding
TRUE_ENTRIES = 400  # of the true value under a claim
QUOTED_CHARACTERS = 200  # of a line that is unread
JSON_LINE = 500  # characters of the line behind an inferred claim
READABLE_DEGREE = 16  # of an exact form that is printed unasked
READABLE_NUMBER = 200  # characters
READABLE_ENTRIES = 5_000
PRINTED_DEGREE = 400  # of any exact form
DISPLAYED_ENTRIES = 400  # of a quantity in Python
MISTAKE_PAIRS = 150
MISTAKE_COLUMNS = 200  # for which mistakes that change `C` are tried

# What is shown in part: solutions and pictures
ROWS_WRITTEN_OUT = 12
ROWS_BY_HAND = 40
ANY_COLUMNS_BY_HAND = 4
COLUMNS_BY_HAND = 6  # where every eigenvalue is rational or a surd
LISTED_COLUMNS = 40  # in a summary
LISTED_COMPONENTS = 15
LISTED_DIRECTIONS = 3
ANSWER_ENTRIES = 1_000  # in a solution
INLINE_CELLS = 20_000  # of a CSV file that is copied into a problem file
POINTS_DRAWN = 5_000  # of more, a fixed random choice is drawn; all count in the PCA
RESIDUALS_DRAWN = 60
BARS_DRAWN = 64

# What is shown in part: marks and platforms
STEP_ROWS = 12  # of a missed step in feedback
STEP_COLUMNS = 4
OVERVIEW_NAME = 32  # characters
RIGHT_ORDERS = 200  # that a platform lists
CANVAS_FEEDBACK = 5_120  # characters

# What is shown in part: the page
PAGE_POINTS = 500  # that are drawn
POINTS_DRAGGED = 40
PAGE_ENTRIES = 100  # of a table that is shown above the working
TYPESET_CLAIM = 1_500  # characters
TYPESET_LATEX = 5_000
LINK_CHARACTERS = 8_000
