"""What `host` and `join` both print as a game goes on."""

from ...models.risk.state import State
from ...models.words import listed
from ...remote.table import Holder, Table
from . import Report, show

_STATUS = {Holder.GUEST: "here", Holder.AWAY: "away", Holder.OPEN: "an open seat"}


class News:
    """Prints whatever has changed among the people."""

    def __init__(self, as_json: bool) -> None:
        self._as_json = as_json
        self._table: Table | None = None
        self._heard = 0
        self._trouble = ""

    def follow(self, table: Table | None, trouble: str) -> None:
        if trouble != self._trouble:
            self._trouble = trouble
            text = trouble or "The game goes on."
            show(Report({"type": "trouble", "trouble": trouble}, text), self._as_json)
        if not table:
            return
        if table._replace(chat=()) != self._table:
            self._table = table._replace(chat=())
            data = {key: value for key, value in table.to_data().items() if key != "chat"}
            show(Report({"type": "table", **data}, _seats(table)), self._as_json)
        for number, name, _, said, allied in table.chat:
            if number > self._heard:
                self._heard = number
                data = {"type": "chat", "name": name, "text": said, "allied": allied}
                show(Report(data, f"{name} says{' to allies' * allied}: {said}"), self._as_json)


def result(state: State) -> Report:
    names = [state.players[seat].name for seat in state.winners]
    data = {"type": "result", "winners": list(state.winners), "names": names, "round": state.round}
    return Report(data, f"winners: {listed(names) if names else 'nobody'}")


def _seats(table: Table) -> str:
    seats = (
        f"{player.name} ({_STATUS.get(holder, player.level)})"
        for player, holder in zip(table.players, table.holders, strict=True)
    )
    return f"seats: {', '.join(seats)}"
