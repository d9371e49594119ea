"""Plain Python: no Tk, Pillow, clock, files or global random."""
