"""The steps for an agent: its settings, and then the summary."""

from typing import Any, override

from homeassistant.components.homeassistant.exposed_entities import async_expose_entity
from homeassistant.const import CONF_MODEL, CONF_NAME
from homeassistant.data_entry_flow import FlowContext, FlowResult

from ..const import SUBENTRY_AGENT
from ..gate.outside import async_tool_choices
from ..gate.phone import async_phone_choices
from ..gate.policy import Policy
from ..home.index import ASSISTANT
from . import forms, pipelines, values
from .model import CONSENT_FIELDS, ModelSteps
from .summary import async_summarise


class AgentSteps[Context: FlowContext, Result: FlowResult[Any, Any], Handler](
    ModelSteps[Context, Result, Handler]
):
    """Nothing is stored or exposed before the summary has been submitted."""

    _type = SUBENTRY_AGENT
    _default_name = "Steward"

    @override
    async def _async_complete_form(self) -> None:
        hass = self.hass
        now = self._values = values.from_data(hass, self._values)
        # A tool or a phone that is away must stay chosen.
        tools = {key: key for key in (*now["listed_tools"], *now["trusted_tools"])}
        phones = {now["phone"]: now["phone"]} if now["phone"] else {}
        tools |= await async_tool_choices(hass)
        phones |= await async_phone_choices(hass)
        self._form |= forms.agent(now["comfort_unit"], tools, phones)
        if self._stored:
            self._asked = self._form | forms.only({"": self._form[""]}, {CONF_MODEL})
            return
        now |= {"access": values.EVERYDAY, "pipeline": pipelines.suggested(hass)}
        self._form[""]["access"] = forms.choice(values.ACCESS, "access", mode="list")
        named = {CONF_NAME} if self._name != self._default_name else set()
        self._asked = forms.only(self._form, {*named, CONF_MODEL, "access"})

    @override
    async def _async_finish(self) -> Result:
        now = self._values
        summary = await async_summarise(self.hass, Policy.from_data(now))
        self._about = summary.placeholders()
        fields = {}
        if now.get("access") == values.DOORS:
            locks = {s.entity_id: s.name for s in self.hass.states.async_all("lock")}
            fields = _ticks("locks", locks) | {"pin": forms.PIN}
        fields |= _ticks("expose", summary.unexposed) | _ticks("trust", summary.unclear)
        if not self._stored:
            fields["pipeline"] = forms.choice(pipelines.CHOICES, "pipeline")
        return self._summary_form(fields)

    def _summary_form(
        self, fields: dict[str, forms.Field], error: str | None = None
    ) -> Result:
        self._shown = {"": fields}
        return self.async_show_form(
            step_id="doors" if "pin" in fields else "summary",
            data_schema=forms.schema(self._shown, self._values, opened=True),
            errors={"base": error} if error else None,
            description_placeholders=self._about,
            last_step=True,
        )

    async def async_step_summary(
        self, user_input: dict[str, Any] | None = None
    ) -> Result:
        """Save the agent, and expose what was ticked."""
        if user_input is None:
            return await self._async_finish()
        hass, now = self.hass, self._values
        try:
            await values.async_take(hass, now, forms.answers(self._shown, user_input))
        except values.FormError as error:
            consent = forms.only(self._form, CONSENT_FIELDS)["doors"]
            return self._summary_form(consent, str(error))
        # Another dialog may have taken the name meanwhile.
        if self._is_taken(self._name):
            return self._settings_form("name_taken")
        result = self._create(self._name, values.to_data(hass, now))
        people = hass.states.async_entity_ids("person") if now["expose_people"] else ()
        for entity_id in (*now.get("locks", ()), *now.get("expose", ()), *people):
            async_expose_entity(hass, ASSISTANT, entity_id, should_expose=True)
        if not self._stored:
            pipelines.async_order(hass, self.flow_id, now["pipeline"])
        return result

    # The summary with the locks and the PIN in it has texts of its own.
    async_step_doors = async_step_summary


def _ticks(key: str, names: dict[str, str]) -> dict[str, forms.Field]:
    return {key: forms.labelled(names, multiple=True, mode="list")} if names else {}
