"""The batch evaluator beside phevaluator, eval7 and poker-equity, in seven-card hands per CPU second.

python benchmarks/evaluator.py [--hands 200000]

Each gets the same hands, already in the form that it takes. The first two have no batch call, so their figures include
a Python call for each hand, which is how they are used.
"""

import argparse
import time
from collections.abc import Callable
from functools import partial

import eval7
import numpy as np
import poker_equity
from phevaluator import evaluate_cards

import doorcard

NAMES = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]
REPEATS = 25
"""Our runs are so short that the hands are repeated, to give the clock something to measure."""


def rate(run: Callable[[], object], count: int) -> float:
    times = []
    for _ in range(4):
        start = time.process_time()
        run()
        times.append(time.process_time() - start)
    return count / min(times)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--hands", type=int, default=200_000)
    count = parser.parse_args().hands
    hands = np.random.default_rng(1).random((count, 52)).argsort(axis=1)[:, :7].astype(np.int8)
    many, rows = np.tile(hands, (REPEATS, 1)), hands.tolist()
    ids = [[number % 13 * 4 + number // 13 for number in row] for row in rows]
    deck = [eval7.Card(name) for name in NAMES]
    cards = [[deck[number] for number in row] for row in rows]
    texts = ["".join(NAMES[number] for number in row) for row in rows]

    scores, their_ranks = doorcard.evaluate_batch(hands), np.array([evaluate_cards(*row) for row in ids])
    if not np.array_equal(np.unique(scores, return_inverse=True)[1], np.unique(-their_ranks, return_inverse=True)[1]):
        raise SystemExit("Doorcard and phevaluator order the hands differently.")

    high = rate(lambda: doorcard.evaluate_batch(many), len(many))
    print(f"{'doorcard, high':28} {high / 1e6:6.1f} M/s")
    for label, options in {"deuces wild": {"wild": "2"}, "ace-to-five": {"ranking": "ace-to-five"}}.items():
        speed = rate(partial(doorcard.evaluate_batch, many, **options), len(many))
        print(f"{'doorcard, ' + label:28} {speed / 1e6:6.1f} M/s")
    peers: dict[str, Callable[[], object]] = {
        "eval7": lambda: list(map(eval7.evaluate, cards)),
        "phevaluator": lambda: [evaluate_cards(*row) for row in ids],
        "poker-equity": lambda: poker_equity.score_batch("high", texts),
    }
    for label, run in peers.items():
        speed = rate(run, count)
        print(f"{label:28} {speed / 1e6:6.2f} M/s; doorcard is {high / speed:.0f} times as fast")


if __name__ == "__main__":
    main()
