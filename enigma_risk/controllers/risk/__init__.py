"""Playing Risk."""
