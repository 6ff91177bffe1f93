"""The `tab2xml` command: finds the subcommand, and turns errors into one line and an exit status.

`cli/<name>.py` defines `<name>`: a function, or a `typer.Typer` for a command that has subcommands.
"""

import io
import os
import sys
from collections.abc import Iterable, Sequence
from importlib import import_module
from typing import Annotated

import typer

import tab2xml
from tab2xml.cli.console import complain
from tab2xml.model.errors import UsageError, describe

COMMANDS = (
    *("convert", "inspect", "schema", "validate", "map", "evaluate", "train", "feed"),
    *("index", "search", "context", "extend", "union"),
)
FAILED, WRONG_USAGE, INTERRUPTED = 1, 2, 130


def main(args: Sequence[str] | None = None) -> int:
    """Run a command line and return its exit status."""
    args = list(sys.argv[1:] if args is None else args)
    if isinstance(sys.stdout, io.TextIOWrapper):
        sys.stdout.reconfigure(encoding="utf-8")
    try:
        command = typer.main.get_command(build_app(_needed(args)))
        status = command.main(args or ["--help"], "tab2xml", standalone_mode=False)
        sys.stdout.flush()
    except typer.TyperException as error:
        complain(" ".join(error.format_message().split()))
        return error.exit_code
    except KeyboardInterrupt:
        return INTERRUPTED
    except BrokenPipeError:
        # Python flushes stdout again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return FAILED
    except Exception as error:
        if os.environ.get("TAB2XML_TRACEBACK"):
            raise
        complain(describe(error))
        return WRONG_USAGE if isinstance(error, UsageError) else FAILED
    return status or (0 if args else WRONG_USAGE)


def build_app(names: Iterable[str] = COMMANDS) -> typer.Typer:
    """The application with these commands. Only their modules are imported."""
    # The options for shell completion belong to no command.
    app = typer.Typer(
        add_completion=names is COMMANDS,
        rich_markup_mode=None,
        context_settings={"help_option_names": ["-h", "--help"]},
    )
    app.callback()(_tab2xml)
    for name in names:
        command = getattr(import_module(f"tab2xml.cli.{name}"), name)
        if isinstance(command, typer.Typer):
            app.add_typer(command, name=name)
        else:
            app.command(name)(command)
    return app


def _needed(args: Sequence[str]) -> Sequence[str]:
    if args == ["--version"]:
        return ()
    return args[:1] if args and args[0] in COMMANDS else COMMANDS


def _show_version(wanted: bool) -> None:
    if wanted:
        print(f"tab2xml {tab2xml.__version__}")
        raise typer.Exit


def _tab2xml(
    version: Annotated[
        bool, typer.Option("--version", callback=_show_version, is_eager=True, help="Show the version and exit.")
    ] = False,
) -> None:
    """Turn the tables of web pages into hierarchical XML and tidy relational data.

    \b
    Example:
      tab2xml convert page.html
    """
