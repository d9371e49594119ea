"""The pages of a game across machines, and what joins them to its host or guest."""
