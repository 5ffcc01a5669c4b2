"""A round between two players, solved by CFR+ (Tammelin, 2014), and compiled.

Each player holds one of a few kinds of hand. A player's *reach* is the chance that their own moves lead to a node. Part
of the rival plays as modelled whatever happens, so the answer is a restricted Nash response (Johanson, Zinkevich and
Bowling, 2007): it wins what it can from the model without lying open to a player who knows it.
"""

from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from doorcard.bots.model.tree import Tree
from doorcard.odds.kernels.jit import entry, inline

VALUE, REGRET, CHANCE, TOTAL, MOVES, REACH, MEAN, ROWS = range(8)
"""What is kept for each kind of hand at each node. `MEAN` is its reach over all passes, the later counting more."""
_SLIP = 0.003
"""The least chance of any move, so that play after it is worked out too."""
_PASSES = 60


def solve(
    tree: Tree, met: NDArray[np.float64], won: NDArray[np.float64], weights: ArrayLike, modelled: NDArray[np.float64]
) -> NDArray[np.float32]:
    """The viewer's reach, by kind of hand and node.

    `met` is how likely each kind of the viewer's is to meet each of the rival's, and `won` is that times the viewer's
    part of the pot. `weights` are by player and kind. `modelled` is the reach of the rival's modelled part, by kind and
    node, weights and all.
    """
    parents, players, _, _, gains, stakes = zip(*tree.nodes, strict=True)
    figures = gains, stakes, [met, -met.T], [won, -won.T], weights, [0 * modelled, modelled]
    work = np.zeros((2, len(met), ROWS, len(parents)), np.float32)
    _iterate(np.array(parents, np.uint32), np.array(players), work, *(np.array(each, np.float32) for each in figures))
    return work[0, :, MEAN]


@inline
def _learn(parents: Any, players: Any, player: int, work: Any) -> None:
    """From what each ending is worth to a hand, find its regrets, and so how it plays next time."""
    for node in range(len(parents) - 1, 0, -1):
        work[VALUE, parents[node]] += work[VALUE, node] * (work[CHANCE, node] if players[node] == player else 1)
        work[TOTAL, parents[node]] = work[MOVES, parents[node]] = 0
    for node in range(1, len(parents)):
        if players[node] == player:
            work[REGRET, node] = max(work[REGRET, node] + work[VALUE, node] - work[VALUE, parents[node]], 1e-12)
            work[TOTAL, parents[node]] += work[REGRET, node]
            work[MOVES, parents[node]] += 1
    work[REACH, 0] = 1
    for node in range(1, len(parents)):
        parent = parents[node]
        work[REACH, node] = work[REACH, parent]
        if players[node] == player:
            work[CHANCE, node] = _SLIP + (1 - _SLIP * work[MOVES, parent]) * work[REGRET, node] / work[TOTAL, parent]
            work[REACH, node] *= work[CHANCE, node]


@entry
def _iterate(
    parents: Any, players: Any, work: Any, gains: Any, stakes: Any, met: Any, won: Any, weights: Any, fixed: Any
) -> None:
    """Fill in `work`, which starts as zeros. It, and all from `met` on, are by player and then by kind of hand."""
    _, kinds, count = fixed.shape
    for done in range(_PASSES):
        for player in range(2):
            for kind in range(kinds):
                own = work[player, kind]
                own[VALUE] = 0
                for other in range(kinds):
                    meets, wins, weight = met[player, kind, other], won[player, kind, other], weights[1 - player, other]
                    reach, modelled = work[1 - player, other, REACH], fixed[1 - player, other]
                    for node in range(count):
                        ending = meets * gains[node] + wins * stakes[node]
                        own[VALUE, node] += (weight * reach[node] + modelled[node]) * ending
                _learn(parents, players, player, own)
                for node in range(count):
                    own[MEAN, node] += (own[REACH, node] - own[MEAN, node]) * 3 / (done + 3)
