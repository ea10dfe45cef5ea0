"""The names that several modules need."""

DOMAIN = "ollama_steward"

CONF_ALLOW_CLOUD = "allow_cloud"
CONF_API = "api"

SUBENTRY_AGENT = "conversation"
SUBENTRY_AI_TASK = "ai_task_data"
