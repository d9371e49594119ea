import gc
import threading
from weakref import WeakSet

from tests.games import grid_map
from tests.monkey import Monkey


def test_a_monkey_breaks_nothing_and_nothing_piles_up(ui, tmp_path):
    grid_map(tmp_path / "grid.map", 3)
    monkey = Monkey(ui, 1986, tmp_path)
    monkey.run(300)
    before = monkey.census()
    monkey.run(1200)
    after = monkey.census()
    assert after["canvas items"] == before["canvas items"]
    assert all(after[name] <= before[name] + 25 for name in after), (before, after)
    assert len(monkey.pages) >= 6


def workers():
    """Not the autosave's thread, which starts at the first write and then stays."""
    return {thread for thread in threading.enumerate() if thread.daemon}


def test_no_closed_game_is_left_to_the_garbage_collector(ui, tmp_path, request):
    """To collect a long game would stop the window for a tenth of a second."""
    grid_map(tmp_path / "grid.map", 3)
    monkey, games = Monkey(ui, 1996, tmp_path), WeakSet()
    for controller in ui.app.controllers.values():
        controller.observe(lambda _, tab=controller: tab.game and games.add(tab.game))
    threads = workers()
    request.addfinalizer(gc.enable)
    gc.disable()
    for _ in range(6):
        monkey.open_a_game()
        monkey.run(40)
    ui.wait_for(lambda: workers() <= threads)
    held = len(games)
    gc.collect()
    assert 0 < len(games) == held < 6
