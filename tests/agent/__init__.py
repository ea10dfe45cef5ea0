"""The turn: fast path, shortlist, loop and reply."""
