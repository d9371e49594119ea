"""The lobby, the chat and the status line of a game across machines."""
