"""The names that several modules need."""

DOMAIN = "ollama_steward"

CONF_ALLOW_CLOUD = "allow_cloud"
CONF_API = "api"

SIGNAL_CHANGED = f"{DOMAIN}_changed"
"""Something that the panel shows may have changed."""

SUBENTRY_AGENT = "conversation"
SUBENTRY_AI_TASK = "ai_task_data"
