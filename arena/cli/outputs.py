"""The files that a command writes. Each is settled before the command does any work."""

import argparse
import io
import os
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from pathlib import Path
from typing import Any, Protocol

from arena.errors import Refusal
from arena.storage.output import Output

# The flags that choose what a command prints. `--out` takes one from a file's suffix.
_FORMS = ("json", "toml", "csv")


class OptionGroup(Protocol):
    """A parser, or one of its groups."""

    def add_argument(self, *flags: str, **settings: Any) -> object: ...

    def get_default(self, dest: str) -> Any: ...


def add_file_option(
    parser: OptionGroup,
    flag: str,
    about: str,
    check_name: Callable[[Path], object] | None = None,
) -> None:
    """The command finds an `Output` under `flag`, ready to write. It brings `--force` with it."""

    def output(typed: str) -> Output:
        # A shell leaves the tilde of `--report=~/duel.html` as it is.
        path = Path(os.path.expanduser(typed))  # noqa: PTH111 (it never raises)
        if not typed or typed.endswith(("/", os.sep)):
            raise argparse.ArgumentTypeError("name a file, not a folder")
        try:
            if check_name:
                check_name(path)
        except Refusal as refusal:
            raise argparse.ArgumentTypeError(str(refusal)) from None
        return Output(path)

    parser.add_argument(flag, type=output, metavar="FILE", help=about)
    if parser.get_default("force") is None:
        parser.add_argument("--force", action="store_true", help="replace files without asking")


def run_with_outputs(run: Callable[[argparse.Namespace], int], given: argparse.Namespace) -> int:
    out = getattr(given, "out", None)
    if out:
        _choose_form(out.path, given)
    _settle(given)
    if not out:
        return run(given)
    with redirect_stdout(io.StringIO()) as printed:
        status = run(given)
    if printed.getvalue():
        # The mark is how a spreadsheet knows that names are in UTF-8.
        encoding = "utf-8-sig" if getattr(given, "csv", False) else "utf-8"
        given.out.write(printed.getvalue().encode(encoding, "backslashreplace"))
        print(f"note: wrote {out.path}", file=sys.stderr)
    return status


def _choose_form(path: Path, given: argparse.Namespace) -> None:
    forms = [form for form in _FORMS if form in given]
    if any(getattr(given, form) for form in forms):
        return
    form = path.suffix.lower().removeprefix(".")
    if form in forms:
        setattr(given, form, True)
    elif form != "txt":
        suffixes = ", ".join(f".{each}" for each in forms)
        raise Refusal(f"--out {path}: end the name with {suffixes} or .txt")


def _settle(given: argparse.Namespace) -> None:
    outputs = {name: each for name, each in vars(given).items() if isinstance(each, Output)}
    for output in outputs.values():
        Output(output.path, may_replace=True).check()
    if len({os.path.realpath(each.path) for each in outputs.values()}) < len(outputs):
        flags = " and ".join(f"--{name}" for name in outputs)
        raise Refusal(f"{flags} each need a file of their own")
    for name, output in outputs.items():
        setattr(given, name, *files_with_leave([output.path], "file", force=given.force))


def files_with_leave(paths: list[Path], named: str, *, force: bool) -> list[Output]:
    """One question covers all that are there already. The user `named` a file or a folder."""
    for path in paths:
        Output(path, may_replace=True).check()
    taken = [path for path in paths if path.exists()]
    if taken and not force:
        more = f" and {len(taken) - 1:,} more are" if taken[1:] else " is"
        there, them = f"{taken[0]}{more} there already.", "them" if taken[1:] else "it"
        if not _says_yes(f"{there} Replace {them}? [y/N] "):
            raise Refusal(f"{there} Name another {named}, or add --force to replace {them}.")
    return [Output(path, may_replace=force or path.exists()) for path in paths]


def _says_yes(question: str) -> bool:
    from arena.catalog.spelling import shown

    if not (sys.stdin.isatty() and sys.stderr.isatty()):
        return False
    print(shown(question), end="", file=sys.stderr, flush=True)
    return sys.stdin.readline().strip().lower() in ("y", "yes")
