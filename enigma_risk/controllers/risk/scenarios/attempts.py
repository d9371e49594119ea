"""Keeping each attempt at a scenario, and its result, where no save can take them back."""

from datetime import date
from functools import partial

from ....models.chance import Chance
from ....models.days import day_id
from ....models.errors import Refusal
from ....models.risk.aim import HERO
from ....models.risk.scenarios import medals
from ....models.risk.scenarios.daily import Day, days_of
from ....models.risk.scenarios.game import ScenarioGame
from ....models.risk.scenarios.progress import RESTORE, SEED, Attempt, Result
from ....models.risk.scenarios.scenario import Scenario
from ....models.risk.state import State
from ....storage.problems import Complain, Problems
from ....storage.scenarios import ATTEMPTS, RESULTS, battle
from ... import calendar
from ...pages import Tab
from ...services import AppServices


class Recorder:
    """Keeps the records of one game, whose secrets no page can reach through it.

    The first game of a day's battle is that day's attempt.
    """

    def __init__(self, game: ScenarioGame, services: AppServices) -> None:
        self.scenario, self.day = game.scenario, game.day
        self._game, self._complain = game, services.complain
        self._id = game.scenario.key if game.day else game.id
        self._noted: object = None
        if not game.over and not (game.day and RESULTS.find(self._id, self._complain)):
            # Of a game that comes with moves and no record, nothing is known.
            aid = RESTORE if game.moves else "" if services.seed is None else SEED
            begun = Attempt(self._id, game.id, calendar.today().isoformat(), aid=aid)
            ATTEMPTS.store(begun.after(game.moves, game.chance.state), self._complain)
        self._attempt = self._stored()

    @property
    def counts(self) -> bool:
        """Whether the game's result is recorded, unlike that of practice or of another's save."""
        attempt = self._attempt
        return bool(attempt and (not self.day or attempt.leads_to(self._game.moves)))

    @property
    def aid(self) -> str:
        """Whatever limits the game to one medal. Nothing does in a lesson."""
        return self._attempt.aid if self._attempt and not self.scenario.lessons else ""

    @property
    def behind(self) -> bool:
        """Whether the game lacks dice that the player has seen."""
        return bool(self._attempt and not self._attempt.leads_to(self._game.moves))

    @property
    def earned(self) -> list[bool]:
        return medals.earned(self.scenario.feats, self._game.state, bool(self.aid))

    def note_aid(self, aid: str) -> None:
        if attempt := self._open_attempt():
            self._store(attempt.aided(aid))

    def note_moves(self) -> None:
        """For when no move can be undone. A computer's follow from the rest, so most can wait."""
        game, state = self._game, self._game.state
        moment = game.length if state.player == HERO or game.over else game.turn_of(state)
        if moment == self._noted:
            return
        self._noted = moment
        if attempt := self._open_attempt():
            self._store(attempt.after(game.moves, game.chance.state))
        if game.over and self.counts and game.scenario.key:
            won = sum(self.earned)
            name = self._id if game.day else f"{game.id}-{won}"
            figures = won, state.round, state.strength(HERO), bool(self.aid)
            RESULTS.store(Result(name, game.scenario.key, *figures), self._complain)

    def _stored(self) -> Attempt | None:
        attempt = ATTEMPTS.find(self._id, self._complain)
        return attempt if attempt and attempt.game == self._game.id else None

    def _open_attempt(self) -> Attempt | None:
        """Read afresh, since another copy of the program may be playing the same game."""
        self._attempt = self._stored()
        closed = self.day and RESULTS.find(self._id, self._complain)
        return None if closed else self._attempt

    def _store(self, attempt: Attempt) -> None:
        if attempt != self._attempt:
            ATTEMPTS.store(attempt, self._complain, replace=True)
            self._attempt = attempt


def opening(scenario: Scenario) -> State:
    """What the player sees at the start, which is the same wherever a capital is hidden."""
    return ScenarioGame(scenario, Chance(0)).start.seen_by(HERO)


def begin(tab: Tab, scenario: Scenario) -> None:
    game = ScenarioGame(scenario, tab.services.chance())
    tab.services.replace_game(tab.name, partial(tab.open, game))


def stored(on: date, complain: Complain) -> Day:
    return Day(on, ATTEMPTS.find(day_id(on), complain), RESULTS.find(day_id(on), complain))


def every_day(problems: Problems) -> dict[date, Day]:
    """Reads many files, so it belongs in the background."""
    return days_of(ATTEMPTS.read_all(problems), RESULTS.read_all(problems))


def is_attempt(game: object, attempt: Attempt) -> bool:
    """Whether a game is the attempt, with none of its moves missing."""
    return (
        isinstance(game, ScenarioGame) and game.id == attempt.game and attempt.leads_to(game.moves)
    )


def played(on: date, attempt: Attempt, complain: Complain) -> ScenarioGame:
    """A day's attempt, made again from its moves. If one is damaged, it goes on from there."""
    game = ScenarioGame(battle(on), Chance(int(attempt.chance, 16)))
    game.id = attempt.game
    try:
        game.replay(attempt.moves.splitlines())
    except Refusal as damage:
        complain(f"The battle of {on} is damaged.", damage)
        sound = attempt._replace(moves="\n".join(game.moves)).aided(RESTORE)
        ATTEMPTS.store(sound, complain, replace=True)
    return game


def to_open(game: ScenarioGame, services: AppServices) -> ScenarioGame | None:
    """Until a day has its result, any save of its battle opens as the attempt now stands.

    None if that is still to be begun, and the save would be a rehearsal.
    """
    complain = services.complain
    if not game.day or (day := stored(game.day, complain)).finished:
        return game
    if day.attempt:
        return game if is_attempt(game, day.attempt) else played(day.on, day.attempt, complain)
    if game.moves:
        services.dialogs.inform(
            f"That game would be a rehearsal of the battle of {game.day}.",
            "It opens once you have finished your own attempt at it.",
        )
    return None if game.moves else game
