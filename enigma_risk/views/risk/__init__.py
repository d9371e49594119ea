"""Risk, as an EGA card drew it."""
