"""The toy's tokens in each language. Their vectors are the same in all."""

from sheets.model.toy import VOCABULARY
from sheets.wording.errors import SheetsError
from sheets.wording.language import Language
from sheets.wording.messages import msg, term

_TOKENS = term(
    "the toy's twelve tokens: all different, in this order, with spaces between. The fourth and "
    "fifth are the two pieces of one language's name",
    "I you speak Esper anto the truth French English fluently badly with",
)


def token_names(language: Language) -> dict[str, str]:
    """By their English names."""
    names = language.plain(_TOKENS).split()
    if not len(names) == len(set(names)) == len(VOCABULARY):
        raise SheetsError(
            msg("The catalogue does not give the toy twelve different tokens"), option="lang"
        )
    return dict(zip(VOCABULARY, names, strict=True))
