"""What tags add to the time of a whole process for 1,200 people.

python benchmarks/tagging.py BOOK.txt
"""

import sys
import tempfile

from timing import SHEETS, in_turn

# The same program, with every page painted as if it were all decoration.
_UNTAGGED = """
from sheets.__main__ import main
from sheets.page.pdf import painter
painter.Structure.of = lambda self, contents: (contents, [])
painter.with_structure = lambda data, pdf, pages: data
main()
"""

with tempfile.TemporaryDirectory() as scratch:
    make = ["make", sys.argv[1], "--people", 1200, "--only", "sheets,guide", "--out", scratch]
    tagged, untagged = in_turn(41, [*SHEETS, *make], [sys.executable, "-c", _UNTAGGED, *make])
    added = tagged.ratio_to(untagged) - 1
    print(f"{tagged.seconds:.2f} s with tags, {untagged.seconds:.2f} s without: {added:+.1%}")
