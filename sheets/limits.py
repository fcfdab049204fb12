"""Upper bounds on a job, set well above real use. docs/limits.md lists them for users."""

FILE_BYTES = 50_000_000
PEOPLE = 20_000
PAGES = 20_000
WORD_LENGTH = 200
