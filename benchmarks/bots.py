"""How strong is a bot? This prints the figures in docs/bots.md, and those for each game.

Deals are duplicated, and their number is fixed beforehand in strength/deals.toml. Margins are 95%.
"""

import argparse
import tempfile
from pathlib import Path

from strength.jobs import Jobs
from strength.measures import MEASURES, Run

import doorcard
from doorcard.lab.workers import all_cores, process_pool


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("parts", nargs="*", metavar="PART", help=f"any of {', '.join(MEASURES)}; by default, all")
    parser.add_argument("--games", nargs="+", default=[], choices=doorcard.game_ids(), metavar="GAME")
    parser.add_argument("--bot", default="expert")
    parser.add_argument("--seed", default="2")
    parser.add_argument("--scale", type=float, default=1, help="play this many times the planned deals")
    parser.add_argument("--jobs", type=int, default=all_cores(), help="how many processes play")
    parser.add_argument("--save", type=Path, metavar="FILE", help="keep results here, and resume from those it has")
    asked = parser.parse_args()
    if unknown := [part for part in asked.parts if part not in MEASURES]:
        parser.error(f"there is no part called {unknown[0]}; the parts are {', '.join(MEASURES)}")

    pool = process_pool(asked.jobs)
    with tempfile.TemporaryDirectory() as folder:
        run = Run(
            Jobs(pool, asked.save or Path(folder, "results.jsonl")), asked.bot, asked.seed, asked.scale, asked.games
        )
        try:
            for part in asked.parts or MEASURES:
                print(f"## {MEASURES[part].__doc__}", *MEASURES[part](run), sep="\n\n", end="\n\n", flush=True)
        finally:
            pool.shutdown(cancel_futures=True)


if __name__ == "__main__":
    main()
