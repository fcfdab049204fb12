"""What an interface calls the options and commands that a message mentions."""

from dataclasses import dataclass

from sheets.wording.messages import Command, Message, Setting, Wording
from sheets.wording.voice import Naming, Sayable, Voice


class Terms:
    """The command line's. The page and the batch have their own."""

    def offers(self, thing: Setting | Command) -> bool:
        """A remedy that needs something which is not on offer is left unsaid."""
        return True

    def name(self, thing: Setting | Command) -> Wording:
        return thing.as_typed


@dataclass(frozen=True)
class InTerms(Sayable):
    """A message that keeps these terms, whichever interface says it."""

    message: Message
    terms: Terms

    def said_by(self, voice: Voice, naming: Naming) -> str:
        return voice.say(self.message, self.terms.name)


FLAGS = Terms()
