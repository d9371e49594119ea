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
