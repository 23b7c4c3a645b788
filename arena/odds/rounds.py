"""From harmful rounds to real ones: how many of the first so many rounds did any harm."""

from functools import lru_cache
from math import sqrt

import numpy as np
from numpy.lib.stride_tricks import sliding_window_view

from arena.odds.attrition import NEGLIGIBLE, Chances, product
from arena.odds.figures import MOST_ROUNDS

_BLOCK = 64


def most_harmful(harm: float) -> int:
    """More harmful rounds than the longest duel has any real chance of holding."""
    mean = harm * MOST_ROUNDS
    return int(mean + 10 * sqrt(mean)) + 30


def by_round(harm: float, standing: Chances) -> Chances:
    """The chance of standing after 0, 1, 2... rounds, from the same by harmful rounds.

    It ends where the chance is gone, or with the last round of the duel.
    """
    blocks: list[Chances] = []
    while not blocks or (blocks[-1][-1] > NEGLIGIBLE and len(blocks) * _BLOCK <= MOST_ROUNDS):
        blocks.append(_counts(harm, len(standing), len(blocks)) @ standing)
    return np.concatenate(blocks)[: MOST_ROUNDS + 1]


def by_harmful_round(harm: float, weights: Chances, size: int) -> Chances:
    """Weights on 0, 1, 2... rounds gone, shared out among the harmful rounds they could hold."""
    shared = np.zeros(size)
    for start in range(0, len(weights), _BLOCK):
        part = weights[start : start + _BLOCK]
        shared += part @ _counts(harm, size, start // _BLOCK)[: len(part)]
    return shared


def _counts(harm: float, size: int, block: int) -> Chances:
    # Rounded up, so that fighters of nearly the same hit points share their blocks.
    return _block(harm, -(-size // _BLOCK) * _BLOCK, block)[:_BLOCK, :size]


@lru_cache(maxsize=48)
def _block(harm: float, width: int, block: int) -> Chances:
    """Rows of Pascal's triangle, weighted by `harm`. The last row begins the next block."""
    start = _block(harm, width, block - 1)[-1] if block else np.eye(1, width)[0]
    shifted = sliding_window_view(np.concatenate([np.zeros(_BLOCK), start]), width)[::-1]
    return product(_triangle(harm), np.ascontiguousarray(shifted))


def _triangle(harm: float) -> Chances:
    harmful = np.arange(_BLOCK + 1)
    harmless = harmful[:, None] - harmful
    ways = np.ones(harmless.shape)
    ways[:, 1:] = np.cumprod(harmless[:, :-1] / harmful[1:], axis=1)
    chances: Chances = ways * harm**harmful * ((1 - harm) ** harmful).take(harmless, mode="clip")
    return chances
