"""Reading one TOML file."""

import re
from collections.abc import Sequence
from io import StringIO
from pathlib import Path

import tomli

from arena.catalog.folders import is_folder
from arena.catalog.spelling import Table, shown
from arena.errors import Refusal, quote

MOST_BYTES = 2 * 1024 * 1024

# The parser takes quadratic time over a key such as a.a.a.a, and no file of ours has a use for one.
_LONG_DOTTED_KEY = re.compile(r"""\.(?:[ \t]*+(?:[\w-]++|"[^"\n]*+"|'[^'\n]*+')[ \t]*+\.){30}""")
_SLIPS = (
    (r"\xa0", "It has a no-break space: type a plain one."),
    (r"^```", "Remove the Markdown fence."),
    (r"[“”‘’]", 'Use plain quotes (") in place of curly ones.'),
    (r'(?i)\b(?:mv|move)\W{0,3}\d+"(?![\]}]|\s*$)', 'Write an inch mark as \\" or leave it out.'),
    (r'=\s*(?:\d+|"[^"]*"|true|false) +\w+\s*=', "Put a comma between the keys."),
    (r"^\s*[\w ]+:", "Write key = value, with an equals sign."),
    (r"^\s*\w+ +\w[\w ]*=", "Join the words of a key with _."),
    (r"=\s*(True|False|TRUE|FALSE)\b", "Write true and false in lower case."),
    (r"=\s*[−–]", "Write a minus sign as a plain hyphen."),
    (r"=\s*(?!true|false)([^\W\d]|\d+[^\W\d_])", "Put text and dice in double quotes."),
)


def parse_toml(text: str, source: str, numbers: Sequence[int] = ()) -> Table:
    """If the text is only part of the file, `numbers` has the number of each of its lines."""
    try:
        if _LONG_DOTTED_KEY.search(text):
            raise RecursionError
        return tomli.loads(text)
    except tomli.TOMLDecodeError as error:
        raise Refusal(f"{source}: {_syntax_fault(str(error), text, numbers)}") from None
    except RecursionError:
        raise Refusal(f"{source}: its tables or lists are nested too deeply") from None
    except ValueError:
        raise Refusal(f"{source}: a number in it is too long") from None


def read_bytes(path: Path, most_bytes: int = MOST_BYTES) -> bytes:
    try:
        with path.open("rb") as file:
            raw = file.read(most_bytes + 1)
    except OSError as error:
        cause = "this is a folder, where a file is needed" if is_folder(path) else error.strerror
        raise Refusal(f"{shown(path)}: {cause}") from None
    if len(raw) > most_bytes:
        raise Refusal(f"{shown(path)}: the file is over the limit of {most_bytes >> 20} MB")
    return raw


def text_of(raw: bytes, path: Path) -> str:
    try:
        return StringIO(raw.decode("utf-8-sig"), newline=None).read()
    except UnicodeDecodeError:
        raise Refusal(f"{shown(path)}: the file is not UTF-8. Save it as UTF-8.") from None


def _syntax_fault(error: str, text: str, numbers: Sequence[int]) -> str:
    cause, _, place = error.rpartition(" (at ")
    lines = text.split("\n")
    found = re.search(r"line (\d+)", place)
    number = int(found[1]) if found else len(text.rstrip().split("\n"))
    line = lines[number - 1].strip()[:200]
    if numbers:
        number = numbers[number - 1]
    if cause.startswith(("Cannot overwrite", "Cannot declare", "Duplicate")):
        return f"line {number}: {quote(line)} repeats a key that is already set"
    advice = next((advice for slip, advice in _SLIPS if re.search(slip, line)), f"{cause[:80]}.")
    return f"line {number}: {quote(line)} is not valid TOML. {advice}"
