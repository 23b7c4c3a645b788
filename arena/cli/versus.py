"""`--versus`, for `arena replay` and `arena fight`: the same fight under another rule."""

import argparse
from collections.abc import Mapping

from msgspec.structs import replace

from arena.catalog.catalog import Catalog
from arena.catalog.rulesets import DEFAULT_EDITION
from arena.cli.options import print_json
from arena.cli.result import summary_of
from arena.cli.screen import open_screen
from arena.replay.recording import Recording
from arena.rules.ruleset import Ruleset
from arena.view.picture import printable
from arena.view.playback.captions import difference_of, reliefs_of, result_of
from arena.view.playback.versus import Versus
from arena.view.wording import fall_words


def other_rules(
    catalog: Catalog,
    recorded: Ruleset,
    name: str | None,
    edition: str | None = None,
    switches: Mapping[str, str] | None = None,
) -> Ruleset:
    """Whatever is not named stays as it was recorded."""
    rules = catalog.ruleset(name, edition, switches)
    if name is None:
        flipped = {switch: getattr(rules, switch) for switch in switches or ()}
        rules = replace(recorded, edition=rules.edition, **flipped)
    if edition is None and rules.edition == catalog.edition(DEFAULT_EDITION):
        rules = replace(rules, edition=recorded.edition)
    return rules


def watch_comparison(recording: Recording, rules: Ruleset, arguments: argparse.Namespace) -> int:
    from arena.ui.replay.versus import VersusScreen

    return open_screen(lambda: VersusScreen(recording, rules), arguments)


def print_comparison(versus: Versus, *, as_json: bool) -> None:
    if as_json:
        print_json(_data(versus))
    else:
        print(*map(printable, _words(versus)), sep="\n")


def _data(versus: Versus) -> dict[str, object]:
    original, other = (
        summary_of(reel.end) | {"rules": title}
        for reel, title in zip(versus.reels, versus.titles, strict=True)
    )
    first = None
    if parting := versus.parting:
        first = {"round": parting.round, "original": parting.words[0], "versus": parting.words[1]}
    return original | {"versus": other, "first_difference": first, "refought": versus.refought}


def _words(versus: Versus) -> list[str]:
    lead, *outcomes = difference_of(versus)
    lines = [lead, *[f"  {words}" for words in outcomes]]
    for title, reel in zip(versus.titles, versus.reels, strict=True):
        lines += ["", f"{title}: {result_of(reel)}"]
        lines += [
            f"  {reel.cast.labels[who]}: {fall_words(body)}" for who, body in reel.end.body.items()
        ]
    return lines + [f"  {words}" for words in reliefs_of(versus)]
