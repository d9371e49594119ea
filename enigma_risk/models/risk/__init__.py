"""The rules of Risk."""
