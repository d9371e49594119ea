import pytest

from tests.small_maps import picture


@pytest.fixture
def path(tmp_path):
    """Where the small map goes, beside a picture for each format."""
    folder = tmp_path / "download"
    folder.mkdir()
    picture(["white"] * 4, "navy").save(folder / "Isles.BMP")
    picture([(70, 0, blue) for blue in (1, 2, 9, 4)], "white").save(folder / "isles.gif")
    return folder / "Isles.map"
