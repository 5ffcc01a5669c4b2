"""The one loop that plays a hand: deal after deal, until no pot is carried."""

from doorcard.engine.decisions import Flow
from doorcard.engine.showdown import release_lone_pots, showdown
from doorcard.engine.table import DealEnded, Table
from doorcard.engine.verdict import Redeal


def play_hand(table: Table) -> Flow[None]:
    game = table.game
    start = {
        "text": f"The game is {game.name}.",
        "game": game.to_dict(),
        "names": list(table.names),
        "stacks": [stack.chips for stack in table.chips.stacks],
    }
    table.log.note("start", start)
    _open_deal(table, ante=game.ante)
    while redeal := (yield from _play_deal(table)):
        table.log.note("redeal", redeal.reason)
        release_lone_pots(table)
        _reseat(table, redeal)
        _open_deal(table, ante=redeal.ante)
    table.log.note("end", {"text": "The hand is over.", "stacks": [stack.chips for stack in table.chips.stacks]})


def _open_deal(table: Table, *, ante: bool) -> None:
    table.deals += 1
    dealer = table.order[-1]
    text = f"{table.names[dealer]} deals{'' if table.deals == 1 else f' again (deal {table.deals})'}."
    table.log.note("deal", {"text": text, "number": table.deals, "seats": list(table.live)}, dealer)
    table.announce()
    if ante:
        for seat in table.live:
            if amount := min(table.stakes.ante_of(seat), table.stack(seat)):
                table.chips.wager(seat, amount, "ante", f"antes {amount:,}")
        table.chips.collect(layered=table.stakes.trim_antes)


def _play_deal(table: Table) -> Flow[Redeal | None]:
    try:
        for table.step, step in enumerate(table.game.steps):  # noqa: B020 - the table keeps its place
            yield from step.play(table)
            if table.step == table.game.last_street:
                for rule in table.terms.having("after_last_street"):
                    yield from rule.after_last_street(table)
                table.dealt = True
                table.announce()
            if not step.bets:
                table.chips.close()
    except DealEnded as end:
        table.chips.return_uncalled()
        table.chips.collect()
        if end.redeal or end.settled:
            return end.redeal
    return showdown(table)


def _reseat(table: Table, redeal: Redeal) -> None:
    seats = set(table.order if redeal.everyone else table.live)
    if redeal.move_deal:
        after_next = table.order.index(table.live[0]) + 1
        table.order = table.order[after_next:] + table.order[:after_next]
    table.live[:] = [seat for seat in table.order if seat in seats]
    table.clear()
    table.chips.reopen()
    release_lone_pots(table)
