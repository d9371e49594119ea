"""Enigma's frames, painted without Tk."""

from datetime import date
from random import Random

import pytest

from enigma_risk.controllers.actions import Close, Confirm
from enigma_risk.controllers.calendar import CalendarSnapshot
from enigma_risk.controllers.enigma.machine.actions import PullLever, SetLight
from enigma_risk.controllers.enigma.machine.page import MachineSnapshot
from enigma_risk.controllers.enigma.page import SHOW_RULES
from enigma_risk.controllers.enigma.pages.hall import HallSnapshot
from enigma_risk.controllers.enigma.pages.pause import PauseSnapshot
from enigma_risk.controllers.enigma.pages.puzzles import PuzzlesSnapshot
from enigma_risk.controllers.enigma.pages.solution import SolutionSnapshot
from enigma_risk.controllers.enigma.pages.story import (
    EndingSnapshot,
    SetbackSnapshot,
    StorySnapshot,
)
from enigma_risk.controllers.enigma.pages.title import TitleSnapshot
from enigma_risk.controllers.enigma.pages.verdict import VerdictSnapshot
from enigma_risk.controllers.text_field import FieldSnapshot
from enigma_risk.models.chance import Chance
from enigma_risk.models.days import streaks
from enigma_risk.models.enigma import events
from enigma_risk.models.enigma.attempts import Attempt
from enigma_risk.models.enigma.code import COLOURS, answer
from enigma_risk.models.enigma.daily import days_of
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.hall import Score
from enigma_risk.models.enigma.moves import Screen
from enigma_risk.models.enigma.reasons.hints import worked_through
from enigma_risk.models.enigma.results import Result
from enigma_risk.models.enigma.scoring import RANKS, ROWS, Tally
from enigma_risk.models.enigma.state import SCREENS, UNKNOWN, Phase, Row, State, Wrench, lights_on
from enigma_risk.models.preferences import Choices
from enigma_risk.storage.puzzles import book
from enigma_risk.views.enigma import layout, mac
from enigma_risk.views.enigma.machine import animations, voice
from enigma_risk.views.enigma.machine.painter import MachinePainter
from enigma_risk.views.enigma.pages import story
from enigma_risk.views.enigma.remarks import Commentator, script
from enigma_risk.views.enigma.view import painters
from enigma_risk.views.frame import Frame
from enigma_risk.views.scene import Box, Scene
from enigma_risk.views.timeline import Timeline
from tests.enigma_games import broken, enigma_after, pulled


def playing(screen, rows=4, **changes):
    random, lights = Random(screen), lights_on(screen)
    code, *guesses = ("".join(random.choices(COLOURS, k=lights)) for _ in range(rows + 1))
    used = tuple(Row(guess, answer(code, guess)) for guess in guesses)
    marks = code[0] + UNKNOWN * (lights - 1)
    state = State(True, phase=Phase.GUESSING, screen=screen, iq=50 * screen, cards=screen)
    state = state._replace(code=code, rows=used, guess="RG", marks=marks)
    return state._replace(**changes)


def machine(state):
    return (MachineSnapshot if state.phase is Phase.GUESSING else VerdictSnapshot)(state)


def painted(snapshot, event=None, seconds=60, pace=1, colour_aid=False, refusal="No."):
    """The frame that shows `seconds` after `event`. A refusal stands in for any remark."""
    now = 0
    timeline, painter = Timeline(lambda: now), MachinePainter(Commentator())
    timeline.pace = pace
    if event:
        painter.hear(event)
        animations.cue(timeline, event, snapshot.state)
    now = seconds
    timeline.advance()
    scene, frame = Scene(layout.NATIVE), Frame(timeline, Choices(colour_aid=colour_aid), refusal)
    painters(painter)[type(snapshot)](scene, snapshot, frame)
    return scene


def pixels(scene):
    return scene.picture().tobytes()


def fits(font, text, box):
    lines = font.wrapped(text, box.width)
    narrow = all(font.spells(line) and font.width(line) <= box.width for line in lines)
    return narrow and len(lines) * font.height <= box.height


EIGHT = playing(17)
ERASED = tuple(Row(row.guess, None) for row in EIGHT.rows)
SKIPPED = (*EIGHT.rows, Row("", None))
BROKEN = playing(8, phase=Phase.BROKEN, guess="", tally=Tally(20, 30, 15, True), wrenches=False)
LOST = playing(18, ROWS, phase=Phase.LOST, guess="")
SCORES = tuple(Score(str(iq), "Ada", iq, 18, True, "1996-06-28", True) for iq in (800, 650, 400, 9))
PUZZLE = Enigma.of_puzzle(book()[56], Chance(1))
PUZZLE.play(Screen())
STEPS = worked_through(PUZZLE.seen)
FRAMES = {
    "title": TitleSnapshot(codes_broken=7),
    "hall": HallSnapshot(SCORES, None, FieldSnapshot("Ada", 3, range(0))),
    **{f"story {n}": StorySnapshot(n, 3 * n) for n in range(6)},
    **{f"screen {n}": machine(playing(n)) for n in range(1, SCREENS, 3)},
    "wrecked": machine(EIGHT._replace(rows=(*ERASED, *SKIPPED), ticks=9)),
    "broken": machine(BROKEN),
    "lost": machine(LOST),
    "setback": SetbackSnapshot(18, playing(15)),
    "pause": PauseSnapshot(),
    "book": PuzzlesSnapshot(book()[56], {1: True, 2: False}, {}, 4, "easy", "Puzzle 3, 3 lights"),
    "step": SolutionSnapshot(STEPS[-5][1], tuple(reason for reason, _ in STEPS), len(STEPS) - 4),
    "ending": EndingSnapshot(900),
}
EVENTS = {
    "opened": (playing(4, 0), events.ScreenOpened(4)),
    "light": (EIGHT, events.LightSet(1, "G")),
    "card": (EIGHT, events.CardPunched(1, "G")),
    "answer": (EIGHT, events.Answered(3, EIGHT.rows[3].answer)),
    "skip": (EIGHT._replace(rows=SKIPPED), events.WrenchStruck(Wrench.SKIP, EIGHT.rows)),
    "erase": (EIGHT._replace(rows=ERASED), events.WrenchStruck(Wrench.ERASE, EIGHT.rows)),
    "clock": (EIGHT._replace(ticks=20), events.WrenchStruck(Wrench.TICK, EIGHT.rows)),
    "tick": (EIGHT._replace(ticks=19), events.Ticked()),
    "broken": (BROKEN, events.CodeBroken(BROKEN.tally)),
    "lost": (LOST, events.OutOfRows()),
}


