"""An Ollama server for the tools, and the models on it."""

from .families import MODEL_HELP
from .models import DEFAULT_MODEL, async_ensure_model
from .server import ollama_server

__all__ = ["DEFAULT_MODEL", "MODEL_HELP", "async_ensure_model", "ollama_server"]
