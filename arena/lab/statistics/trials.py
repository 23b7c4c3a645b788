"""The trials of a simulation: how many there may be, and each one's number and seed."""

from collections.abc import Callable, Collection, Mapping
from hashlib import blake2b
from typing import Any, NamedTuple

from arena.errors import Refusal, quote, suggest


class Trials(NamedTuple):
    """The bouts or the runs of a simulation."""

    noun: str
    n: int
    # The numbers of those worth watching, and what each one's name means.
    notable: Mapping[str, int]
    about: Mapping[str, str]
    # Plays one again, by its number.
    again: Callable[[int], Any]
    # Their rules, where several were tried.
    under: str = ""

    def number(self, which: str) -> int:
        """Of the one that a word such as `median`, or a number, picks out."""
        check_choice(which, self.n, self.about, self.noun)
        if which in self.about and which not in self.notable:
            raise Refusal(f"there is no {which} in the {self.n:,} {self.noun}s{self.under}")
        return self.notable.get(which) or int(which)


def check_choice(which: str, n: int, notable: Collection[str], noun: str) -> None:
    """One of `n` trials is chosen by its number, or by a word for what is notable in it."""
    numbered = which.isdecimal() and len(which) < 12 and 1 <= int(which) <= n
    if not numbered and which not in notable:
        hint = suggest(which, notable)
        raise Refusal(f"there is no {noun} {quote(which)}: numbers run from 1 to {n:,}.{hint}")


def check_count(n: int, most: int, what: str) -> None:
    if not 1 <= n <= most:
        raise Refusal(f"cannot simulate {n:,} {what}: choose from 1 to {most:,}")


def trial_seed(seed: int, trial: int) -> int:
    """The seed of one trial in a run. Runs with nearby seeds share no trials."""
    return int.from_bytes(blake2b(f"{seed} {trial}".encode(), digest_size=6).digest())
