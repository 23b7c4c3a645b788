"""A cache that counts bytes, for results that may be tiny or many megabytes."""

from collections.abc import Callable
from functools import lru_cache, wraps
from typing import Any, ParamSpec, TypeVar, cast

P = ParamSpec("P")
R = TypeVar("R")

_MOST_ENTRIES = 2048


class Allowance:
    """Caches that share some bytes, and are emptied together when those are spent.

    They hold each other's results as keys, so none could free much alone.
    """

    def __init__(self, most_bytes: int) -> None:
        self._most, self._held = most_bytes, 0
        self._caches: list[Any] = []

    def cache(self, size_of: Callable[[Any], int]) -> Callable[[Callable[P, R]], Callable[P, R]]:
        """As `lru_cache`. `size_of` says roughly how many bytes a result keeps alive."""

        def decorate(work: Callable[P, R]) -> Callable[P, R]:
            @wraps(work)
            def weighed(*arguments: P.args, **named: P.kwargs) -> R:
                result = work(*arguments, **named)
                self._make_room(size_of(result))
                return result

            return self.latest(_MOST_ENTRIES)(weighed)

        return decorate

    def latest(self, entries: int) -> Callable[[Callable[P, R]], Callable[P, R]]:
        """For results that are wanted again soon or never. So few are kept that none is weighed."""

        def decorate(work: Callable[P, R]) -> Callable[P, R]:
            self._caches.append(lru_cache(maxsize=entries)(work))
            return cast(Callable[P, R], self._caches[-1])

        return decorate

    def _make_room(self, size: int) -> None:
        self._held += size
        if self._held > self._most:
            self._held = size
            for cache in self._caches:
                cache.cache_clear()


_RESULTS = Allowance(32_000_000)
remembered, latest_remembered = _RESULTS.cache, _RESULTS.latest
# Lists of blows are so bulky that they would push out everything that was made from them.
remembered_blows = Allowance(32_000_000).cache
