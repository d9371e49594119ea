"""Enigma (Macintosh, 1996) and EGA Risk (DOS, 1986), in one window."""

__version__ = "1.2.0"
PROGRAM = "enigma-risk"
TITLE = "Enigma & Risk"
