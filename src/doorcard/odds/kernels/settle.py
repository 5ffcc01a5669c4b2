"""`Contest.settle` for sixteen showdowns at once. Scores, entries and wins have a row for each prize and seat."""

from typing import Any

from doorcard.odds.kernels.codes import MIDDLE, MOST_SEATS, NO_ENTRY, POT, SECOND
from doorcard.odds.kernels.jit import inline, routine
from doorcard.odds.kernels.simd import Rows, Vec, as_vec, larger, quotient, where


@routine
def _odd_winner(pick: int, scores: Rows, rows: range, top: Vec) -> Vec:
    """The score that is second best, or in the middle."""
    target, least_lopsided = as_vec(NO_ENTRY), as_vec(MOST_SEATS)
    for row in rows:
        score = scores[row]
        if pick == SECOND:
            target = larger(target, where(score < top, score, NO_ENTRY))
        elif pick == MIDDLE:
            lean = as_vec(0)
            for other in rows:
                lean += as_vec(scores[other] > score) - as_vec((scores[other] < score) & (scores[other] != NO_ENTRY))
            lopsided = larger(lean, 0 - lean)
            nearer = (lopsided < least_lopsided) | (lopsided == least_lopsided) & (score > target)
            nearer &= score != NO_ENTRY
            target, least_lopsided = where(nearer, score, target), where(nearer, lopsided, least_lopsided)
    return where(target == NO_ENTRY, top, target)


@inline
def find_winners(prizes: Any, prize: int, scores: Rows, wins: Rows, count: int) -> Vec:
    """Put a 1 in `wins` for each winner of a prize, and return how many there are."""
    rows = range(prize * MOST_SEATS, prize * MOST_SEATS + count)
    target = winners = as_vec(0)
    for row in rows:
        target = larger(target, scores[row])
    if prizes[prize].pick:
        target = _odd_winner(prizes[prize].pick, scores, rows, target)
    for row in rows:
        wins[row] = as_vec(scores[row] == target)
        winners += wins[row]
    return winners


@routine
def apply_declarations(
    rules: Any, prizes: Any, low_bar: int, seats: Any, scores: Rows, entries: Rows, wins: Rows
) -> None:
    """Leave in `scores` only the declarations that stand, unless none does."""
    count = len(seats)
    for seat in range(count):
        claims = as_vec(seats[seat].claims)
        if not seats[seat].claims:
            claims = where(scores[MOST_SEATS + seat] >= low_bar, 0b10, 0b01)
        entries[seat] = where(claims & 0b01 != 0, scores[seat], NO_ENTRY)
        entries[MOST_SEATS + seat] = where(claims & 0b10 != 0, scores[MOST_SEATS + seat], NO_ENTRY)
    highs, lows = find_winners(prizes, 0, entries, wins, count), find_winners(prizes, 1, entries, wins, count)
    most = MOST_SEATS if rules.share_ties else 1
    standing = as_vec(NO_ENTRY)
    for seat in range(count):
        low = MOST_SEATS + seat
        if seats[seat].claims == 0b11:
            failed = (highs > wins[seat] * most) | (lows > wins[low] * most)
            entries[seat], entries[low] = where(failed, NO_ENTRY, entries[seat]), where(failed, NO_ENTRY, entries[low])
        standing = larger(standing, larger(entries[seat], entries[low]))
    for seat in range(count):
        for row in (seat, MOST_SEATS + seat):
            scores[row] = where(standing == NO_ENTRY, scores[row], entries[row])


@inline
def award(rules: Any, prizes: Any, count: int, live: Rows, scores: Rows, wins: Rows, shares: Rows) -> None:
    firsts = find_winners(prizes, 0, scores, wins, count)
    if rules.prizes == 1 and not prizes[0].bar:
        each = quotient(POT, firsts)
        for seat in range(count):
            shares[seat] = where(wins[seat] != 0, each, 0)
        return
    seconds = find_winners(prizes, 1, scores, wins, count) if rules.prizes > 1 else as_vec(0)
    for seat in range(count):  # if nobody qualifies for anything, all share
        wins[seat] = where(firsts + seconds == 0, live[seat], wins[seat])
    firsts = as_vec(0)
    for seat in range(count):
        firsts += wins[seat]
    part = where((firsts != 0) & (seconds != 0), POT // 2, POT)
    first, second = quotient(part, larger(firsts, 1)), quotient(part, larger(seconds, 1))
    for seat in range(count):
        shares[seat] = where(wins[seat] != 0, first, 0) + where(wins[MOST_SEATS + seat] != 0, second, 0)


@routine
def play_the_bank(qualifier: int, count: int, scores: Rows, wins: Rows, shares: Rows) -> None:
    """The pot is made of equal stakes, one between each player and the bank."""
    bank, stake = count - 1, POT // (count - 1)
    shares[bank] = as_vec(POT)
    for seat in range(bank):
        won = (scores[seat] > scores[bank]) | (scores[bank] < qualifier)
        shares[seat] = where(won, stake, where(scores[seat] == scores[bank], stake // 2, 0))
        shares[bank] -= shares[seat]
        wins[seat] = as_vec(shares[seat] != 0)
    wins[bank] = as_vec(shares[bank] != 0)


@routine
def require_second_prize(prizes: Any, count: int, scores: Rows, wins: Rows, shares: Rows) -> None:
    find_winners(prizes, 1, scores, wins, count)
    winners = as_vec(0)
    for seat in range(count):
        wins[seat] &= wins[MOST_SEATS + seat]
        winners += wins[seat]
    for seat in range(count):
        shares[seat] = wins[seat] * quotient(POT, larger(winners, 1))


@routine
def face_rival(rival: Vec, count: int, scores: Rows, wins: Rows, shares: Rows) -> None:
    for seat in range(count):
        wins[seat] = where(rival > scores[seat], 0, wins[seat])
        shares[seat] *= wins[seat]


@routine
def count_legs(needed: int, seats: Any, wins: Rows, shares: Rows) -> None:
    most = champions = as_vec(0)
    for seat in range(len(seats)):
        most = larger(most, wins[seat] + seats[seat].legs)
    for seat in range(len(seats)):
        champions += as_vec(wins[seat] + seats[seat].legs == most)
    for seat in range(len(seats)):
        champion = wins[seat] + seats[seat].legs == most
        shares[seat] = where(most >= needed, where(champion, quotient(POT, champions), 0), shares[seat] >> 1)
        wins[seat] = as_vec(shares[seat] != 0)
