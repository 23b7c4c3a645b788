"""Start-up and key latency in a real terminal, and the same for the bare app."""

import sys
from functools import cache
from pathlib import Path
from statistics import median, quantiles

from tests.terminal import Terminal

BARE = [sys.executable, str(Path(__file__).with_name("bare_app.py"))]


def start_ms(command, words, keys=()):
    """Each of the `keys` is pressed as soon as its own words show."""
    with Terminal(command) as terminal:
        for cue, key in keys:
            terminal.until(cue)
            terminal.press(key)
        return 1000 * (terminal.until(words) - terminal.started)


def start_beside_bare(command, words, keys=(), runs=9):
    """The median start, and its ratio to the bare app's, run turn and turn about."""
    pairs = [(start_ms(command, words, keys), start_ms(BARE, "Bare entry")) for _ in range(runs)]
    ours, bare = map(median, zip(*pairs, strict=True))
    return ours, ours / bare


@cache
def bare_key_ms():
    with Terminal(BARE) as terminal:
        terminal.until("Bare entry")
        return 1000 * median(terminal.time_key("right")[0] for _ in range(80))


def p95(values):
    return quantiles(values, n=20, method="inclusive")[-1]
