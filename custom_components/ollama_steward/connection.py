"""From a config entry's data to its server."""

from collections.abc import Mapping
from typing import Any

from homeassistant.const import CONF_API_KEY, CONF_URL, CONF_VERIFY_SSL
from homeassistant.core import HomeAssistant
from homeassistant.helpers.httpx_client import get_async_client

from .const import CONF_API
from .model.apis import Api, make_server
from .model.server import Server


async def async_server_at(hass: HomeAssistant, connection: Mapping[str, Any]) -> Server:
    """Return a server that is reached through Home Assistant's own HTTP client."""
    client = get_async_client(hass, verify_ssl=connection.get(CONF_VERIFY_SSL, True))
    return await hass.async_add_executor_job(
        make_server,
        Api(connection.get(CONF_API, Api.OLLAMA)),
        client,
        connection[CONF_URL],
        connection.get(CONF_API_KEY),
    )
