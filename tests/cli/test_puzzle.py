import json

from enigma_risk.cli import main
from enigma_risk.models.enigma.code import answer


def test_a_seed_gives_one_puzzle_with_its_code_and_steps(capsys):
    arguments = ["puzzle", "--lights", "5", "--grade", "hard", "--seed", "7"]
    assert main([*arguments, "--json"]) == 0
    report = json.loads(capsys.readouterr().out)
    code, steps = report["code"], report["steps"]
    assert all(answer(code, row["guess"]) == (row["left"], row["right"]) for row in report["rows"])
    assert any(step.startswith("Suppose") for step in steps)
    assert main(arguments) == 0
    text = capsys.readouterr().out
    assert all(step in text for step in steps) and text.endswith(f"The code is {code}.\n")
