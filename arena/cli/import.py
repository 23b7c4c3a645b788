"""`arena import`: a file of many stat blocks becomes a pack."""

import argparse
import shlex
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

from arena.catalog.importing import MOST_BYTES, Bestiary, read_bestiary
from arena.catalog.lookup import path_of
from arena.catalog.pasted import read_text
from arena.catalog.rulesets import DEFAULT_EDITION
from arena.catalog.spelling import shown
from arena.cli import options
from arena.cli.outputs import files_with_leave
from arena.cli.progress import progress_line
from arena.errors import Refusal
from arena.storage.output import Output
from arena.view.wording import count

_WRITERS = 8

EXAMPLES = """\
  arena import monsters.md --to monsters --edition 5e
  arena import crypt.txt --to crypt --edition bx --json"""


def configure(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("file", metavar="FILE", help="text or Markdown, or - for standard input")
    parser.add_argument("--to", required=True, metavar="DIR", help="the pack to make or add to")
    parser.add_argument(
        "--edition",
        default=DEFAULT_EDITION,
        metavar="NAME|FILE",
        help="the game that the blocks are for, which says how a lone AC runs (default: 3.5)",
    )
    options.add_json_option(parser)
    options.add_pack_option(parser)


def run(arguments: argparse.Namespace) -> int:
    if not arguments.to.strip():
        raise Refusal("--to: name a folder")
    catalog = options.catalog_of(arguments)
    edition = catalog.edition(arguments.edition)
    pasted = read_text(arguments.file, options.standard_input, MOST_BYTES)
    with progress_line("lines") as progress:
        bestiary = read_bestiary(pasted, edition, catalog, progress)
    pack = path_of(arguments.to)
    paths = [pack / "fighters" / f"{each.id}.toml" for each in bestiary.fighters]
    outputs = files_with_leave(paths, "folder", force=arguments.force)
    _write(outputs, [each.toml.encode() for each in bestiary.fighters])
    if arguments.json:
        _print_json(bestiary, pack)
    else:
        _print_text(bestiary, pack)
    if not bestiary.fighters:
        raise Refusal(f"no block of {pasted.source} could be read, so no pack was made")
    return 0


def _write(outputs: list[Output], contents: list[bytes]) -> None:
    """Several at once, since each waits for the disk."""
    with progress_line("files") as progress, ThreadPoolExecutor(_WRITERS) as writers:
        for done, _ in enumerate(writers.map(Output.write, outputs, contents), 1):
            progress(done, len(outputs))


def _print_json(bestiary: Bestiary, pack: Path) -> None:
    imported = [
        {"id": each.id, "name": each.name, "left_out": each.left_out, "notes": each.notes}
        for each in bestiary.fighters
    ]
    unread = [each._asdict() for each in bestiary.unread]
    options.print_json({"pack": shown(pack), "imported": imported, "not_read": unread})


def _print_text(bestiary: Bestiary, pack: Path) -> None:
    fighters, unread = bestiary
    if fighters:
        blocks = count(len(fighters) + len(unread), "block")
        print(f"Imported {len(fighters)} of {blocks} into {shown(pack)}.")
        print("Each file begins with the notes on how it was read. To look at one:")
        print(" ", shlex.join(["arena", "show", fighters[0].id, "--pack", shown(pack)]))
    if unread:
        print("Not read:")
    for block, name, cause in unread:
        print(f"  {name} (block {block:,}): {shown(cause)}")
