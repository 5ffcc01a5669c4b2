"""Running trials in chunks, on threads, in constant memory."""

import secrets
from collections import deque
from collections.abc import Callable, Iterator
from concurrent.futures import Future, ThreadPoolExecutor
from functools import partial
from typing import Any

import numpy as np
from numpy.typing import NDArray

from doorcard.odds.compiled import compiled_player
from doorcard.odds.kernels import codes
from doorcard.odds.plain import play_plainly
from doorcard.odds.results import Tally
from doorcard.odds.script import write_script
from doorcard.odds.spot import Spot

Progress = Callable[[int, int], object]
"""Told how many deals are done, and how many there are. An exception that it raises stops the run."""

_CHUNK, _PLAIN_CHUNK = 1 << 19, 1 << 10
"""Small enough that a lane's 32-bit sum of pots cannot overflow, and that Ctrl-C is felt at once."""
_TRIALS, _PLAIN_TRIALS = 1_000_000, 10_000
_FEW = 4
"""Unless told how many trials to play, every case is walked if they are at most this many times the usual trials."""
_MOST_WALKED = 1 << 30
_WORD = (1 << 64) - 1

_Counts = tuple[NDArray[Any], NDArray[Any]]


def run(
    spot: Spot,
    trials: int | None = None,
    seed: int | None = None,
    *,
    workers: int = 1,
    spread: bool = False,
    progress: Progress | None = None,
    plainly: bool = False,
) -> Tally:
    """Deal a spot out many times, or in every way if that is no more. The tally does not depend on `workers`."""
    script = write_script(spot)
    kernel = None if plainly else compiled_player(spot, script)
    play = kernel or partial(play_plainly, spot, script)
    usual, chunk = (_TRIALS, _CHUNK) if kernel else (_PLAIN_TRIALS, _PLAIN_CHUNK)
    cases = script.cases
    walk = cases <= min(trials or _FEW * usual, _MOST_WALKED)
    count, key = cases if walk else trials or usual, _key(seed)
    seats, prizes = len(spot.players), len(spot.terms.prizes)

    def play_chunk(first: int) -> _Counts:
        sums = np.zeros((seats, codes.WINS + prizes), np.int64 if kernel else np.float64)
        hands = np.zeros((prizes * spread, seats, codes.BUCKETS), np.int64)
        play(key, first, min(first + chunk, count), walk, sums, hands)
        return sums, hands

    starts = range(0, count, chunk)
    chunks = _on_threads(play_chunk, starts, workers) if kernel and workers > 1 and count > chunk else None
    sums: Any = 0.0  # in floats, which cannot overflow, and in the order of the chunks
    hands: Any = 0
    for first, counts in zip(starts, chunks or map(play_chunk, starts), strict=True):
        sums, hands = (sums + counts[0], hands + counts[1]) if first else (counts[0] + sums, counts[1])
        if progress:
            progress(min(first + chunk, count), count)
    return Tally(count, walk, sums.tolist(), hands.tolist(), script.moves)


def _on_threads(play: Callable[[int], _Counts], starts: range, workers: int) -> Iterator[_Counts]:
    """Like `map`, with only a few chunks in hand at a time."""
    with ThreadPoolExecutor(workers) as pool:
        waiting: deque[Future[_Counts]] = deque()
        for first in starts:
            waiting.append(pool.submit(play, first))
            if len(waiting) > 2 * workers:
                yield waiting.popleft().result()
        for future in waiting:
            yield future.result()


def _key(seed: int | None) -> int:
    """A signed 64-bit key. Nearby seeds get keys far apart, so that their trials do not overlap."""
    if seed is None:
        return secrets.randbits(63)
    word = seed % _WORD
    for multiplier in (0xFF51AFD7ED558CCD, 0xC4CEB9FE1A85EC53):
        word = (word ^ word >> 33) * multiplier & _WORD
    return (word ^ word >> 33) - (1 << 63)
