"""The cards of one deal: the stock, the zones, and every move between them."""

from collections.abc import Iterator, Sequence

from doorcard.cards import Card
from doorcard.engine.arrange import Layout, Pile
from doorcard.engine.events import CardMoved, Cause, Log, Remarker, Shuffled
from doorcard.engine.position import Holding
from doorcard.engine.shuffle import Shuffler
from doorcard.engine.zones import EVERYONE, HAND, NOBODY, Audience, Piece, Zone, handles, only


class CardsInPlay:
    """Moves cards and logs each move. Rules react only through `Table.land`, never from here."""

    def __init__(self, seats: int, shuffler: Shuffler, log: Log, serials: Iterator[int]) -> None:
        self._shuffler = shuffler
        self._log = log
        self._serials = serials
        self.stock: list[Card] = shuffler.deck()[::-1]
        """The top card is last."""
        self.hands = [Zone(HAND, "Hand", seat) for seat in range(seats)]
        self.piles: list[dict[str, Zone]] = [{} for _ in range(seats)]
        self.table: dict[str, Zone] = {}
        self.muck = Zone("muck", "Muck")
        self.reserved = 0
        """How many cards the street being dealt still needs. An extra card never comes out of these."""
        self.remark: Remarker | None = None
        """Gives what the dealer points out in a player's up cards, as the wilds now stand."""

    def __del__(self) -> None:
        """A zone and its pieces refer to each other. Parted, a whole hand is freed at once, with no collection."""
        for zone in (*self.zones, self.muck):
            zone.pieces.clear()

    # Places

    def zone(self, name: str, label: str = "", owner: int | None = None) -> Zone:
        """A table zone, or one of a seat's piles, made when first asked for."""
        zones = self.table if owner is None else self.piles[owner]
        if name not in zones:
            zones[name] = Zone(name, label or name.capitalize(), owner)
        return zones[name]

    def zones_of(self, seat: int) -> list[Zone]:
        return [self.hands[seat], *self.piles[seat].values()]

    def pieces_of(self, seat: int) -> list[Piece]:
        return [piece for zone in self.zones_of(seat) for piece in zone.pieces]

    @property
    def zones(self) -> list[Zone]:
        """Every zone in play: the table's, then each seat's."""
        if not any(self.piles):
            return [*self.table.values(), *self.hands]
        return [*self.table.values(), *(zone for seat in range(len(self.hands)) for zone in self.zones_of(seat))]

    def piece(self, handle: int) -> Piece:
        return next(piece for zone in self.zones for piece in zone.pieces if piece.handle == handle)

    def holding(self, seat: int) -> Holding:
        hand, piles = self.hands[seat], self.piles[seat]
        if not piles:
            return Holding(hand.down, hand.up)
        down, up = hand.down, hand.up
        for pile in piles.values():
            down, up = down | pile.down, up | pile.up
        return Holding(down, up, {name: pile.down | pile.up for name, pile in piles.items()})

    # The stock

    @property
    def spare(self) -> int:
        """How many cards could still be given, counting the muck."""
        return len(self.stock) + len(self.muck.pieces) - self.reserved

    def supply(self, count: int = 1) -> bool:
        """Whether the stock can give this many more cards, once the muck is shuffled under it if need be."""
        if len(self.stock) - self.reserved < count and self.muck.pieces:
            mucked, self.muck = self.muck.pieces, Zone("muck", "Muck")
            self.stock[:0] = self._shuffler.muck([piece.card for piece in mucked])
            self._log.append(Shuffled("muck", handles(mucked)))
        return len(self.stock) - self.reserved >= count

    def shuffle_in(self) -> None:
        """Shuffle the muck and the stock together."""
        if mucked := self.muck.pieces:
            self.muck = Zone("muck", "Muck")
            self.stock = self._shuffler.muck([*(piece.card for piece in mucked), *self.stock])
            self._log.append(Shuffled("stock", handles(mucked)))

    def draw(self, zone: Zone, *, up: bool, known: Audience | None = None, cause: Cause = "dealt") -> Piece:
        """Move the top card to a zone. Unless told otherwise, a down card is known to the zone's owner alone."""
        card = self.stock.pop()
        if up:
            known = EVERYONE
            zone.up |= card.bit
        else:
            known = known if known is not None else NOBODY if zone.owner is None else 1 << zone.owner
            zone.down |= card.bit
        piece = Piece(card, next(self._serials), zone, up, known)
        zone.pieces.append(piece)
        self._log.append(CardMoved(cause, card, piece.handle, up, known, None, zone, zone.up if up else 0, self.remark))
        return piece

    def deal_round(self, seats: Sequence[int], *, up: bool) -> None:
        """`draw` a card for each of some seats' hands. It is the common case, made quick."""
        stock, log, serials, remark = self.stock, self._log, self._serials, self.remark
        for seat in seats:
            card, zone, handle, known = stock.pop(), self.hands[seat], next(serials), EVERYONE if up else 1 << seat
            if up:
                zone.up |= card.bit
            else:
                zone.down |= card.bit
            zone.pieces.append(Piece(card, handle, zone, up, known))
            log.append(CardMoved("dealt", card, handle, up, known, None, zone, zone.up if up else 0, remark))

    def replace_joker(self, piece: Piece) -> Piece:
        """An up card of the table's; or, if it is a joker, the next card that is not, which takes its place."""
        zone = piece.zone
        while not piece.card.rank and self.supply():
            self.discard(piece)
            piece = self.draw(zone, up=True)
        return piece

    def bury(self, pieces: Sequence[Piece]) -> None:
        """Put cards under the stock, the first of them uppermost."""
        pieces = list(pieces)
        if pieces:
            self.stock[:0] = [self._lift(piece).card for piece in pieces][::-1]
            self._log.append(Shuffled("buried", handles(pieces)))

    def gather(self, stock: Sequence[Card]) -> None:
        """Clear the table, unseen, and go on from a given stock, top first. It is for setting up a position."""
        self.stock, self.reserved = list(stock)[::-1], 0
        self.hands = [Zone(HAND, "Hand", seat) for seat in range(len(self.hands))]
        self.piles, self.table, self.muck = [{} for _ in self.hands], {}, Zone("muck", "Muck")

    def reface(self, piece: Piece, card: Card) -> None:
        """Make a down card another, unseen. It too is for setting up a position."""
        piece.card = card
        piece.zone.down = sum({each.card.bit for each in piece.zone.down_pieces})

    def reshuffle(self) -> None:
        """Gather every card and shuffle the deck whole."""
        gathered = [self._lift(piece) for zone in (*self.zones, self.muck) for piece in list(zone.pieces)]
        self.stock = self._shuffler.deck()[::-1]
        self._log.append(Shuffled("deck", handles(gathered)))

    # Moves

    def move(self, piece: Piece, zone: Zone, cause: Cause, *, up: bool | None = None, to: Audience = NOBODY) -> None:
        """Move a card, or turn it where it lies. It keeps its facing unless told, and becomes known `to` more seats."""
        source = piece.zone
        self._set(piece, zone, piece.up if up is None else up)
        piece.known |= EVERYONE if piece.up else to
        showing = zone.up if piece.up and cause != "placed" else 0
        moved = CardMoved(cause, piece.card, piece.handle, piece.up, piece.known, source, zone, showing, self.remark)
        self._log.append(moved)

    def turn_up(self, piece: Piece) -> None:
        self.move(piece, piece.zone, "turned", up=True)

    def look(self, piece: Piece, seat: int) -> None:
        """Let one seat see a card, which stays as it lies."""
        self.move(piece, piece.zone, "seen", to=only(seat))

    def show(self, seat: int) -> None:
        """Let everyone see a seat's cards. They keep their facing, since rules may ask which were down."""
        for zone in self.zones_of(seat):
            for piece in zone.pieces:
                if piece.known != EVERYONE:
                    piece.known = EVERYONE
                    self._log.append(CardMoved("shown", piece.card, piece.handle, piece.up, EVERYONE, zone, zone))

    def discard(self, piece: Piece, *, show: bool = False) -> None:
        self.move(piece, self.muck, "discarded", up=False, to=EVERYONE if show else NOBODY)

    def muck_hand(self, seat: int) -> None:
        """Muck a seat's cards. The event that puts the seat out tells of it."""
        for piece in self.pieces_of(seat):
            self._set(piece, self.muck, up=False)

    def arrange(self, seat: int, piles: Sequence[Pile], layout: Layout) -> None:
        """Lay a seat's cards out as it chose in secret. Down cards get new handles, so nobody can follow them."""
        placings: list[tuple[Zone, Piece]] = []
        groups: list[list[Piece]] = []
        for pile, chosen in zip(piles, layout, strict=True):
            pieces = [self.piece(handle) for handle in chosen]
            if not pile.ordered:  # where the down cards lie among the up cards must tell nothing
                pieces.sort(key=lambda piece: (piece.up, piece.handle))
            zone = self.hands[seat] if pile.name == HAND else self.zone(pile.name, pile.label, seat)
            placings += [(zone, piece) for piece in pieces]
            down = [piece for piece in pieces if not piece.up]
            groups += [[piece] for piece in down] if pile.ordered else [down]
        hidden = [piece for group in groups for piece in group]
        old = tuple(sorted(handles(hidden)))
        for piece in hidden:
            piece.known &= only(seat)
            piece.handle = next(self._serials)
        if hidden:
            self._log.append(Shuffled("set", old, seat, tuple(map(handles, groups))))
        for zone, piece in placings:
            if zone is piece.zone:
                zone.pieces.remove(piece)
                zone.pieces.append(piece)
            self.move(piece, zone, "placed")

    def _set(self, piece: Piece, zone: Zone, up: bool) -> None:
        bit, source = piece.card.bit, piece.zone
        source.up &= ~bit
        source.down &= ~bit
        if zone is not source:
            source.pieces.remove(piece)
            zone.pieces.append(piece)
        piece.zone, piece.up = zone, up
        if up:
            zone.up |= bit
        else:
            zone.down |= bit

    def _lift(self, piece: Piece) -> Piece:
        self._set(piece, Zone("stock", "Deck"), up=False)
        return piece
