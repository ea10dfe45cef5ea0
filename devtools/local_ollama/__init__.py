"""An Ollama server for the tools, and the models on it."""

from .models import async_ensure_model
from .server import ollama_server

__all__ = ["async_ensure_model", "ollama_server"]
