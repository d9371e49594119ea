"""Playing Enigma."""
