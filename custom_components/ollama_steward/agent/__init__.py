"""The turn: fast path, prompt, tool loop and reply."""
