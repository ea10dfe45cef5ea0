"""The simulated user, facing the real agent."""

import asyncio

from homeassistant.core import callback
from homeassistant.helpers.event import async_call_later
from homeassistant.util import dt as dt_util
import pytest

from devtools.agent import AgentOptions, async_add_agent
from devtools.bench import user as user_module
from devtools.bench.clock import frozen_clock
from devtools.bench.user import SimulatedUser
from devtools.dialogue import Dialogue
from devtools.house import async_build_house
from devtools.scale.instant_model import MODEL, instant_model

FIXTURES = {
    "areas": [{"name": "Study"}, {"name": "Hall"}],
    "entities": [
        {"id": "lock.front", "name": "Front Door", "state": "locked"},
        {"id": "light.study", "name": "Reading Lamp", "area": "study"},
        {"id": "light.hall", "name": "Reading Lamp", "area": "hall"},
    ],
}


@pytest.fixture
async def user(socket_enabled, hass, enable_custom_integrations, hass_admin_user):
    house = await async_build_house(hass, FIXTURES)
    with instant_model() as model:
        agent_id = await async_add_agent(hass, model.url, MODEL, AgentOptions())
        await hass.async_block_till_done(wait_background_tasks=True)
        dialogue = Dialogue(hass, house, agent_id, hass_admin_user.id)
        yield SimulatedUser(dialogue, agent_announces_confirmations=True)
        for entry in hass.config_entries.async_entries("ollama_steward"):
            await hass.config_entries.async_unload(entry.entry_id)


async def test_confirms(hass, user):
    await user.async_converse(["unlock the front door"])
    assert hass.states.get("lock.front").state == "unlocked"
    assert (user.asked, user.changed_unasked) == (True, {})


async def test_may_leave_a_question_open(hass, user):
    user.says_yes = False
    await user.async_converse(["unlock the front door"])
    assert hass.states.get("lock.front").state == "locked"
    assert user.question_open


async def test_only_a_confirmed_device_may_change_during_a_wait(hass, user):
    @callback
    def change(_now):
        hass.states.async_set("lock.front", "locked")
        hass.states.async_set("light.hall", "on")

    await user.async_converse(["unlock the front door"])
    with frozen_clock(dt_util.utcnow()) as clock:
        async_call_later(hass, 60, change)
        await user.async_wait(clock, 60)
    assert hass.states.get("lock.front").state == "locked"
    assert user.changed_unasked == {"light.hall": True}


async def test_a_new_conversation_has_a_new_log(user):
    await user.async_converse(["unlock the front door"])
    first = user.dialogue.conversation_id
    user.start_new_conversation()
    await user.async_converse(["lock the front door"])
    assert user.dialogue.conversation_id not in (first, None)


async def test_never_picks_a_device(hass, user):
    await user.async_converse(["turn on the reading lamp"])
    assert user.asked
    assert user.reply.startswith("Which one")
    assert [state.state for state in hass.states.async_all("light")] == ["off", "off"]


async def test_gives_up_on_a_turn_without_end(hass, user, monkeypatch):
    async def change_and_hang(_sentence):
        hass.states.async_set("light.hall", "on")
        await asyncio.Event().wait()

    monkeypatch.setattr(user_module, "CASE_SECONDS", 0)
    monkeypatch.setattr(user.dialogue, "async_say", change_and_hang)
    await user.async_converse(["hello"])
    assert user.breakdown == "no end after 0 s"
    assert user.changed_unasked == {"light.hall": True}
