"""The "Other tools" section of an agent's form."""

from homeassistant.helpers import llm
import pytest

from .flows import agent_form, error_of, labels_of, step, submit

TIDE, GONE = "sea/tide", "gone/tool"


class Tide(llm.Tool):
    name = "tide"
    integration = "sea"

    async def async_call(self, _hass, _tool_input, _llm_context):
        return llm.ToolResult({"tide": "high"})


class Sea(llm.API):
    async def async_get_api_instance(self, llm_context):
        return llm.APIInstance(self, "", llm_context, [Tide()])


@pytest.fixture(autouse=True)
def sea(home):
    llm.async_register_api(home.hass, Sea(hass=home.hass, id="sea", name="Sea"))


async def test_a_trusted_tool_must_be_listed(home):
    await home.start()
    form = await step(home, await agent_form(home), tools={"trusted_tools": [TIDE]})
    assert error_of(form) == "trusted_not_listed"
    assert not form["data_schema"].schema["tools"].options["collapsed"]
    await submit(home, form, tools={"listed_tools": [TIDE]})
    data = home.subentry.data
    assert (data["listed_tools"], data["trusted_tools"]) == ([TIDE], [TIDE])


async def test_a_tool_that_is_away_stays_until_it_is_taken_off(home):
    await home.start(listed_tools=[GONE])
    form = await agent_form(home)
    section = form["data_schema"].schema["tools"]
    assert section.options["collapsed"]
    assert labels_of(form, "listed_tools") == [GONE, "Sea: tide"]
    await submit(home, form, tools={})
    assert home.subentry.data["listed_tools"] == [GONE]
    await submit(home, await agent_form(home), tools={"listed_tools": []})
    assert home.subentry.data["listed_tools"] == []
