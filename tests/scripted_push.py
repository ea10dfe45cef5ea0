"""The companion app's push server, on loopback."""

from typing import NamedTuple

from aiohttp import web
from aiohttp.test_utils import TestServer
from pytest_homeassistant_custom_component.common import MockConfigEntry


class Push(NamedTuple):
    token: str
    data: dict


class ScriptedPush:
    def __init__(self):
        self.received = []
        self.status = 201

    async def __aenter__(self):
        app = web.Application()
        app.router.add_post("/", self._push)
        self.server = TestServer(app, host="127.0.0.1")
        await self.server.start_server()
        return self

    async def __aexit__(self, *_error):
        await self.server.close()

    def register(self, hass, user_id, key="pixel", **changes):
        """Add the config entry of an app that this server reaches."""
        data = {
            "app_data": {"push_token": key, "push_url": str(self.server.make_url("/"))},
            "app_id": "io.homeassistant.companion.android",
            "app_name": "Home Assistant",
            "app_version": "2026.10",
            "device_id": key,
            "device_name": "Pixel",
            "manufacturer": "Google",
            "model": "Pixel",
            "os_name": "Android",
            "os_version": "36",
            "supports_encryption": False,
            "user_id": user_id,
            "webhook_id": key,
            **changes,
        }
        entry = MockConfigEntry(
            domain="mobile_app", title=data["device_name"], data=data
        )
        entry.add_to_hass(hass)
        return entry

    async def _push(self, request):
        body = await request.json()
        self.received.append(Push(body.pop("push_token"), body))
        return web.json_response({}, status=self.status)
