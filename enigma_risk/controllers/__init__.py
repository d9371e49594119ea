"""Keys, clicks and typed commands become moves. No Tk and no Pillow."""
