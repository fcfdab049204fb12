"""The one exception that users are meant to see."""

from collections.abc import Iterator
from functools import partial

from sheets.wording.messages import Command, Message, Series, Setting, joined, term
from sheets.wording.terms import FLAGS, Terms

_NEXT_REMEDY = term("one remedy after another", "%(first)s, %(second)s")
_LAST_REMEDY = term("the last remedy", "%(first)s, or %(second)s")


class SheetsError(Exception):
    """Bad input: its cause, and the remedies, any one of which would do.

    `option` is the option at fault ("text" for the text itself), so that a form can show the
    message beside its field. One that sums up several faults has a sentence for each in `details`.

    >>> from sheets.wording.messages import msg
    >>> raise SheetsError(msg("No room"), msg("move"), msg("add %(flag)s", flag=Setting("force")))
    Traceback (most recent call last):
    sheets.wording.errors.SheetsError: No room: move, or add --force.
    """

    details: tuple[Message, ...] = ()

    def __init__(self, cause: Message, *remedies: Message, option: str = "text") -> None:
        super().__init__(cause, *remedies)
        self.cause, self.remedies, self.option = cause, remedies, option

    def __reduce__(self) -> tuple[object, ...]:
        return partial(SheetsError, option=self.option), self.args

    def __str__(self) -> str:
        return str(self.sentence())

    def sentence(self, terms: Terms = FLAGS) -> Message:
        """With the remedies that an interface offers."""
        remedies = offered(self.remedies, terms)
        if not remedies:
            return term("an error", "%(cause)s.", cause=self.cause)
        any_of = joined(remedies, _NEXT_REMEDY, _LAST_REMEDY)
        return term("an error", "%(cause)s: %(remedies)s.", cause=self.cause, remedies=any_of)


def offered(messages: tuple[Message, ...], terms: Terms) -> list[Message]:
    return [each for each in messages if all(map(terms.offers, mentioned(each)))]


def mentioned(what: object) -> Iterator[Setting | Command]:
    match what:
        case Setting() | Command():
            yield what
        case Message(values=values):
            for value in values.values():
                yield from mentioned(value)
        case Series(items):
            for item in items:
                yield from mentioned(item)