@pytest.mark.parametrize("colour_aid", [False, True])
@pytest.mark.parametrize("name", FRAMES)
def test_a_frame_is_one_that_the_mac_could_show(name, colour_aid):
    scene = painted(FRAMES[name], colour_aid=colour_aid)
    assert scene.picture().getcolors(256)
    assert not scene.captions
    for image in scene._images.values():
        assert not any(image.convert("RGBA").getchannel("A").histogram()[1:255])


@pytest.mark.parametrize("name", FRAMES)
def test_a_frame_painted_again_reuses_its_images(name):
    first, second = painted(FRAMES[name]), painted(FRAMES[name])
    assert first.sprites == second.sprites


@pytest.mark.parametrize("name", FRAMES)
def test_every_spot_can_be_clicked_and_some_lead_on(name):
    scene = painted(FRAMES[name])
    assert all(scene.spot_at(*box.centre) == spot for spot, box in scene.spots)
    actions = {action for action, _ in scene.spots}
    if Confirm() in actions:
        assert any("Return" in words for words in scene.words)
    else:
        assert {*map(SetLight, COLOURS), PullLever(), Close(), SHOW_RULES} <= actions


@pytest.mark.parametrize("name", EVENTS)
def test_an_animation_moves_then_leaves_what_the_state_alone_would_draw(name):
    state, event = EVENTS[name]
    still = pixels(painted(machine(state)))
    frames = [painted(machine(state), event, 0.05 + n / 6).picture() for n in range(15)]
    assert all(frame.getcolors(256) for frame in frames)
    assert frames[0].tobytes() != still
    assert frames[-1].tobytes() == still
    assert pixels(painted(machine(state), event, seconds=0, pace=0)) == still


@pytest.mark.parametrize("seconds", [0, 0.2, 60])
def test_the_picture_does_not_depend_on_the_secret_code(seconds):
    one, other = (
        painted(machine(EIGHT._replace(code=code)), events.ScreenOpened(17), seconds)
        for code in ("RRRRRRRR", "LGYDPOLG")
    )
    assert pixels(one) == pixels(other)


@pytest.mark.parametrize("state", [BROKEN, LOST])
def test_the_verdict_leaves_the_code_in_view(state):
    for place in range(state.lights):
        other = next(colour for colour in COLOURS if colour != state.code[place])
        code = state.code[:place] + other + state.code[place + 1 :]
        changed = painted(machine(state._replace(code=code)))
        assert pixels(changed) != pixels(painted(machine(state)))


def test_a_refusal_takes_the_place_of_the_remark():
    assert "No." in painted(machine(EIGHT), refusal="No.").words


@pytest.mark.parametrize(
    "page", [*script("story")["chapters"], script("story")["setback"], script("story")["ending"]]
)
def test_a_story_page_fits(page):
    assert fits(mac.BOLD, page["text"], story.STORY_TEXT)
    assert fits(mac.BOLD, page["title"], Box(0, 0, story.STORY_TEXT.width // 2, mac.BOLD.height))


@pytest.mark.parametrize("topic", script("remarks")["topics"])
def test_every_remark_fits_the_balloon_in_bold(topic):
    title = max((rank.title for rank in RANKS), key=mac.BOLD.width)
    numbers = "lights place row left cards used present exact against count"
    facts = dict.fromkeys(numbers.split(), 10) | {"rank": title, "colour": "Light Blue"}
    for line in *script("remarks")["topics"][topic], script("remarks")["counted"].get(topic, ""):
        text = line.format(**facts)
        assert fits(mac.BOLD, text, voice.SPEECH), text


def test_the_calendar_is_one_that_the_mac_could_show():
    today = date(2026, 11, 30)
    attempts = [Attempt(f"202611{n}", "2026-11-28", "RRGGY") for n in range(26, 31)]
    results = [Result(f"202611{n}-1", 5, 1, n != 29, False) for n in range(27, 30)]
    days = days_of(attempts, results)
    scene = painted(CalendarSnapshot(today, days[today], days, streaks(days, today)))
    assert scene.picture().getcolors(256)
    assert not scene.captions
    assert {"Monday 30 November 2026", "Begun, with 1 row used.", "Resume"} <= set(scene.words)


def test_a_long_remark_fits_in_small_type():
    text = "Rather more words than usual. " * 6
    assert fits(voice.speech_font(text), text, voice.SPEECH)


def test_the_score_sheet_adds_up_from_the_last_one():
    ticking = [*broken(3), "screen RGYD tick 1", "set 1 R", "tick", "tick", "wrenches off"]
    words = painted(VerdictSnapshot(enigma_after(*ticking, *pulled("GYD")).state)).words
    sheet = list(words)[words.index("I.Q. so far") :]
    assert sheet[1:12:2] == ["165", "-2", "+15", "+45", "-15", "208"]
    assert sheet[2] == "Doctor Tock"
