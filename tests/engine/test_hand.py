"""The public interface of games and hands, and what it does with bad input."""

import gc
import hashlib
import json
import subprocess
import sys
from collections import Counter
from random import Random

import pytest
from support.scene import Scene

import doorcard
from doorcard import DoorcardError, Stakes
from doorcard.engine.arrange import Arrange, Pile
from doorcard.engine.decisions import Amount, Bet, Pick
from doorcard.engine.events import digest
from doorcard.engine.rules import Rule
from doorcard.engine.shuffle import Shuffler, make_secret
from doorcard.engine.zones import Piece
from doorcard.errors import IllegalAnswerError, UnreadableAnswerError

STUD = doorcard.game("seven-card-stud")


@pytest.mark.parametrize(
    ("attempt", "cause"),
    [
        (lambda: doorcard.game("razzz"), "no game called 'razzz'; did you mean 'razz'"),
        (lambda: doorcard.game(None), "named by text"),
        (lambda: doorcard.game("examples/one-eyed-jacks.toml"), "no game called"),
        (lambda: STUD.deal([100, 100], deck="As Kd as"), "ace of spades .* twice"),
        (lambda: STUD.deal([100, 100], deck="As 1x"), "Cannot read '1x'"),
        (lambda: STUD.deal([100, 100], deck=5), "written as text"),
        (lambda: STUD.deal([100]), "Too few players"),
        (lambda: STUD.deal([100] * 9), "Too many players"),
        (lambda: STUD.deal(100), "Stacks are a list"),
        (lambda: STUD.deal([100, 0]), "A stack must be a whole number from 1"),
        (lambda: STUD.deal([100, 2.5]), "not 2.5"),
        (lambda: STUD.deal([100, True]), "not True"),
        (lambda: STUD.deal([100, 100], seed=1.5), "A seed is"),
        (lambda: STUD.deal([100, 100], secret=b"short"), "32 bytes"),
        (lambda: STUD.deal([100, 100], names=["Ann"]), "one name"),
        (lambda: STUD.deal([100, 100], stakes={"ante": 1}), "doorcard.Stakes"),
        (lambda: STUD.deal([100, 100], stakes=Stakes(ante=[1, 2, 3])), "3 antes for 2 seats"),
        (lambda: Stakes(ante=-1), "The ante"),
        (lambda: Stakes(min_bet=0), "The minimum bet"),
        (lambda: Stakes(min_bet=50, max_bet=25), "The maximum bet must be a whole number from 50"),
        (lambda: Stakes(bring_in=11), "more than the small bet"),
        (lambda: STUD.deal([100, 100]).view(2), "no seat 2"),
        (lambda: STUD.deal([100, 100]).events(-1), "no seat -1"),
    ],
)
def test_bad_input_names_its_cause(attempt, cause):
    with pytest.raises(DoorcardError, match=cause):
        attempt()


def test_refusals_tell_unreadable_from_illegal():
    scene = Scene("five-card-stud", "2c As", "3c 7d")
    with pytest.raises(IllegalAnswerError, match="not the turn of seat 1; play is waiting for seat 0"):
        scene.act(1, "check")
    with pytest.raises(IllegalAnswerError, match=r"cannot make it 26\. You may fold, check or bet 5 to 25"):
        scene.act(0, 26)
    with pytest.raises(UnreadableAnswerError, match="'chek' is not a move"):
        scene.act(0, "chek")
    scene.acts("fold")
    with pytest.raises(IllegalAnswerError, match="The hand is over"):
        scene.act(1, "check")


def test_a_seed_fixes_the_hand_and_no_seed_does_not():
    def deal(**how):
        return STUD.deal([100] * 5, **how).records()

    assert deal(seed=7) == deal(seed=7) != deal(seed=8)
    assert deal() != deal()
    assert digest(deal(seed=7, names=list("abcde"))) == digest(deal(seed=7)) != digest(deal(seed=8))


def test_the_shuffle_is_the_documented_one():
    secret = hashlib.sha256(b"doorcard seed 7").digest()
    number = int.from_bytes(hashlib.shake_256(secret + bytes(8)).digest(64), "big")
    deck = [rank + suit for suit in "cdhs" for rank in "23456789TJQKA"]
    for size in range(52, 1, -1):
        number, pick = divmod(number, size)
        deck[size - 1], deck[pick] = deck[pick], deck[size - 1]
    assert [str(card) for card in Shuffler(make_secret(7)).deck()] == deck


def test_every_order_is_equally_likely():
    shuffler = Shuffler(make_secret(1))
    counts = Counter(tuple(shuffler.shuffled("abcd")) for _ in range(24_000))
    assert len(counts) == 24
    assert sum((count - 1000) ** 2 / 1000 for count in counts.values()) < 49.7  # chi-squared, 23 degrees, p = 0.001


def test_handles_say_nothing_of_faces():
    def handles(seed):
        return [[card.handle for card in zone.cards] for zone in STUD.deal([100] * 4, seed=seed).view().zones]

    assert handles(1) == handles(2)


def test_nothing_carries_over_from_a_shown_hand():
    Scene("five-card-stud", "Ac Ad 9h 7s 4c", "Kc Kd 8h 6s 3c").finish()
    assert Scene("five-card-stud", "Ac Ad", "Kc Kd").sees(None, 0) == "?? / Ad"


