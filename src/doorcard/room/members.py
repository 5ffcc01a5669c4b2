"""Joining, sitting down, buying chips and leaving. Each function refuses before it changes anything."""

from itertools import chain, count

from doorcard import bots
from doorcard.errors import quoted
from doorcard.room import limits
from doorcard.room.errors import ForbiddenError, LimitError, RoomError, StaleError
from doorcard.room.state import Account, Member, Request, RoomState, now
from doorcard.room.text import name_key, tidy


def join(state: RoomState, name: str, token_hash: str, online: set[int], *, sitting: bool) -> Member:
    """Add a person. One who gives the name of an absent member, as after losing a phone, must ask the host."""
    name = tidy(name, "A name", limits.NAME_LETTERS)
    earlier = _named(state, name)
    busy = {state.host, *online, *(request.member for request in state.requests)}
    if any(not sitting or other.bot or other.chair is not None or other.id in busy for other in earlier):
        raise RoomError(f"Somebody here is already called {name}. Choose another name, or move that seat to here.")
    if len(state.members) >= limits.MEMBERS:
        kept = {*busy, state.owner.id}
        idle = next((m for m in state.members.values() if not (m.played or m.id in kept) and m.chair is None), None)
        if idle is None:
            raise LimitError(f"This room has its full {limits.MEMBERS} members.")
        del state.members[idle.id]
    member = _add(state, name, token=token_hash, trusted=not earlier)
    if member.id != state.host:
        state.practice = False  # a room that friends have joined is kept for good
    if sitting and len(state.seated()) < limits.CHAIRS and _has_line(state, name) and state.phase != "ended":
        ask_to_sit(state, member, None)
    return member


def move(state: RoomState, code_hash: str, token_hash: str, held: str | None) -> Member:
    member = next((m for m in state.members.values() if m.move and m.move[0] == code_hash and m.move[1] >= now()), None)
    if member is None:
        raise ForbiddenError("That link has been used or has expired. Make a new one on the other device.")
    holder = state.holder(held)
    if holder and holder is not member and (holder.chair is not None or holder.id in (state.host, state.owner.id)):
        raise RoomError(
            f"That link moves {member.name}'s seat, and this browser would lose {holder.name}'s. Open it in another."
        )
    member.token, member.move = token_hash, None
    return member


def add_bot(state: RoomState, kind: str) -> None:
    if kind not in bots.TABLE_BOTS:
        raise RoomError(f"There is no bot called {quoted(kind)}.")
    names = chain(bots.NICKNAMES, (f"Bot {number}" for number in count(1)))
    name = next(name for name in names if all(m.bot and m.chair is None for m in _named(state, name)))
    chair = _free_chair(state, name, None)
    bot = next(iter(_named(state, name)), None) or _add(state, name)
    bot.bot = kind
    sit(state, bot, chair)


def ask_to_sit(state: RoomState, member: Member, wanted: int | None) -> None:
    if member.chair is not None:
        raise StaleError("You already have a chair.")
    chair = _free_chair(state, member.name, wanted)
    known = state.night.account(member.name) is not None
    if member.id == state.host or (member.trusted and (known or not state.settings.approve_joins)):
        sit(state, member, chair)
        return
    _request(state, Request(member=member.id, kind="sit", amount=0 if known else state.settings.buy_in, chair=chair))
    if len(_named(state, member.name)) > 1:
        state.say(f"Somebody asks to sit as {member.name} from a new device, and to take over that line of the ledger.")


def ask_to_rebuy(state: RoomState, member: Member, amount: int | None, chips: int) -> None:
    """`chips` is what the member has now, after any bets in the hand in play."""
    most = state.settings.buy_in
    if member.chair is None:
        raise RoomError("Take a chair first.")
    if chips >= most:
        raise RoomError(f"You can rebuy when you have fewer than {most:,} chips.")
    if amount is not None and amount > most:
        raise RoomError(f"A rebuy is {most:,} chips at most.")
    if state.settings.approve_rebuys and member.id != state.host:
        _request(state, Request(member=member.id, kind="rebuy", amount=amount or most))
    else:
        rebuy(state, member, amount or most)


def rebuy(state: RoomState, member: Member, amount: int) -> None:
    state.night.accounts[name_key(member.name)].bought += amount
    state.say(f"{member.name} rebuys for {amount:,}.")


def answer_request(state: RoomState, member: Member, *, allow: bool) -> None:
    request = next((request for request in state.requests if request.member == member.id), None)
    if request is None:
        raise StaleError(f"{member.name} is not asking for anything.")
    if not allow:
        state.say(f"The host turns down {member.name}'s request to {request.kind}.")
    elif request.kind == "rebuy":
        rebuy(state, member, request.amount)
    else:
        taken = any(other.chair == request.chair for other in state.seated())
        chair = _free_chair(state, member.name, None if taken else request.chair)
        others = [other for other in _named(state, member.name) if other is not member]
        if any(other.chair is not None or other.id == state.host for other in others):
            raise RoomError(f"Another {member.name} is at the table.")
        for other in others:
            member.relieved |= other.relieved
            _withdraw(state, other)
            del state.members[other.id]
        member.trusted = True
        sit(state, member, chair)
    _withdraw(state, member)


def unseat(state: RoomState, member: Member) -> None:
    """Free a chair. The member's chips stay in the ledger, unless they were never dealt in."""
    account = state.night.account(member.name)
    if member.chair is not None and account and not account.hands:
        del state.night.accounts[name_key(member.name)]
    member.chair, member.away, member.resting, member.timeouts = None, False, False, 0
    _withdraw(state, member)


def _add(state: RoomState, name: str, token: str | None = None, *, trusted: bool = True) -> Member:
    state.joined += 1
    member = state.members[state.joined] = Member(id=state.joined, name=name, token=token, trusted=trusted)
    return member


def _named(state: RoomState, name: str) -> list[Member]:
    key = name_key(name)
    return [member for member in state.members.values() if name_key(member.name) == key]


def _has_line(state: RoomState, name: str) -> bool:
    """Whether tonight's ledger has a line for this name, or room for one."""
    return state.night.account(name) is not None or len(state.night.accounts) < limits.PLAYERS_A_NIGHT


def _free_chair(state: RoomState, name: str, wanted: int | None) -> int:
    if state.phase == "ended":
        raise RoomError("The night is over.")
    free = sorted(set(range(limits.CHAIRS)) - {member.chair for member in state.members.values()})
    if not free:
        raise LimitError(f"All {limits.CHAIRS} chairs are taken.")
    if not _has_line(state, name):
        raise LimitError(f"A night has {limits.PLAYERS_A_NIGHT} players at most.")
    if wanted is not None and wanted not in free:
        raise RoomError("That chair is not free.")
    return free[0] if wanted is None else wanted


def sit(state: RoomState, member: Member, chair: int) -> None:
    opening = Account(name=member.name, bot=bool(member.bot), bought=state.settings.buy_in)
    account = state.night.accounts.setdefault(name_key(member.name), opening)
    member.chair = chair
    _withdraw(state, member)
    state.say(f"{member.name} sits down with {account.chips:,}.")


def _request(state: RoomState, request: Request) -> None:
    state.requests = [*(other for other in state.requests if other.member != request.member), request]


def _withdraw(state: RoomState, member: Member) -> None:
    state.requests = [request for request in state.requests if request.member != member.id]
