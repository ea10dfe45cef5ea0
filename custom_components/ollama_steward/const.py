"""The one name that every package needs."""

DOMAIN = "ollama_steward"
