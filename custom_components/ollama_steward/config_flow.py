"""Set-up in the UI: a config entry for each server, a subentry for each agent."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, override

from homeassistant.config_entries import (
    SOURCE_USER,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowContext,
    ConfigFlowResult,
    ConfigSubentryFlow,
    SubentryFlowContext,
    SubentryFlowResult,
)
from homeassistant.const import CONF_API_KEY, CONF_URL, CONF_VERIFY_SSL
from homeassistant.core import callback
from homeassistant.helpers.selector import selector
import probatio

from .agent_form import FormError, choice, error_for
from .agent_steps import AgentSteps, async_chat_models
from .connection import async_server_at
from .const import CONF_ALLOW_CLOUD, CONF_API, DOMAIN
from .model.address import normalise_url
from .model.apis import Api
from .model.errors import ModelError

SUBENTRY_TYPE = "conversation"
_SERVER_FORM = probatio.Schema(
    {
        probatio.Required(CONF_URL): selector({"text": {}}),
        probatio.Required(CONF_API, default=Api.OLLAMA.value): choice(Api, "api"),
        probatio.Optional(CONF_API_KEY): selector({"text": {"type": "password"}}),
        probatio.Optional(CONF_VERIFY_SSL, default=True): selector({"boolean": {}}),
    }
)


def _connection(submitted: Mapping[str, Any]) -> dict[str, Any]:
    try:
        url = normalise_url(submitted[CONF_URL])
    except ValueError as error:
        raise FormError("bad_url") from error
    key = submitted.get(CONF_API_KEY, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise FormError("unauthorized")
    connection = {CONF_URL: url, CONF_VERIFY_SSL: submitted.get(CONF_VERIFY_SSL, True)}
    if (api := submitted.get(CONF_API, Api.OLLAMA)) != Api.OLLAMA:
        connection[CONF_API] = api
    return connection | ({CONF_API_KEY: key} if key else {})


class StewardConfigFlow(
    AgentSteps[ConfigFlowContext, ConfigFlowResult, str], ConfigFlow, domain=DOMAIN
):
    """Adds a server with its first agent, or changes a server."""

    VERSION = 1
    _connection: dict[str, Any]

    @classmethod
    @callback
    @override
    def async_get_supported_subentry_types(
        cls, config_entry: ConfigEntry
    ) -> dict[str, type[ConfigSubentryFlow]]:
        """Offer to add agents."""
        return {SUBENTRY_TYPE: AgentFlow}

    @override
    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask for the server, and check it."""
        if user_input is None:
            return self._server_form("user", {})
        try:
            self._connection = _connection(user_input)
            self._async_abort_entries_match({CONF_URL: self._connection[CONF_URL]})
            server = await async_server_at(self.hass, self._connection)
            models = await async_chat_models(server)
        except (FormError, ModelError) as error:
            return self._server_form("user", user_input, error_for(error))
        return await self._async_begin_agent(server, models, {})

    @override
    def _save_agent(self, title: str, data: dict[str, Any]) -> ConfigFlowResult:
        self._async_abort_entries_match({CONF_URL: self._connection[CONF_URL]})
        return self.async_create_entry(
            title=self._connection[CONF_URL],
            data=self._connection,
            subentries=[
                {
                    "subentry_type": SUBENTRY_TYPE,
                    "title": title,
                    "data": data,
                    "unique_id": self.flow_id,
                }
            ],
        )

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Change the address, the API or the key."""
        return await self._async_change(
            "reconfigure", self._get_reconfigure_entry(), user_input
        )

    async def async_step_reauth(
        self, _entry_data: Mapping[str, Any]
    ) -> ConfigFlowResult:
        """Start over a key that the server refused."""
        return await self.async_step_reauth_confirm()

    async def async_step_reauth_confirm(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask for a new key."""
        return await self._async_change(
            "reauth_confirm", self._get_reauth_entry(), user_input
        )

    async def _async_change(
        self, step_id: str, entry: ConfigEntry, user_input: dict[str, Any] | None
    ) -> ConfigFlowResult:
        if user_input is None:
            return self._server_form(step_id, entry.data)
        try:
            connection = _connection(user_input)
            self._async_abort_entries_match({CONF_URL: connection[CONF_URL]})
            server = await async_server_at(self.hass, connection)
            await server.async_models()
        except (FormError, ModelError) as error:
            return self._server_form(step_id, user_input, error_for(error))
        title = (
            connection[CONF_URL] if entry.title == entry.data[CONF_URL] else entry.title
        )
        return self.async_update_and_abort(entry, title=title, data=connection)

    def _server_form(
        self, step_id: str, values: Mapping[str, Any], error: str | None = None
    ) -> ConfigFlowResult:
        return self.async_show_form(
            step_id=step_id,
            data_schema=self.add_suggested_values_to_schema(_SERVER_FORM, values),
            errors={"base": error} if error else None,
            last_step=step_id != "user",
        )


class AgentFlow(
    AgentSteps[SubentryFlowContext, SubentryFlowResult, tuple[str, str]],
    ConfigSubentryFlow,
):
    """Adds an agent to a server, or changes one."""

    async def async_step_user(
        self, _user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Start a new agent."""
        return await self._async_start({})

    async def async_step_reconfigure(
        self, _user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Start from an agent's settings."""
        return await self._async_start(self._get_reconfigure_subentry().data)

    async def _async_start(self, stored: Mapping[str, Any]) -> SubentryFlowResult:
        server = replace(
            await async_server_at(self.hass, self._get_entry().data),
            allows_cloud=stored.get(CONF_ALLOW_CLOUD, False),
        )
        try:
            models = await async_chat_models(server)
        except ModelError:
            # The allowlist must stay editable while the server is down.
            models = []
        return await self._async_begin_agent(server, models, stored)

    @override
    def _save_agent(self, title: str, data: dict[str, Any]) -> SubentryFlowResult:
        if self.source == SOURCE_USER:
            return self.async_create_entry(
                title=title, data=data, unique_id=self.flow_id
            )
        return self.async_update_and_abort(
            self._get_entry(), self._get_reconfigure_subentry(), data=data
        )
