"""Approval through the companion app's actionable notifications.

The app's notify action only logs a push that failed. So this takes the same two
roads itself: the app's local channel, and then its push server.
"""

import asyncio
from collections.abc import Mapping
from dataclasses import dataclass, field
import logging
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.httpx_client import get_async_client
import httpx

from ..speech.language import Language

_LOGGER = logging.getLogger(__name__)

APP_DOMAIN = "mobile_app"
EVENT_ACTION = "mobile_app_notification_action"
APPROVAL_SECONDS = 120
APPROVE = "STEWARD_APPROVE"
DENY = "STEWARD_DENY"
_PUSH_SECONDS = 10
_REGISTRATION_INFO = ("app_id", "app_version", "os_version", "webhook_id")


async def async_phone_choices(hass: HomeAssistant) -> dict[str, str]:
    """Label each registration with its user and date, which tell namesakes apart."""
    users = {user.id: user.name for user in await hass.auth.async_get_users()}
    return {
        entry.entry_id: f"{entry.title} ({users.get(entry.data['user_id']) or '?'}, "
        f"{entry.created_at.date()})"
        for entry in hass.config_entries.async_entries(APP_DOMAIN)
    }


@dataclass(frozen=True)
class Phone:
    """One registration of the companion app. Its name need not be unique."""

    hass: HomeAssistant
    name: str
    user_id: str
    registration: Mapping[str, Any] = field(repr=False)

    @classmethod
    def find(cls, hass: HomeAssistant, entry_id: str | None) -> Phone | None:
        """Return the phone of a config entry, unless it is gone or disabled."""
        entry = hass.config_entries.async_get_entry(entry_id or "")
        if entry is None or entry.domain != APP_DOMAIN or entry.disabled_by:
            return None
        if not (user_id := entry.data.get("user_id")):
            return None
        return cls(hass, entry.data["device_name"], user_id, entry.data)

    @classmethod
    def of_user(cls, hass: HomeAssistant, user_id: str | None) -> list[Phone]:
        """Return a user's phones."""
        entries = hass.config_entries.async_entries(APP_DOMAIN)
        found = (cls.find(hass, entry.entry_id) for entry in entries)
        return [phone for phone in found if phone and phone.user_id == user_id]

    async def async_ask(
        self, language: Language, question: str, plan_id: str, token: str
    ) -> bool:
        """Send a question with two buttons, and tell whether it went."""
        is_apple = self.registration["manufacturer"] == "Apple"
        approve = {
            "action": f"{APPROVE}:{token}",
            "title": language.say("phone_approve"),
            # iOS reads only a boolean, and a push to Android carries only strings.
            "authenticationRequired": True if is_apple else "true",
        }
        deny = {"action": f"{DENY}:{token}", "title": language.say("phone_deny")}
        data = {
            "tag": plan_id,
            "actions": [approve, deny],
            "ttl": 0,
            "priority": "high",
            "timeout": APPROVAL_SECONDS,
        }
        title = language.say("phone_title")
        return await self._send(message=question, title=title, data=data)

    async def async_tell(self, message: str, plan_id: str | None = None) -> bool:
        """Send a text, in place of a plan's question if there is one."""
        data = {"tag": plan_id} if plan_id else {"ttl": 0, "priority": "high"}
        return await self._send(message=message, data=data)

    async def _send(self, **push: Any) -> bool:
        # The Android app renders HTML; names have lost their angle brackets already.
        if await self._send_locally(dict(push)) or await self._send_to_server(push):
            return True
        _LOGGER.warning("Could not notify %s", self.name)
        return False

    async def _send_locally(self, push: dict[str, Any]) -> bool:
        channels = self.hass.data.get(APP_DOMAIN, {}).get("push_channel", {})
        webhook_id = self.registration["webhook_id"]
        if (channel := channels.get(webhook_id)) is None:
            return False
        channel.async_send_notification(push, lambda _push: asyncio.sleep(0))
        # Nothing tells of the app's receipt. Without one, the channel closes in 10 s.
        while push.get("hass_confirm_id") in channel.pending_confirms:  # noqa: ASYNC110
            await asyncio.sleep(0.05)
        return channels.get(webhook_id) is channel

    async def _send_to_server(self, push: dict[str, Any]) -> bool:
        app = self.registration["app_data"]
        if "push_url" not in app:
            return False
        info = {k: v for k, v in self.registration.items() if k in _REGISTRATION_INFO}
        body = push | {"push_token": app["push_token"], "registration_info": info}
        try:
            async with get_async_client(self.hass).stream(
                "POST", app["push_url"], json=body, timeout=_PUSH_SECONDS
            ) as response:
                response.raise_for_status()
        except (httpx.HTTPError, httpx.InvalidURL, UnicodeError) as error:
            _LOGGER.debug("The push server of %s failed: %r", self.name, error)
            return False
        return True
