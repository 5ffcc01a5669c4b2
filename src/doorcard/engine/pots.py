"""Chips: stacks, bets and pots, and the one transfer by which they move."""

from collections import Counter
from collections.abc import Collection, Sequence
from dataclasses import dataclass, field

from doorcard.engine.events import ChipsMoved, Log
from doorcard.engine.wording import Writer, chips


@dataclass(slots=True, eq=False)
class Purse:
    id: str
    chips: int = 0


@dataclass(slots=True, eq=False)
class Pot(Purse):
    players: set[int] = field(default_factory=set)
    """Who can still win it."""
    barred: frozenset[int] = frozenset()
    """Who was all in below it, and so stays out of it in later deals too."""
    label: str = "the main pot"


class Chips:
    def __init__(
        self, stacks: Sequence[int], names: Sequence[str], live: list[int], log: Log, written: Writer = chips
    ) -> None:
        self._written = written
        self._names = names
        self._live = live
        self._log = log
        self.all_in: frozenset[int] = frozenset()
        """Who had no chips when the last round of paying closed."""
        self._paid = False
        self._matches: dict[Pot, Counter[int]] = {}
        """What each seat has paid to match the pot in this round of paying, by the pot that it went into."""
        self.stacks = [Purse(f"stack:{seat}", amount) for seat, amount in enumerate(stacks)]
        self.bets = [Purse(f"bet:{seat}") for seat in range(len(stacks))]
        self.pots = [Pot("pot:0", 0, set(live))]
        """The main pot, then the side pots in the order they opened. An emptied pot keeps its place."""
        self.actions: list[tuple[int, str, int]] = []
        """This deal's wagers, as (seat, reason, amount)."""

    @property
    def in_play(self) -> int:
        """All the pots, and the bets not yet in them."""
        return sum(purse.chips for purse in (*self.pots, *self.bets))

    def transfer(self, source: Purse, target: Purse, amount: int, reason: str, seat: int | None, text: str) -> None:
        if not 0 <= amount <= source.chips:
            raise AssertionError(f"{source.id} holds {source.chips} and cannot give {amount}")
        self._paid = True
        source.chips -= amount
        target.chips += amount
        self._log.append(ChipsMoved(reason, seat, source.id, target.id, amount, text))

    def wager(self, seat: int, amount: int, reason: str, deed: str) -> None:
        """Move chips from a stack to the bet in front of it. `deed` follows the player's name: "calls 5"."""
        stack = self.stacks[seat]
        ending = " and is all in." if amount == stack.chips else "."
        self.actions.append((seat, reason, amount))
        self.transfer(stack, self.bets[seat], amount, reason, seat, f"{self._names[seat]} {deed}{ending}")

    def pay(self, seat: int, price: int, purpose: str, into: Pot | None = None) -> None:
        """Pay a price, or what the seat has of it, into the open pot. `purpose` ends the sentence: "for a card"."""
        stack = self.stacks[seat]
        if amount := min(price, stack.chips):
            ending = " and is all in." if amount == stack.chips else "."
            text = f"{self._names[seat]} pays {self._written(amount)} {purpose}{ending}"
            self.transfer(stack, into or self._open_pot(), amount, "price", seat, text)

    def match(self, seat: int, price: int, purpose: str) -> None:
        """Pay to match the pot. Whoever that puts all in can win only as much from each other match in the round."""
        if amount := min(price, self.stacks[seat].chips):
            self._matches.setdefault(self._open_pot(), Counter())[seat] += amount
            self.pay(seat, amount, purpose)

    def close(self) -> None:
        """End a round of paying. Whoever is all in now, with no bet still to be matched, has no part in the rest."""
        while self._matches:
            self._trim(*self._matches.popitem())
        if self._paid:
            self._paid, bets = False, self.bets
            self.all_in = frozenset(
                [seat for seat, stack in enumerate(self.stacks) if not (stack.chips or bets[seat].chips)]
            )

    def return_uncalled(self) -> None:
        *_, second, top = sorted([bet.chips for bet in self.bets])
        if top > second:
            seat = [bet.chips for bet in self.bets].index(top)
            text = f"{self._written(top - second)} uncalled goes back to {self._names[seat]}."
            self.transfer(self.bets[seat], self.stacks[seat], top - second, "uncalled", seat, text)

    def collect(self, *, layered: bool = True) -> None:
        """Move the bets into the pots, closing one at each amount for which somebody is all in."""
        while bettors := [(seat, bet) for seat, bet in enumerate(self.bets) if bet.chips]:
            short = [(bet.chips, seat) for seat, bet in bettors if layered and not self.stacks[seat].chips]
            layer, pot = min(short)[0] if short else 0, self._open_pot()
            for seat, bet in bettors:
                text = f"The bet from {self._names[seat]} goes into {pot.label}."
                self.transfer(bet, pot, min(bet.chips, layer) if short else bet.chips, "collect", seat, text)
            if not short:
                break
            self.all_in |= {seat for amount, seat in short if amount == layer}
        self.close()

    def withdraw(self, seats: Collection[int], *, keeping: Collection[Pot] = ()) -> None:
        """Take seats out of the pots. A side pot stays its last player's; one left with none joins the pot below."""
        for pot in self.pots:
            if pot not in keeping and (pot is self.pots[0] or len(pot.players) > 1):
                pot.players.difference_update(seats)
        self._join_orphans()

    def reopen(self) -> None:
        """Open the carried pots to the seats of a new deal."""
        self.actions.clear()
        for pot in self.pots:
            pot.players = set(self._live) - pot.barred
        self._join_orphans()
        self.close()

    def _trim(self, pot: Pot, matches: Counter[int]) -> None:
        """Move what was matched above each short payment to a side pot."""
        for paid, seat in sorted((paid, seat) for seat, paid in matches.items() if not self.stacks[seat].chips):
            self.all_in |= {seat}
            excess = sum(max(other - paid, 0) for other in matches.values())
            if excess and set(self._live) - self.all_in:
                source, pot = pot, self._open_pot()
                text = f"{self._names[seat]} could not match {self._written(excess)}, which goes into {pot.label}."
                self.transfer(source, pot, excess, "join", None, text)

    def _open_pot(self) -> Pot:
        players = set(self._live) - self.all_in
        for pot in self.pots:
            if pot.barred == self.all_in and pot.players == players:
                return pot
        number = len(self.pots)
        self.pots.append(Pot(f"pot:{number}", 0, players, self.all_in, f"side pot {number}"))
        return self.pots[-1]

    def _join_orphans(self) -> None:
        below = self.pots[0]
        for pot in self.pots[1:]:
            if pot.chips and pot.players:
                below = pot
            elif pot.chips:
                text = f"Nobody is left in {pot.label}, so it joins the pot below."
                self.transfer(pot, below, pot.chips, "join", None, text)


def side_pots(paid: Sequence[int], live: Sequence[int]) -> list[tuple[int, list[int]]]:
    """The pots that some payments make, each with its players, the main pot first.

    A live seat that paid less than another is all in. The other seats have folded.
    """
    most = max(paid[seat] for seat in live)
    stacks = [amount + (seat not in live or amount == most) for seat, amount in enumerate(paid)]
    table = Chips(stacks, [""] * len(paid), list(live), Log())
    table.all_in = frozenset(seat for seat in live if not stacks[seat])
    for seat, amount in enumerate(paid):
        table.wager(seat, amount, "bet", "")
    table.collect()
    return [(pot.chips, [seat for seat in live if seat in pot.players]) for pot in table.pots]
