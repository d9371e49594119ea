"""The picture of a board: read from `resources/`, or drawn from a player's map."""
