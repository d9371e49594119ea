"""The rules of Enigma."""
