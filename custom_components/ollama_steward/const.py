"""The names that several modules need."""

DOMAIN = "ollama_steward"

CONF_ALLOW_CLOUD = "allow_cloud"
CONF_API = "api"
