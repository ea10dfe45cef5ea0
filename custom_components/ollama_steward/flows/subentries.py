"""Adding an agent or an AI task to a server, and changing one."""

from dataclasses import replace
from typing import Any, override

from homeassistant.config_entries import (
    ConfigSubentryFlow,
    SubentryFlowContext,
    SubentryFlowResult,
)
from homeassistant.const import CONF_MODEL

from ..connection import async_server_at
from ..const import CONF_ALLOW_CLOUD, SUBENTRY_AI_TASK
from ..model.errors import ModelError
from .agent import AgentSteps
from .forms import MODEL_OPTIONS
from .model import ModelSteps, async_chat_models


class _SubentryFlow(
    ModelSteps[SubentryFlowContext, SubentryFlowResult, tuple[str, str]],
    ConfigSubentryFlow,
):
    async def async_step_reconfigure(self, _input: Any = None) -> SubentryFlowResult:
        """Start from the stored settings."""
        self._stored = self._get_reconfigure_subentry()
        return await self.async_step_user()

    async def async_step_user(self, _input: Any = None) -> SubentryFlowResult:
        """Show the settings, even while the server is down."""
        server = await async_server_at(self.hass, self._get_entry().data)
        cloud = bool(self._stored and self._stored.data.get(CONF_ALLOW_CLOUD))
        try:
            models = await async_chat_models(replace(server, allows_cloud=cloud))
        except ModelError:
            models = []
        return await self._async_begin(server, models)

    @override
    def _create(self, title: str, data: dict[str, Any]) -> SubentryFlowResult:
        if stored := self._stored:
            entry = self._get_entry()
            return self.async_update_and_abort(entry, stored, title=title, data=data)
        return self.async_create_entry(title=title, data=data, unique_id=self.flow_id)


class AgentFlow(
    AgentSteps[SubentryFlowContext, SubentryFlowResult, tuple[str, str]], _SubentryFlow
):
    """Adds or changes an agent."""


class AiTaskFlow(_SubentryFlow):
    """Adds or changes an AI task."""

    _type = SUBENTRY_AI_TASK
    _default_name = "Steward AI task"

    @override
    async def _async_complete_form(self) -> None:
        self._asked = self._form = self._form | {"advanced": MODEL_OPTIONS}

    @override
    async def _async_finish(self) -> SubentryFlowResult:
        data = {key: self._values[key] for key in (CONF_MODEL, *MODEL_OPTIONS)}
        return self._create(self._name, data)
