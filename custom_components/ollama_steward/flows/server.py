"""Adding a server with its first agent, and changing a server."""

from collections.abc import Mapping
from typing import Any, override

from homeassistant.config_entries import (
    SOURCE_REAUTH,
    ConfigEntry,
    ConfigFlow,
    ConfigFlowContext,
    ConfigFlowResult,
    ConfigSubentryData,
)
from homeassistant.const import CONF_API_KEY, CONF_URL, CONF_VERIFY_SSL

from ..connection import async_server_at
from ..const import CONF_API
from ..model.address import normalise_url
from ..model.apis import Api
from ..model.errors import ModelError
from . import forms
from .agent import AgentSteps
from .model import async_chat_models, error_for
from .values import FormError

_DEFAULTS = {CONF_API: Api.OLLAMA.value, CONF_VERIFY_SSL: True}
_MENDED_UNDER_ADVANCED = frozenset({"unauthorized", "tls", "not_ollama"})


def _connection(values: Mapping[str, Any]) -> dict[str, Any]:
    try:
        url = normalise_url(values[CONF_URL])
    except ValueError as error:
        raise FormError("bad_url") from error
    key = values.get(CONF_API_KEY, "").strip()
    if not (key.isascii() and key.isprintable()):
        raise FormError("unauthorized")
    connection = {CONF_URL: url, CONF_VERIFY_SSL: values[CONF_VERIFY_SSL]}
    if values[CONF_API] != Api.OLLAMA:
        connection[CONF_API] = values[CONF_API]
    return connection | ({CONF_API_KEY: key} if key else {})


class ServerFlow(AgentSteps[ConfigFlowContext, ConfigFlowResult, str], ConfigFlow):
    """One form serves for adding a server, moving it, and a refused key."""

    _entry: ConfigEntry | None = None

    async def async_step_reconfigure(self, _input: Any = None) -> ConfigFlowResult:
        """Change the address, the API or the key."""
        self._entry = self._get_reconfigure_entry()
        return await self.async_step_user()

    async def async_step_reauth(self, _data: Mapping[str, Any]) -> ConfigFlowResult:
        """Ask for a key in place of one that the server refused."""
        self._entry = self._get_reauth_entry()
        return self._server_form(self._entry.data, "unauthorized")

    @override
    async def async_step_user(
        self, user_input: dict[str, Any] | None = None
    ) -> ConfigFlowResult:
        """Ask for the server, and check it."""
        entry = self._entry
        values = _DEFAULTS | dict(entry.data if entry else {})
        if user_input is None:
            return self._server_form(values)
        values |= forms.answers(forms.SERVER, user_input)
        try:
            data = self._connection = _connection(values)
            self._async_abort_entries_match({CONF_URL: data[CONF_URL]})
            server = await async_server_at(self.hass, data)
            models = await async_chat_models(server)
        except (FormError, ModelError) as error:
            return self._server_form(values, error_for(error))
        if entry is None:
            return await self._async_begin(server, models)
        title = data[CONF_URL] if entry.title == entry.data[CONF_URL] else entry.title
        return self.async_update_and_abort(entry, title=title, data=data)

    def _server_form(
        self, values: Mapping[str, Any], error: str | None = None
    ) -> ConfigFlowResult:
        opened = error in _MENDED_UNDER_ADVANCED or self.source == SOURCE_REAUTH
        return self.async_show_form(
            step_id="user",
            data_schema=forms.schema(
                forms.SERVER, {**_DEFAULTS, **values}, opened=opened
            ),
            errors={"base": error} if error else None,
            last_step=self._entry is not None,
        )

    @override
    def _create(self, title: str, data: dict[str, Any]) -> ConfigFlowResult:
        url = self._connection[CONF_URL]
        self._async_abort_entries_match({CONF_URL: url})
        agent = ConfigSubentryData(
            subentry_type=self._type, title=title, data=data, unique_id=self.flow_id
        )
        return self.async_create_entry(
            title=url, data=self._connection, subentries=[agent]
        )
