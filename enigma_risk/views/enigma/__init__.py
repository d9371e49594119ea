"""Enigma, as a colour Macintosh drew it."""
