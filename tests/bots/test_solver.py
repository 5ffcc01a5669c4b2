"""The last round's solver, against games whose equilibria are known."""

import numpy as np
import pytest

from doorcard.bots.model import solver
from doorcard.bots.model.kernels import STAYS
from doorcard.bots.model.story import Action, Turn
from doorcard.bots.model.tree import CALL, FOLD, Tree
from doorcard.bots.sizing import Limits


def turn(seat, pot, price=0, rise=0, acted=()):
    action = Action(0, STAYS, 1, 1, price, pot, int(price > 0), 0, True, 0)
    return Turn(seat, action, rise, [100, 100], frozenset(acted), [0, 0])


def chances(turns, bet, met, won, weights):
    """For each of seat 0's kinds of hand, how often it makes each move at the last turn. Only one bet is allowed."""
    tree = Tree(turns, (0, 1), Limits(bet, bet, False, 1), [] if turns[-1].action.price else [bet])
    reach = solver.solve(tree, met, won, weights, np.zeros((len(met), len(tree.nodes))))
    total = reach[:, list(tree.options.values())].sum(1)
    return {move: reach[:, node] / total for move, node in tree.options.items()}


def test_the_second_player_in_kuhn_poker_bluffs_and_calls_a_third_of_the_time():
    jack_queen_king = 1 - np.eye(3), np.tri(3, k=-1), np.full((2, 3), 1 / 3)
    checked_to = chances([turn(1, 2), turn(0, 2, acted=[1])], 1, *jack_queen_king)
    assert checked_to[1] == pytest.approx([1 / 3, 0, 1], abs=0.05)
    bet_into = chances([turn(1, 2, rise=1), turn(0, 3, price=1, acted=[1])], 1, *jack_queen_king)
    assert bet_into[CALL] == pytest.approx([0, 1 / 3, 1], abs=0.05)


@pytest.mark.parametrize("bet", [5, 10, 20])
def test_a_bluff_catcher_folds_just_often_enough_that_a_bluff_breaks_even(bet):
    nothing_or_the_nuts = np.ones((2, 2)), np.array([[1.0, 0], [1, 0]]), np.array([[0.5, 0.5], [0.8, 0.2]])
    facing = chances([turn(1, 10, rise=bet), turn(0, 10 + bet, price=bet, acted=[1])], bet, *nothing_or_the_nuts)
    assert facing[FOLD].mean() == pytest.approx(bet / (10 + bet), abs=0.05)
