"""What the room adds to a hand holds for every game: its updates equal the engine's views, and its moves replay."""

import json
from random import Random

import pytest

import doorcard
from doorcard.room.play import Move, Play, Player, Setup
from doorcard.room.settings import GameRef
from doorcard.room.sights import Sights


@pytest.mark.parametrize("game", doorcard.game_ids())
def test_updates_and_replay(game):
    random = Random(game)
    players = [Player(member=seat + 1, name=f"P{seat}", stack=stack) for seat, stack in enumerate([900, 70, 400])]
    setup = Setup(game=GameRef(id=game), ante=5, min_bet=5, max_bet=25, players=players)
    play, moves = Play(1, setup, random.randbytes(32)), []
    sights, hand = Sights(play), play.hand
    while True:
        count, _ = sights.catch_up()
        for seat in (None, 0, 2):
            assert json.loads(sights.hand(seat, count))["view"] == json.loads(json.dumps(hand.view(seat).to_dict()))
        if hand.over:
            break
        decision = random.choice(hand.pending)
        moves.append(Move(*json.loads(json.dumps(play.act(decision, decision.sample(random))))))
    assert Play.replay(1, setup, hand.secret, play.opening, moves).records == hand.records()
