"""Telling a held key from a fresh press, so that holding one answers no question.

A terminal reports no releases. But a keyboard repeats faster than a finger does, so a doubtful
press is kept back for a moment: if another follows at once, the key is being held.
"""

from typing import Literal

Verdict = Literal["fresh", "doubtful", "held"]


class HeldKey:
    # A keyboard waits up to DELAY before it repeats a key, and then repeats within GAP.
    DELAY = 0.7
    GAP = 0.13

    def __init__(self) -> None:
        self._key = ""
        self._pressed_at = self._watch_until = self._firm_until = 0.0

    def watch(self, now: float, firm: bool) -> None:
        """Something new is on screen. If `firm`, even a fresh press of the last key must wait."""
        self._watch_until = now + self.DELAY
        self._firm_until = self._watch_until if firm else self._firm_until

    def judge(self, key: str, now: float) -> Verdict:
        repeated, gap = key == self._key, now - self._pressed_at
        self._key, self._pressed_at = key, now
        if not (self.DELAY and repeated and now < self._watch_until):
            self._watch_until = self._firm_until = 0.0
            return "fresh"
        self._watch_until = max(self._watch_until, now + self.GAP)
        return "held" if gap < self.GAP or now < self._firm_until else "doubtful"
