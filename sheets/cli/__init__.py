"""The command line: it parses, calls the Python API and reports."""

import os
import sys
from collections.abc import Callable, Sequence
from functools import partial
from importlib import import_module
from typing import NoReturn

import typer

from sheets.materials import MATERIALS
from sheets.wording.errors import SheetsError
from sheets.wording.language import ENGLISH, Language
from sheets.wording.messages import msg

type _Run = Callable[..., None]

# The commands that are not materials: the module in this package that has each, and its summary.
_TOOLS = {
    "serve": ("serve", "Open a page in your browser for making any of these."),
    "batch": ("batch", "A pack for each row of a spreadsheet."),
    "generate": ("inspect", "Sample sentences, to try a text before printing it."),
    "trace": ("inspect", "Show which text each step of a sentence could have come from."),
    "tokens": ("inspect", "Show a text as the words and marks that would be dealt."),
    "examples": ("inspect", "List the bundled stories."),
}


def _material_command(name: str) -> _Run:
    from sheets.cli.material import material_command

    return material_command(name)


def _tool_command(module: str, name: str) -> _Run:
    command: _Run = getattr(import_module(f"{__name__}.{module}"), name)
    return command


def _show_version(wanted: bool) -> None:
    if wanted:
        from importlib.metadata import version

        print("sheets", version("search-sheets"))
        raise typer.Exit


def create_app(arguments: Sequence[str]) -> typer.Typer:
    """Only the command being run is loaded. The others need just their line in the help."""
    app = typer.Typer(
        add_completion=False,
        no_args_is_help=True,
        rich_markup_mode=None,
        pretty_exceptions_enable=False,
        context_settings={"help_option_names": ["-h", "--help"], "max_content_width": 100},
    )

    @app.callback()
    def sheets(
        version: bool = typer.Option(
            False, "--version", callback=_show_version, is_eager=True, help="Show the version."
        ),
    ) -> None:
        """Turn any text into printable materials for teaching how language models work.

        Try: sheets make goat-post --people 28
        """

    commands = {
        name: (partial(_material_command, name), str(m.about)) for name, m in MATERIALS.items()
    }
    for name, (module, about) in _TOOLS.items():
        commands[name] = partial(_tool_command, module, name), about
    chosen = next((argument for argument in arguments if not argument.startswith("-")), None)
    for name, (load, about) in commands.items():
        app.command(name, help=about, short_help=about)(load() if name == chosen else lambda: None)
    return app


def run(arguments: Sequence[str] | None = None) -> None:
    """Run one command and exit."""
    app = create_app(sys.argv[1:] if arguments is None else arguments)
    try:
        try:
            # Left to find the arguments itself, typer expands wildcards on Windows.
            app(arguments, prog_name="sheets")
        finally:
            print(end="", flush=True)  # so that a full disk is met here, and not on the way out
    except SheetsError as error:
        fail(error)
    except MemoryError:
        fail(
            SheetsError(
                msg("The computer ran out of memory"), msg("use a shorter text or fewer people")
            )
        )
    except OSError as error:
        os.dup2(os.open(os.devnull, os.O_WRONLY), 1)  # or Python tries the output again
        if isinstance(error, BrokenPipeError):
            sys.exit(1)  # as in "sheets tokens | head"
        cause = msg(
            "Input or output failed (%(reason)s), though any finished pack has been saved",
            reason=error.strerror,
        )
        fail(SheetsError(cause, msg("check where the output is sent")))


def fail(error: SheetsError, language: Language = ENGLISH) -> NoReturn:
    print(language.plain(error.sentence()), file=sys.stderr)
    sys.exit(1)
