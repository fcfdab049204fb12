"""Upper bounds on a job, set well above real use. docs/limits.md lists them for users."""

FILE_BYTES = 50_000_000
UNPACKED_BYTES = 200_000_000
MARKUP_BYTES = 40_000_000
CHARACTERS = 10_000_000
LINES = 500_000
NESTING = 20_000  # of a web page's elements; parsing is quadratic in it
TABLE_ROWS = 10_000
TABLE_COLUMNS = 100
PEOPLE = 20_000
CLASS = 30  # the head count when none is given
PAIRS_A_SHEET = 72  # more is too slow to search
PAGES = 20_000
LEDGER_TOKENS = 250_000
WORD_LENGTH = 200
LINE_TOKENS = 200  # a line to tally or a sentence to trace
TEXTS = 26
WEIGHT = 1_000_000
WEIGHT_ROWS = 2_000
ANSWERS = 10
QUESTION_WORDS = 30
WEB_UPLOAD_BYTES = 20_000_000
WEB_CLASSES = 100
WEB_COUNT = 2_000  # people, tables or copies
