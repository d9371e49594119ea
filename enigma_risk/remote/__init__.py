"""Risk across machines. `docs/remote.md` describes the protocol."""
