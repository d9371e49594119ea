"""Reasons: what follows from the clues, argued step by step as a person would."""
