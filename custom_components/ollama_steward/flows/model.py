"""The form that names an agent or an AI task, and the check of its model."""

from abc import abstractmethod
import asyncio
from dataclasses import replace
import re
from typing import Any, ClassVar, override

from homeassistant.config_entries import ConfigSubentry
from homeassistant.const import CONF_MODEL, CONF_NAME
from homeassistant.data_entry_flow import FlowContext, FlowResult

from ..const import CONF_ALLOW_CLOUD, DOMAIN, SUBENTRY_AGENT
from ..model.errors import Fault, ModelError
from ..model.server import Server
from . import forms
from .download import DownloadSteps
from .values import DEFAULTS, FormError, async_take

_SUGGESTED = "qwen3:8b"
CONSENT_FIELDS = ("strong_consent", "pin", "phone")
_ABOUT_THE_MODEL = (CONF_MODEL, CONF_ALLOW_CLOUD, "dialect")
_LOOKUPS_AT_ONCE = 4
# The library's pages offer a command to copy, not a name.
_COMMAND = re.compile(r"\A\s*ollama\s+(?:run|pull)\s")
_ONLY_IN_A_CHAT = frozenset({Fault.BUSY, Fault.TOO_LONG, Fault.CONTEXT_TOO_SMALL})
# An error is shown with only its fields: above a long form it is off screen.
_FIELDS_OF_ERROR = {
    "name_taken": (CONF_NAME,),
    "cloud": (CONF_MODEL, CONF_ALLOW_CLOUD),
    "no_tools": (CONF_MODEL, "dialect"),
    "bad_comfort_band": ("comfort_min", "comfort_max"),
    "trusted_not_listed": ("listed_tools", "trusted_tools"),
} | dict.fromkeys(
    ("bad_pin", "pin_required", "pin_or_phone", "phone_required"), CONSENT_FIELDS
)


def error_for(error: FormError | ModelError) -> str:
    """Return the key of the text that names an error's cause and cure."""
    if isinstance(error, FormError):
        return str(error)
    return "server_error" if error.fault in _ONLY_IN_A_CHAT else error.fault.value


async def async_chat_models(server: Server) -> list[str]:
    """Return the installed models that can chat. Raises ModelError."""
    turns = asyncio.Semaphore(_LOOKUPS_AT_ONCE)

    async def chats(model: str) -> bool:
        try:
            async with turns:
                return (await server.async_facts(model)).chats
        except ModelError:
            return False

    models = await server.async_models()
    usable = await asyncio.gather(*map(chats, models))
    return [model for model, ok in zip(models, usable, strict=True) if ok]


class ModelSteps[Context: FlowContext, Result: FlowResult[Any, Any], Handler](
    DownloadSteps[Context, Result, Handler]
):
    """Shows the settings until they are right and the model is installed."""

    _type: ClassVar[str]
    _default_name: ClassVar[str]
    _ways_out = ("settings",)
    _stored: ConfigSubentry | None = None
    _asked: forms.Form
    """The part of the form that is shown while there is no error."""

    async def _async_begin(self, server: Server, models: list[str]) -> Result:
        model = {
            "select": {"options": models, "custom_value": True, "mode": "dropdown"}
        }
        self._form = {"": {CONF_NAME: forms.TEXT, CONF_MODEL: model}}
        self._server = server
        name, number = self._default_name, 1
        while self._is_taken(name):
            name = f"{self._default_name} {(number := number + 1)}"
        self._name = self._stored.title if self._stored else name
        self._before = DEFAULTS | dict(self._stored.data if self._stored else {})
        self._values: dict[str, Any] = self._before | {CONF_NAME: self._name}
        self._values[CONF_MODEL] = self._before[CONF_MODEL] or [*models, _SUGGESTED][0]
        await self._async_complete_form()
        return await self.async_step_settings()

    @abstractmethod
    async def _async_complete_form(self) -> None:
        """Add to the form and its values, and choose what is asked."""

    @abstractmethod
    async def _async_finish(self) -> Result:
        """Go on from settings that are right."""

    @abstractmethod
    def _create(self, title: str, data: dict[str, Any]) -> Result:
        """End the flow. A new subentry's unique id must be the flow's id."""

    def _is_taken(self, name: str) -> bool:
        """Tell whether another of this type, on any server, has a name."""
        return not (self._stored and self._stored.title == name) and any(
            other.title.casefold() == name.casefold() and other is not self._stored
            for entry in self.hass.config_entries.async_entries(DOMAIN)
            for other in entry.get_subentries_of_type(self._type)
        )

    async def async_step_settings(
        self, user_input: dict[str, Any] | None = None
    ) -> Result:
        """Show the form, or check it."""
        if user_input is None:
            return self._settings_form()
        values = self._values
        try:
            await async_take(self.hass, values, forms.answers(self._shown, user_input))
        except FormError as error:
            return self._settings_form(str(error))
        self._name = " ".join(values[CONF_NAME].split()) or self._name
        if self._is_taken(self._name):
            return self._settings_form("name_taken")
        self._model = values[CONF_MODEL] = _COMMAND.sub("", values[CONF_MODEL]).strip()
        if not self._model:
            return self._settings_form("missing_model")
        # The other settings must stay editable while the server is down.
        if all(values[k] == self._before[k] for k in _ABOUT_THE_MODEL):
            return await self._async_finish()
        return await self.async_step_downloaded()

    @override
    async def async_step_downloaded(self, _user_input: Any = None) -> Result:
        """Check the model."""
        server = replace(self._server, allows_cloud=self._values[CONF_ALLOW_CLOUD])
        try:
            facts = await server.async_facts(self._model)
        except ModelError as error:
            if error.fault is not Fault.MISSING_MODEL:
                return self._settings_form(error_for(error))
            if server.downloads:
                return await self.async_step_missing_model()
            return self._settings_form("not_served")
        if not facts.chats:
            return self._settings_form("not_a_chat_model")
        if self._values["dialect"] == "native" and not facts.uses_tools:
            return self._settings_form("no_tools")
        return await self._async_finish()

    def _settings_form(self, error: str | None = None) -> Result:
        keys = _FIELDS_OF_ERROR.get(error or "", (CONF_MODEL,))
        self._shown = forms.only(self._form, keys) if error else self._asked
        return self.async_show_form(
            step_id="settings",
            data_schema=forms.schema(self._shown, self._values, opened=bool(error)),
            errors={"base": error} if error else None,
            last_step=self._type != SUBENTRY_AGENT,
        )
