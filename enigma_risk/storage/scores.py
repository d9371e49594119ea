"""Enigma's scores. Each is a file of its own, so two copies of the program need no lock."""

from pathlib import Path

from ..models import names
from ..models.enigma.hall import Score, ranked
from ..models.errors import Malformed, Refusal
from . import files, records

FORMAT = "enigma-risk score"


def load(complain: files.Complain) -> list[Score]:
    scores = []
    for path in files.listing(files.home() / "scores", ".json"):
        try:
            scores.append(files.salvage(path, _read, complain))
        except Refusal as refusal:
            complain("A score can’t be read.", refusal)
    return ranked([score for score in scores if score])


def store(score: Score, complain: files.Complain, replace: bool = False) -> bool:
    """Whether it was written. A game that has its entry keeps it, unless `replace`."""
    path = files.home() / "scores" / f"{score.id}.json"
    try:
        entered = files.salvage(path, _read, complain)
        if entered and not replace:
            return False
        records.write(path, FORMAT, score._asdict())
    except Refusal as refusal:
        complain("The score can’t be saved.", refusal)
        return False
    return True


def _read(path: Path) -> Score:
    score = records.unpack(Score, records.read(path, FORMAT))
    if score.iq < 0:
        raise Malformed("the I.Q. is below 0")
    return score._replace(
        name=names.tidy(score.name)[: names.LONGEST], date=names.tidy(score.date)[:10]
    )
