"""Tk and Pillow: observe a model and draw it. No rule is decided here."""
