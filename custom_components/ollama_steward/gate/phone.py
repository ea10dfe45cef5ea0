"""Approval through the companion app's actionable notifications."""

from dataclasses import dataclass
import logging
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.util import slugify

from ..language.language import Language

_LOGGER = logging.getLogger(__name__)

APP_DOMAIN = "mobile_app"
EVENT_ACTION = "mobile_app_notification_action"
APPROVAL_SECONDS = 120
APPROVE = "STEWARD_APPROVE"
DENY = "STEWARD_DENY"


@dataclass(frozen=True)
class Phone:
    """One registration of the companion app."""

    hass: HomeAssistant
    name: str
    user_id: str
    service: str

    @classmethod
    def find(cls, hass: HomeAssistant, entry_id: str | None) -> Phone | None:
        """Return the phone of a config entry, if it can be notified."""
        entry = hass.config_entries.async_get_entry(entry_id or "")
        if entry is None or entry.domain != APP_DOMAIN or not entry.data.get("user_id"):
            return None
        name = entry.data["device_name"]
        service = slugify(f"{APP_DOMAIN}_{name}")
        if not hass.services.has_service("notify", service):
            return None
        return cls(hass, name, entry.data["user_id"], service)

    async def async_ask(
        self, language: Language, question: str, plan_id: str, token: str
    ) -> bool:
        """Send a question with two buttons, and tell whether it went."""
        approve = {
            "action": f"{APPROVE}:{token}",
            "title": language.say("phone_approve"),
            "authenticationRequired": True,
        }
        deny = {"action": f"{DENY}:{token}", "title": language.say("phone_deny")}
        data = {
            "tag": plan_id,
            "actions": [approve, deny],
            "ttl": 0,
            "priority": "high",
            "timeout": APPROVAL_SECONDS,
        }
        return await self._send(question, title=language.say("phone_title"), data=data)

    async def async_tell(self, message: str, plan_id: str) -> None:
        """Replace a question with its outcome."""
        await self._send(message, data={"tag": plan_id})

    async def _send(self, message: str, **fields: Any) -> bool:
        # The Android app renders HTML; names have lost their angle brackets already.
        try:
            await self.hass.services.async_call(
                "notify", self.service, {"message": message, **fields}, blocking=True
            )
        except HomeAssistantError as error:
            _LOGGER.warning("Could not notify %s: %s", self.name, error)
            return False
        return True
