"""Risk's replay, which after a game in fog can show it as any side saw it."""

from typing import ClassVar

from ....models.risk.client import Client
from ....models.risk.fog import UNFOGGED
from ...actions import Action, Repeat
from ...focus import cycled
from ...pages import Keys
from ...replay import ReplayPage, ReplaySnapshot


class ChangeSight(Action):
    """The replay goes on to the next side's fog, or to none."""

    repeat = Repeat.ALWAYS


class RiskReplayPage(ReplayPage):
    keys: ClassVar[Keys] = {**ReplayPage.keys, "V": ChangeSight()}

    @property
    def _game(self) -> Client:
        assert isinstance(self.replay.game, Client)
        return self.replay.game

    def snapshot(self) -> ReplaySnapshot:
        return super().snapshot()._replace(has_sights=bool(self._game.replay_sights))

    def perform(self, action: Action) -> None:
        game = self._game
        if not isinstance(action, ChangeSight):
            super().perform(action)
        elif game.replay_sights:
            game.replay_sight = cycled(game.replay_sights, game.replay_sight)
            self.replay.seek(self.replay.position)

    def close(self) -> None:
        super().close()
        self._game.replay_sight = UNFOGGED
