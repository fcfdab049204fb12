"""What several readers say about a file that they cannot use."""

from sheets.wording.errors import SheetsError
from sheets.wording.messages import Wording, msg

SAVE_AGAIN = msg("open it, save it again and use the new copy")
SAVE_A_PART = msg("save the part you want as a file of its own")


def locked(file: Wording) -> SheetsError:
    return SheetsError(
        msg("%(file)s is locked with a password", file=file), msg("save a copy without one")
    )
