"""Where the tools keep what outlives a run and a checkout."""

import os
from pathlib import Path


def cache_folder(name: str) -> Path:
    """Return a folder, which may not exist yet, in the user's cache."""
    root = os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache"
    return Path(root) / "ollama-steward" / name
