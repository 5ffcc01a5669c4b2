import math
import re
import statistics
import tracemalloc
from concurrent.futures import Future, ThreadPoolExecutor
from pathlib import Path

import pytest
from support.scene import Scene

import doorcard
from doorcard.bots import Bot
from doorcard.lab import SimulationError, simulate
from doorcard.lab.tally import Tally


class Folder(Bot):
    def decide(self, view, decision):
        return "fold"


class Broken(Bot):
    def decide(self, view, decision):
        return 1 / 0


class Cheat(Bot):
    def decide(self, view, decision):
        return 10_000


def tallied(scene):
    scene.finish()
    tally = Tally()
    tally.count(scene.hand, range(len(scene.start)))
    return tally


def test_a_player_who_always_folds_loses_exactly_the_ante():
    results = simulate("five-card-stud", hands=30, seed=1, bots=["caller", Folder, "caller"])
    assert results.players[1] == (-5, 0)
    assert results.pot == (15, 0)
    assert results.rates["showdown"] == (1, 0)
    assert sum(player.mean for player in results.players) == pytest.approx(0)


def test_bots_change_seats_every_hand():
    results = simulate("five-card-draw", hands=10, seed=1, bots=["caller", Folder])
    assert results.players == ((5, 0), (-5, 0))
    for seat in results.seats:
        assert seat == pytest.approx((0, statistics.stdev([5, -5] * 5) / math.sqrt(10)))
    assert results.rates["showdown"].mean == 0
    assert results.winners == {}


def test_winning_hands_agree_with_the_published_frequencies():
    """Of two five-card hands, the better is high card only if both are: about 50.1% squared."""
    results = simulate("pure-luck", players=2, hands=1000, seed=2, bots=["caller"])
    share = results.winning_shares("high")["high card"]
    assert abs(share.mean - 0.501**2) < 3 * share.stderr
    assert next(iter(results.winners["high"])) == "pair"


def test_a_split_pot_counts_each_winning_hand():
    tally = tallied(Scene("stud-eight", "Ks Kd Kc 9h 9d Qs Js", "As 2d 3c 5h 7d Qh Jh"))
    assert tally.winners == {("high", "full house"): 1, ("low", "seven low"): 1}
    assert (tally.sums["split"], tally.sums["pot"], tally.sums["carried"], tally.sums["all_in"]) == (1, 20, 0, 0)


def test_a_carried_pot_counts_its_deals():
    tally = tallied(Scene("five-card-stud", "2c Qs", "3c 4d", wench=True, max_deals=2))
    assert (tally.sums["carried"], tally.sums["deals"], tally.sums["pot"]) == (1, 2, 10)


def test_an_all_in_is_counted_even_if_it_wins():
    assert tallied(Scene("pure-luck", "As Ad Ac Ah 2d", "3c 4d 8h 9s Jc", stacks=[5, 100])).sums["all_in"] == 1


@pytest.mark.parametrize(("players", "rate"), [(7, 0), (8, 1)])
def test_eight_callers_run_out_of_cards_and_seven_do_not(players, rate):
    results = simulate("seven-card-stud", players=players, hands=5, seed=1, bots=["caller"])
    assert results.rates["deck_ran_out"].mean == rate


def test_the_result_is_the_same_however_it_is_played():
    settings = {"hands": 120, "seed": 3, "bots": ["random", "raiser", "caller"]}
    game = doorcard.game("baseball", wench=True)
    alone = simulate(game, **settings)
    assert simulate(game, workers=2, **settings) == alone
    with ThreadPoolExecutor(3) as threads:
        assert simulate(game, executor=threads, **settings) == alone
    assert simulate(game, **settings | {"seed": 4}).players != alone.players


def test_an_unseeded_run_reports_a_seed_that_repeats_it():
    first = simulate("razz", hands=5, bots=["random"])
    assert simulate("razz", hands=5, bots=["random"], seed=first.seed) == first


def test_progress_counts_up_to_the_last_hand():
    done = []
    simulate("three-card-poker", players=2, hands=120, bots=["caller"], progress=done.append)
    assert done == [50, 100, 120]


def test_memory_stays_flat():
    class Replaying:
        """An executor that answers every batch with a copy of the first."""

        first = None

        def submit(self, function, *arguments):
            self.first = self.first or function(*arguments)
            future, copy = Future(), Tally()
            copy.add(self.first)
            future.set_result(copy)
            return future

    def peak(hands):
        tracemalloc.start()
        simulate("three-card-poker", players=2, hands=hands, seed=1, bots=["caller"], executor=Replaying())
        _, most = tracemalloc.get_traced_memory()
        tracemalloc.stop()
        return most

    assert peak(10_000) * 1.5 > peak(100_000)


@pytest.mark.parametrize(
    ("settings", "words"),
    [
        ({"players": 9}, "2 to 8 players"),
        ({"players": 2, "bots": ["caller"] * 3}, "3 bots for 2 players"),
        ({"hands": 0}, "number of hands"),
        ({"workers": -1}, "number of workers"),
        ({"bots": "sharp"}, "a list"),
        ({"bots": ["os:system"]}, "no bot called"),
        ({"bots": [int]}, "subclass"),
        ({"stack": 0}, "A stack"),
    ],
)
def test_bad_settings_are_refused(settings, words):
    with pytest.raises(doorcard.DoorcardError, match=words):
        simulate("razz", **settings)


@pytest.mark.parametrize(("bot", "words"), [(Broken, "Broken failed .* ZeroDivision"), (Cheat, "cannot make it 10000")])
def test_a_failing_bot_is_named(bot, words):
    with pytest.raises(SimulationError, match=words):
        simulate("razz", hands=1, bots=[bot])


def test_a_no_peek_winner_counts_by_the_cards_turned():
    tally = tallied(Scene("mexican-sweat", "As Ad 2c 3c 4c 5c 7d", "Ac Qd 9h 8s 4d 3h 2s", then="6h"))
    assert tally.winners == {("high", "pair"): 1}


def test_the_examples_in_the_manual_run():
    manual = (Path(__file__).parents[2] / "docs" / "lab.md").read_text(encoding="utf-8")
    examples = re.findall(r"```python\n(.*?)```", manual, re.DOTALL)
    assert len(examples) == 2
    for example in examples:
        exec(example, {})