def test_a_winner_may_show_an_uncalled_hand():
    scene = Scene("five-card-stud", "Ac Ad", "Kc Kd")
    assert not scene.hand.can_show(0)
    scene.acts(5, "fold")
    with pytest.raises(DoorcardError, match="Only a winner"):
        scene.hand.show(1)
    scene.hand.show(0)
    assert scene.sees(1, 0) == "Ac / Ad"
    assert not scene.hand.can_show(0)


def test_a_view_is_json_and_versioned():
    view = Scene("five-card-stud", "Ac Ad", "Kc Kd").hand.view(0).to_dict()
    assert json.loads(json.dumps(view)) == view
    assert view["version"] == 1
    assert [[card["card"] for card in zone["cards"]] for zone in view["zones"]] == [["Ac", "Ad"], [None, "Kd"]]


def test_the_dealer_says_who_opens_and_what_shows():
    scene = Scene("five-card-stud", "2c 9h Th Jh", "3c 7d 7h 4s").round(3)
    assert scene.said("Player 1 is dealt the jack of hearts: possible straight or flush.")
    assert scene.said("Player 2 is dealt the seven of hearts: pair of sevens.")
    assert scene.said("Player 2 shows a pair of sevens and opens.")


@pytest.mark.parametrize(
    ("decision", "answers"),
    [
        (Bet(0, 5, range(10, 14), 0, 100, "raise"), 6),
        (Pick(0, "", (1, 2, 3), "give", "", 0, 2), 7),
        (Amount(0, "", range(5, 9)), 4),
        (Arrange(0, "", (1, 2, 3), (Pile("a", "A", 0, 2), Pile("b", "B", 1, 3)), ((), (1, 2, 3))), 18),
    ],
)
def test_any_legal_answer_can_be_sampled(decision, answers):
    random = Random(1)
    assert len({decision.accept(decision.sample(random)) for _ in range(1500)}) == answers


def test_a_misspelt_hook_is_an_error():
    with pytest.raises(TypeError, match="on_crad"):
        type("Typo", (Rule,), {"on_crad": lambda self: None})


def test_the_engine_loads_nothing_heavy():
    code = "import doorcard, sys; doorcard.game('razz').deal([9, 9]); print(*sys.modules)"
    loaded = subprocess.run([sys.executable, "-c", code], capture_output=True, text=True, check=True).stdout.split()
    assert not {"numpy", "numba", "fastapi", "rich", "typer"} & set(loaded)


def test_every_exported_name_exists():
    assert all(getattr(doorcard, name) for name in doorcard.__all__)


def test_a_stacked_hand_is_replayed_from_what_it_records():
    game = doorcard.game("five-card-stud")
    hand = game.deal([100, 100], deck=["As Kd Ad Kh"])
    hand.act(0, 10)
    again = game.deal([100, 100], secret=hand.secret, deck=json.loads(json.dumps(hand.deck)))
    for _, seat, answer in hand.answers:
        again.act(seat, answer)
    assert again.records() == hand.records()


def test_a_fork_goes_its_own_way_with_the_same_cards_to_come():
    hand = doorcard.game("five-card-stud").deal([100, 100], seed=1)
    twin = hand.fork()
    twin.act(twin.pending[0].seat, 10)
    assert (hand.answers, hand.stacks) == ([], [95, 95])
    for each in (hand, twin):
        while not each.over:
            each.act(each.pending[0].seat, each.pending[0].passive)
    assert hand.view().zones == twin.view().zones and hand.stacks != twin.stacks


def test_a_winners_show_is_part_of_a_fork_and_of_a_resample():
    hand = doorcard.game("five-card-stud").deal([100, 100], seed=1)
    hand.act(loser := hand.pending[0].seat, "fold")
    hand.show(1 - loser)
    assert hand.fork().events() == hand.view().resample(1).events() == hand.events()


def test_a_resample_makes_every_unseen_card_as_likely_as_any_other():
    view = doorcard.game("five-card-stud").deal([100, 100], deck="As Kd Ad Kh").view(0)
    holes = Counter(str(view.resample(seed).view(1).cards_of(1)[0].card) for seed in range(1470))
    assert len(holes) == 49 and not holes.keys() & {"As", "Ad", "Kh"}
    assert sum((count - 30) ** 2 / 30 for count in holes.values()) < 84  # chi-squared, 48 degrees of freedom, p = 0.001


def test_a_resample_heeds_what_the_rules_have_given_away():
    deck = "2c 2d 3c 3d 4c 4d  Ah 9h Kh  5c 5d 6c 6d"  # the Bad is a nine, and nobody discards one
    scene = Scene("good-bad-ugly", deck=deck, players=2).round(3)
    for seed in range(60):
        assert all(held.card.rank != 9 for held in scene.hand.view(0).resample(seed).view(1).cards_of(1))


@pytest.mark.parametrize("game", ["seven-card-stud", "holdem", "cowpie"])
def test_a_finished_hand_leaves_nothing_for_the_garbage_collector(game):
    def play():
        hand = doorcard.game(game).deal([1000] * 4, seed=1)
        while not hand.over:
            hand.act(hand.pending[0].seat, hand.pending[0].passive)

    play()
    gc.collect()
    gc.disable()
    try:
        play()
        assert not [each for each in gc.get_objects(0) if isinstance(each, Piece)]
    finally:
        gc.enable()
