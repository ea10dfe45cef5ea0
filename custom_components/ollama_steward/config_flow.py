"""Set-up in the UI: a config entry for each server, a subentry for each agent."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from typing import Any, override

from homeassistant.config_entries import (
    SOURCE_USER,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowResult,
    ConfigSubentryFlow,
    SubentryFlowResult,
)
from homeassistant.const import CONF_API_KEY, CONF_MODEL, CONF_NAME, CONF_URL
from homeassistant.core import HomeAssistant, callback
from homeassistant.helpers.selector import selector
from homeassistant.util.ssl import get_default_context
import probatio

from . import agent_form
from .agent_form import FormError
from .const import DOMAIN
from .model.address import normalise_url
from .model.errors import ModelError
from .model.server import Server

SUBENTRY_TYPE = "conversation"
_SERVER_FORM = probatio.Schema(
    {
        probatio.Required(CONF_URL): selector({"text": {}}),
        probatio.Optional(CONF_API_KEY): selector({"text": {"type": "password"}}),
    }
)


@asynccontextmanager
async def _connected(connection: Mapping[str, Any]) -> AsyncIterator[Server]:
    server = Server(
        connection[CONF_URL], connection.get(CONF_API_KEY), get_default_context()
    )
    try:
        yield server
    except ModelError as error:
        raise FormError(error.fault.value) from error
    finally:
        await server.async_close()


async def _async_models(connection: Mapping[str, Any]) -> list[str]:
    async with _connected(connection) as server:
        return await server.async_models()


def _connection(submitted: Mapping[str, Any]) -> dict[str, Any]:
    try:
        url = normalise_url(submitted[CONF_URL])
    except ValueError as error:
        raise FormError("bad_url") from error
    key = submitted.get(CONF_API_KEY, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise FormError("unauthorized")
    return {CONF_URL: url} | ({CONF_API_KEY: key} if key else {})


class _AgentStep:
    """The agent form, which both flows show."""

    def __init__(
        self,
        hass: HomeAssistant,
        connection: Mapping[str, Any],
        models: list[str],
        stored: Mapping[str, Any],
    ) -> None:
        self._hass = hass
        self._connection = connection
        self._models = models
        self._named = not stored
        self._checked_model = stored.get(CONF_MODEL)
        self._errors: dict[str, str] = {}
        self._values = {CONF_MODEL: next(iter(models), "")} | agent_form.current_values(
            hass, stored
        )

    @property
    def title(self) -> str:
        return self._values[CONF_NAME].strip() or agent_form.DEFAULT_NAME

    def form(self) -> dict[str, Any]:
        return {
            "data_schema": agent_form.schema(
                self._hass,
                self._models,
                self._values,
                named=self._named,
                error=self._errors.get("base"),
            ),
            "description_placeholders": agent_form.placeholders(self._hass)
            | {CONF_MODEL: self._values[CONF_MODEL]},
            "errors": self._errors,
        }

    async def async_submit(
        self, submitted: Mapping[str, Any] | None
    ) -> dict[str, Any] | None:
        """Return the data to store, or None to show the form."""
        if submitted is None:
            return None
        values = self._values = agent_form.merged(self._hass, self._values, submitted)
        values[CONF_MODEL] = values[CONF_MODEL].strip()
        try:
            await agent_form.async_take_pin(self._hass, values)
            data = agent_form.to_data(self._hass, values)
            if data[CONF_MODEL] != self._checked_model:
                await self._async_check_model(data[CONF_MODEL])
        except FormError as error:
            self._errors = {"base": str(error)}
            return None
        if values["expose_people"]:
            agent_form.expose_people(self._hass)
        return data

    async def _async_check_model(self, model: str) -> None:
        if not model:
            raise FormError("missing_model")
        async with _connected(self._connection) as server:
            if not (await server.async_facts(model)).chats:
                raise FormError("not_a_chat_model")


class StewardConfigFlow(ConfigFlow, domain=DOMAIN):
    """Adds a server with its first agent, or changes a server."""

    VERSION = 1
    _server: dict[str, Any]
    _agent: _AgentStep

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
            self._server = _connection(user_input)
            self._async_abort_entries_match({CONF_URL: self._server[CONF_URL]})
            models = await _async_models(self._server)
        except FormError as error:
            return self._server_form("user", user_input, str(error))
        if not models:
            return self._server_form("user", user_input, "no_models")
        self._agent = _AgentStep(self.hass, self._server, models, {})
        return await self.async_step_agent()

    async def async_step_agent(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask for the first agent."""
        if (data := await self._agent.async_submit(user_input)) is None:
            return self.async_show_form(step_id="agent", **self._agent.form())
        self._async_abort_entries_match({CONF_URL: self._server[CONF_URL]})
        return self.async_create_entry(
            title=self._server[CONF_URL],
            data=self._server,
            subentries=[
                {
                    "subentry_type": SUBENTRY_TYPE,
                    "title": self._agent.title,
                    "data": data,
                    "unique_id": None,
                }
            ],
        )

    async def async_step_reconfigure(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Change the address or the key."""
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
            await _async_models(connection)
        except FormError as error:
            return self._server_form(step_id, user_input, str(error))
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
        )


class AgentFlow(ConfigSubentryFlow):
    """Adds an agent to a server, or changes one."""

    _agent: _AgentStep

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
        connection = self._get_entry().data
        try:
            models = await _async_models(connection)
        except FormError:
            # The allowlist must stay editable while the server is down.
            models = []
        self._agent = _AgentStep(self.hass, connection, models, stored)
        return await self.async_step_agent()

    async def async_step_agent(
        self, user_input: dict[str, Any] | None = None
    ) -> SubentryFlowResult:
        """Show the form until it is right."""
        if (data := await self._agent.async_submit(user_input)) is None:
            return self.async_show_form(step_id="agent", **self._agent.form())
        if self.source == SOURCE_USER:
            return self.async_create_entry(title=self._agent.title, data=data)
        return self.async_update_and_abort(
            self._get_entry(), self._get_reconfigure_subentry(), data=data
        )
