"""Writes sheets/locales/messages.pot, the list of everything that a language translates."""

from io import BytesIO
from pathlib import Path

from babel.messages.catalog import Catalog
from babel.messages.extract import extract_from_dir
from babel.messages.pofile import write_po

PACKAGE = Path(__file__).parents[1] / "sheets"
TEMPLATE = PACKAGE / "locales" / "messages.pot"

_READERS = [("**.py", "python"), ("templates/**.xml", "jinja2"), ("templates/**.html", "jinja2")]
_JINJA = {"trimmed": "true", "newstyle_gettext": "true", "silent": "false"}
# Each function's arguments that hold English. "c" marks a context.
_FUNCTIONS = {
    **dict.fromkeys(("msg", "_", "gettext")),
    **dict.fromkeys(("plural", "ngettext"), (1, 2)),
    **dict.fromkeys(("term", "pgettext"), ((1, "c"), 2)),
}
_HEADER = """msgid ""
msgstr ""
"Content-Type: text/plain; charset=UTF-8\\n"
"Plural-Forms: nplurals=2; plural=(n != 1);\\n"

"""


def template() -> str:
    """Without dates or line numbers, so that it changes only when the wording does."""
    catalogue = Catalog()
    found = extract_from_dir(PACKAGE, _READERS, {"templates/**": _JINJA}, _FUNCTIONS)
    for file, _, english, _, context in found:
        earlier = catalogue.get(english, context)
        if earlier and earlier.id != english:
            raise ValueError(f"{english!r} and {earlier.id!r} would share one entry")
        catalogue.add(english, locations=[(Path(file).as_posix(), None)], context=context)
    write_po(entries := BytesIO(), catalogue, width=100, omit_header=True)
    return _HEADER + entries.getvalue().decode()


if __name__ == "__main__":
    TEMPLATE.write_text(template(), "utf-8", newline="\n")
