"""Turning an options class into a command's parameters."""

from collections.abc import Callable, Container
from inspect import Parameter, signature
from typing import Annotated, Any

import typer

from sheets.options import Option, Options

TEXT_HELP = 'A file, "-" for standard input, or a story or group from "sheets examples".'
Texts = Annotated[list[str], typer.Argument(metavar="TEXT", help=TEXT_HELP)]
Out = Annotated[
    str | None,
    typer.Option("--out", "-o", metavar="DIR", help="The folder to write, if not the usual one."),
]
Force = Annotated[bool, typer.Option("--force", help="Replace files that sheets did not write.")]
Json = Annotated[bool, typer.Option("--json", help="Report as JSON, for scripts.")]


def with_options(
    options: type[Options],
    without: str = "",
    stored: Container[str] = (),
    undone: Container[str] = (),
) -> Callable[[Callable[..., None]], Callable[..., None]]:
    """Give a command that takes `**values` a parameter for each option.

    Values arrive as typed, so that `Options` checks them in its own words. Those that are `stored`
    default to a pack's own, and a switch that can be `undone` has a flag to turn it off.
    """

    def decorate(command: Callable[..., None]) -> Callable[..., None]:
        own = [
            p for p in signature(command).parameters.values() if p.name not in ("values", without)
        ]
        parameters = [
            _parameter(each, each.name in stored, each.name in undone)
            for each in options.described()
        ]
        parameters += [p.replace(kind=Parameter.KEYWORD_ONLY) for p in own]
        command.__signature__ = signature(command).replace(parameters=parameters)  # type: ignore[attr-defined]
        command.__annotations__ = {p.name: p.annotation for p in parameters}
        return command

    return decorate


def _parameter(option: Option, is_stored: bool, can_be_undone: bool) -> Parameter:
    kinds: dict[type, Any] = {bool: bool | None, tuple: list[str] | None}
    has_default = option.kind is not bool and option.default not in (None, "", ())
    choices = "|".join(map(str, option.choices))
    notes = [str(option.help)]
    if option.metavar and choices:  # a long list goes in the help, where it can wrap
        notes.append(f"[{choices}, separated by commas]")
    if has_default:
        notes.append(f"[default: {'as printed' if is_stored else option.default}]")
    metavar = option.metavar or choices
    info = typer.Option(
        f"{option.flag}/--no{option.flag[1:]}" if can_be_undone else option.flag,
        help=" ".join(notes),
        metavar=None if option.kind is bool else metavar or ("TEXT" if option.kind is str else "N"),
        show_default=False,
    )
    return Parameter(
        option.name,
        Parameter.KEYWORD_ONLY,
        default=None,
        annotation=Annotated[kinds.get(option.kind, str | None), info],
    )
