"""A campaign's line in the hall of fame, the title's padlocks, and what Restore lists."""

from enigma_risk.controllers.enigma.controller import EnigmaController
from enigma_risk.controllers.enigma.pages.hall import HallPage
from enigma_risk.controllers.inputs import Key
from enigma_risk.models.enigma.game import Enigma
from enigma_risk.models.enigma.moves import GiveUp, Screen
from enigma_risk.storage import autosaves, catalogue, saves
from enigma_risk.storage.problems import Problems
from enigma_risk.storage.scores import SCORES
from tests.enigma_games import broken, enigma_after, pulled
from tests.tab_driver import TabDriver

LOST_ON_5 = [*broken(4), "screen RRRR", "resign"]
WON_AT_LAST = [*LOST_ON_5, "retry RRRR", *broken(18)[len(broken(3)) + 1 :]]


def ended(moves):
    game = enigma_after(*moves)
    game.id = "ab"
    return TabDriver(EnigmaController, game)


def only_score():
    (score,) = SCORES.read_all(Problems())
    return score


def test_a_campaign_won_after_going_on_takes_its_own_place_with_its_real_iq():
    ended(LOST_ON_5).enter("", "Ada")
    assert (only_score().iq, only_score().marks) == (225, [])
    tab = ended(WON_AT_LAST)
    tab.press(Key.ENTER, Key.ENTER)
    assert isinstance(tab.page, HallPage)
    score = only_score()
    assert (score.name, score.iq, score.won, score.marks) == ("Ada", 1215, True, ["went on"])


def test_a_worse_ending_and_an_earlier_one_leave_the_line_as_it_is():
    ended(LOST_ON_5)
    ended([*LOST_ON_5, "retry RRRR", "resign"])
    assert (only_score().iq, only_score().retries) == (225, 0)
    ended(WON_AT_LAST)
    ended(LOST_ON_5)
    assert only_score().iq == 1215


def test_a_seeded_campaign_is_marked_even_after_a_restore():
    tab = TabDriver(EnigmaController)
    tab.services.seed = 1
    tab.press("n", Key.ENTER)
    restored = saves.rebuild(saves.snapshot(tab.game))
    restored.play(GiveUp())
    TabDriver(EnigmaController, restored)
    assert only_score().marks == ["seeded"]


def test_the_titles_padlocks_follow_the_campaign_in_progress_or_else_the_hall():
    ended(LOST_ON_5)
    tab = TabDriver(EnigmaController)
    tab.wait_for(lambda: tab.snapshot.codes_broken == 4)
    autosave(enigma_after(*broken(2)))
    tab = TabDriver(EnigmaController)
    tab.wait_for(lambda: tab.snapshot.codes_broken)
    assert tab.snapshot.codes_broken == 2


def autosave(game):
    autosaves.folder().mkdir(parents=True, exist_ok=True)
    saves.save(game, autosaves.new_path(game.name))


def test_restore_leaves_out_finished_days_and_practice_unless_they_were_saved_by_name():
    for day, practice, last in (1, False, "resign"), (1, True, "resign"), (2, False, "set 1 R"):
        game = Enigma.of_the_day(f"1996-06-0{day}", practice)
        game.play(Screen())
        game.replay([*pulled("RRRRR"), last])
        autosave(game)
    autosave(enigma_after(*LOST_ON_5))
    game.replay(["resign"])
    game.id = "cd"
    saves.save(game, autosaves.folder() / "Sunday.ersave")
    listed = {(e.summary.kind, e.summary.over, e.name) for e in catalogue.restorable(Problems())}
    day = "Code of the Day"
    assert listed == {("Campaign", True, ""), (day, False, ""), (day, True, "Sunday")}
