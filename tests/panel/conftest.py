from dataclasses import dataclass
from typing import Any

import pytest
from pytest_homeassistant_custom_component.common import CLIENT_ID, MockUser

from ..household import AGENT


class RefusedError(Exception):
    """A command's translation key, or else its error code."""


@dataclass
class Visitor:
    """A signed-in user with the panel open."""

    user: Any
    client: Any

    async def send(self, name, **data):
        if name not in {"agents", "subscribe"}:
            data.setdefault("agent_id", AGENT)
        await self.client.send_json_auto_id({"type": f"ollama_steward/{name}", **data})
        reply = await self.client.receive_json()
        if not reply["success"]:
            error = reply["error"]
            raise RefusedError(error.get("translation_key") or error["code"])
        return reply["result"]

    async def error(self, name, **data):
        with pytest.raises(RefusedError) as refusal:
            await self.send(name, **data)
        return str(refusal.value)

    async def rows(self, name, **data):
        return (await self.send(name, **data))["rows"]

    async def column(self, name, key, **data):
        return [row[key] for row in await self.rows(name, **data)]


@pytest.fixture
async def visit(home, hass_ws_client):
    """Sign a new user in. With `entities`, that is all the permission they have."""
    auth = home.hass.auth
    # The first user is the owner, whom no permission binds.
    await auth.async_create_user("Owner")

    async def sign_in(name, group="system-users", entities=None):
        if entities is None:
            user = await auth.async_create_user(name, group_ids=[group])
        else:
            user = MockUser(name=name).add_to_hass(home.hass)
            user.mock_policy({"entities": entities})
        token = await auth.async_create_refresh_token(user, CLIENT_ID)
        access = auth.async_create_access_token(token)
        return Visitor(user, await hass_ws_client(home.hass, access))

    return sign_in


@pytest.fixture
async def admin(home, visit):
    await home.start()
    return await visit("Ada", "system-admin")


@pytest.fixture
async def ann(admin, visit):
    return await visit("Ann")


@pytest.fixture
async def bob(admin, visit):
    return await visit("Bob")
