"""The steps for an agent, which both flows take: form, download and summary."""

from abc import abstractmethod
import asyncio
from collections.abc import Mapping
from dataclasses import replace
from typing import Any, override

from homeassistant.const import CONF_MODEL, CONF_NAME
from homeassistant.data_entry_flow import FlowContext, FlowResult
from homeassistant.helpers.selector import selector
import probatio

from . import agent_form, new_pipeline
from .agent_form import FormError
from .const import CONF_ALLOW_CLOUD
from .download import DownloadSteps
from .gate.outside import async_tool_choices
from .gate.phone import async_phone_choices
from .gate.policy import Policy
from .model.errors import Fault, ModelError
from .model.server import Server
from .new_pipeline import PipelineChoice
from .summary import async_summarise

SUGGESTED_MODEL = "qwen3:8b"
_LOOKUPS_AT_ONCE = 4


async def async_chat_models(server: Server) -> list[str]:
    """Return the installed models that an agent could use. Raises ModelError."""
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


class AgentSteps[Context: FlowContext, Result: FlowResult[Any, Any], Handler](
    DownloadSteps[Context, Result, Handler]
):
    """Nothing is stored or exposed before the summary has been submitted."""

    _choices: agent_form.Choices
    _error: str | None
    _stored: Mapping[str, Any]
    _values: dict[str, Any]

    async def _async_begin_agent(
        self, server: Server, models: list[str], stored: Mapping[str, Any]
    ) -> Result:
        """Show the form. `stored` is empty for a new agent."""
        self._server, self._stored = server, stored
        tools = await async_tool_choices(self.hass)
        # A listed tool whose server is down must stay listed.
        for key in (*stored.get("listed_tools", ()), *stored.get("trusted_tools", ())):
            tools.setdefault(key, key)
        self._choices = agent_form.Choices(
            models, tools, await async_phone_choices(self.hass)
        )
        self._values = {
            CONF_MODEL: next(iter(models), SUGGESTED_MODEL)
        } | agent_form.current_values(self.hass, stored)
        return await self.async_step_agent()

    @abstractmethod
    def _save_agent(self, title: str, data: dict[str, Any]) -> Result:
        """End the flow. A new subentry's unique id must be the flow's id."""

    async def async_step_agent(
        self, user_input: dict[str, Any] | None = None
    ) -> Result:
        """Show the form until it is right."""
        if user_input is None:
            return self._agent_form()
        self._values = agent_form.merged(self._values, user_input, self._error)
        self._model = self._values[CONF_MODEL]
        try:
            await agent_form.async_take_pin(self.hass, self._values)
            agent_form.to_data(self.hass, self._values)
        except FormError as error:
            return self._agent_form(str(error))
        # The allowlist must stay editable while the server is down.
        keys = CONF_MODEL, CONF_ALLOW_CLOUD
        if all(self._values[key] == self._stored.get(key, False) for key in keys):
            return await self.async_step_summary()
        return await self._async_check_model()

    async def _async_check_model(self) -> Result:
        server = replace(self._server, allows_cloud=self._values[CONF_ALLOW_CLOUD])
        try:
            facts = await server.async_facts(self._model)
        except ModelError as error:
            if error.fault is not Fault.MISSING_MODEL:
                return self._agent_form(agent_form.error_for(error))
            if server.downloads:
                return await self.async_step_missing_model()
            return self._agent_form("not_served")
        if not facts.chats:
            return self._agent_form("not_a_chat_model")
        if self._values["dialect"] == "native" and not facts.uses_tools:
            return self._agent_form("no_tools")
        return await self.async_step_summary()

    async def async_step_missing_model(self, _user_input: Any = None) -> Result:
        """Offer the download."""
        return self._download_menu("missing_model")

    @override
    async def async_step_downloaded(self, _user_input: Any = None) -> Result:
        """Check the model, now that it is there."""
        return await self._async_check_model()

    @override
    async def async_step_download_failed(self, _user_input: Any = None) -> Result:
        """Offer another try."""
        return self._download_menu("download_failed")

    async def async_step_summary(
        self, user_input: dict[str, Any] | None = None
    ) -> Result:
        """Say what the settings come to, and save them."""
        hass, values = self.hass, self._values
        if user_input is None:
            return await self._async_summary_form()
        values["trusted_entities"] += user_input.get("trust", [])
        title = values[CONF_NAME].strip() or agent_form.DEFAULT_NAME
        result = self._save_agent(title, agent_form.to_data(hass, values))
        if values["expose_people"]:
            agent_form.expose_people(hass)
        if choice := user_input.get("pipeline"):
            new_pipeline.async_order(hass, self.flow_id, choice)
        return result

    async def _async_summary_form(self) -> Result:
        hass, values = self.hass, self._values
        summary = await async_summarise(hass, Policy.from_data(values))
        if values["expose_people"]:
            summary.sees.update(hass.states.async_entity_ids("person"))
        form: dict[Any, Any] = {}
        if summary.trustable:
            options = agent_form.options_of(summary.trustable)
            form[probatio.Optional("trust")] = selector(
                {"select": {"options": options, "multiple": True, "mode": "list"}}
            )
        if not self._stored:
            form[
                probatio.Required("pipeline", default=new_pipeline.suggested(hass))
            ] = agent_form.choice(PipelineChoice, "pipeline", mode="list")
        return self.async_show_form(
            step_id="summary",
            data_schema=probatio.Schema(form),
            description_placeholders={
                "sees": str(len(summary.sees)),
                "changes": str(len(summary.changes)),
                "asks": str(len(summary.asks)),
            },
            last_step=True,
        )

    def _agent_form(self, error: str | None = None) -> Result:
        self._error = error
        return self.async_show_form(
            step_id="agent",
            data_schema=agent_form.schema(
                self.hass,
                self._choices,
                self._values,
                named=not self._stored,
                error=error,
            ),
            errors={"base": error} if error else None,
            last_step=False,
        )

    def _download_menu(self, step_id: str) -> Result:
        return self.async_show_menu(
            step_id=step_id,
            menu_options=["download", "agent"],
            description_placeholders=self._about_the_download(),
        )
