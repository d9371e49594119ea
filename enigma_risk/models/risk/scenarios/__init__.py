"""Scenarios: set positions, each with an aim. The campaign and the daily battle are of them."""
