"""The one exception that users are meant to see."""


class SheetsError(Exception):
    """Bad input, told in one plain sentence that names the cause and the remedy.

    `option` is the option at fault ("text" for the text itself), so that a form can show the
    message beside its field.
    """

    def __init__(self, message: str, option: str = "text") -> None:
        super().__init__(message)
        self.option = option
