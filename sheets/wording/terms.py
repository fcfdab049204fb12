"""What an interface calls the options and commands that a message mentions."""

from sheets.wording.messages import Command, Setting, Wording


class Terms:
    """The command line's. The page and the batch have their own."""

    def offers(self, thing: Setting | Command) -> bool:
        """A remedy that needs something which is not on offer is left unsaid."""
        return True

    def name(self, thing: Setting | Command) -> Wording:
        if isinstance(thing, Command):
            return f'"sheets {thing.name}"'
        flag = "--" + thing.name.replace("_", "-")
        return flag if thing.value is None or thing.value is True else f"{flag} {thing.value}"


FLAGS = Terms()
