"""Challenges for tests to share."""

from enigma_risk.models.enigma.challenge import Challenge

CODE = Challenge(1996, "RGYD")
PUZZLE = Challenge(7, "RGY", grade="easy", given=("RRR", "RGG", "LGY", "RGL", "RYY"))
