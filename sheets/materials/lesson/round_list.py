"""The rounds, by name. Each has a module in model/rounds/ and a template in templates/rounds/."""

from typing import NamedTuple

from sheets.wording.messages import Message, msg, term


class Round(NamedTuple):
    """`story` is a bundled one that shows it, for a teacher whose own text cannot."""

    label: Message
    question: Message
    minutes: int = 10
    story: Message = term("the file name of a story of ours that suits most rounds", "goat-post")
    deals_again: bool = False  # a second sheet for everyone


ROUNDS = {
    "temperature": Round(
        term("a round", "Temperature"), msg("Why is it sometimes dull and sometimes wild?")
    ),
    "context": Round(
        term("a round", "Context"),
        msg("Why does a chatbot make more sense than we did?"),
        deals_again=True,
    ),
    "made-up": Round(term("a round", "Made up"), msg("Why does it make things up?"), 5),
    "bias": Round(
        term("a round", "Bias"),
        msg("Whose words does it use?"),
        story=term("the file name of a story of ours that shows bias", "fair-day"),
    ),
    "fine-tuning": Round(term("a round", "Fine-tuning"), msg("How does it learn to answer?")),
    "feedback": Round(term("a round", "Feedback"), msg("Why is it so agreeable?")),
    "tools": Round(term("a round", "Tools"), msg("How can it know the time?"), 5),
    "alike": Round(
        term("a round", "Alike"),
        msg("How can it say what it never saw?"),
        5,
        term("the file name of a story of ours that suits the Alike round", "kitchen-dragon"),
    ),
    "echo": Round(term("a round", "Echo"), msg("What if it learns from its own writing?")),
    "pieces": Round(term("a round", "Pieces"), msg("Why can’t it count letters?")),
}
