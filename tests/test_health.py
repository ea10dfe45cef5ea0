"""An agent's device, its Repairs and its diagnostics."""

import asyncio
import json
import logging

from homeassistant.components.homeassistant.exposed_entities import async_should_expose
from homeassistant.components.repairs import repairs_flow_manager
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers import issue_registry as ir
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import (
    async_fire_time_changed,
    flush_store,
)

from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.coordinator import POLL_INTERVAL
from custom_components.ollama_steward.diagnostics import (
    async_get_config_entry_diagnostics,
)
from custom_components.ollama_steward.gate.pin import hash_pin

from .flows import TEXTS, agent_form, submit
from .scripted_ollama import LARGE, MODELS, SMALL, Reply, call, calls, control, says

SERVER = "binary_sensor.steward_server"
SWITCH = "switch.steward_read_only"
KITCHEN_ON = control("turn_on", "Kitchen Light")


async def next_poll(home):
    # The jump in time would make a request that is under way time out.
    await home.settle()
    async_fire_time_changed(home.hass, dt_util.utcnow() + POLL_INTERVAL * 1.1)
    await home.settle()


async def flip(home, service):
    await home.hass.services.async_call(
        "switch", service, {"entity_id": SWITCH}, blocking=True
    )
    home.calls.clear()


def repairs(home):
    issues = ir.async_get(home.hass).issues.values()
    keys = [issue.translation_key for issue in issues if issue.domain == DOMAIN]
    assert set(keys) <= set(TEXTS["issues"])
    return keys


async def test_an_agent_is_one_device_that_assist_cannot_see(home):
    await home.start()
    entries = er.async_entries_for_config_entry(
        er.async_get(home.hass), home.entry.entry_id
    )
    assert (len(entries), len({entry.device_id for entry in entries})) == (8, 1)
    for entry in entries:
        assert not async_should_expose(home.hass, "conversation", entry.entity_id)


async def test_the_sensors_follow_the_turns(home):
    await home.start()
    assert home.state("sensor.steward_answered_without_the_model") == "unknown"
    await home.say("turn on the porch light")
    await home.say("why?", says("Because."))
    await home.say("get the kitchen light going", calls(KITCHEN_ON))
    await home.say(
        "do disarm the house alarm, old bean", calls(control("disarm", "House Alarm"))
    )
    assert home.state("sensor.steward_answered_without_the_model") == "25"
    assert home.state("sensor.steward_prompt_tokens") == "300"
    assert home.state("sensor.steward_output_tokens") == "21"
    assert home.state("sensor.steward_refused_actions") == "1"
    assert float(home.state("sensor.steward_last_response_time")) > 0


async def test_a_refusal_beside_a_question_is_counted_once(home):
    await home.start()
    plan = calls(control("unlock", "Front Door"), control("disarm", "House Alarm"))
    await home.say("unlock the front door and disarm the house alarm", plan)
    await home.say("no")
    assert len(await home.journal()) == 2
    assert home.state("sensor.steward_refused_actions") == "1"


async def test_an_outage_shows_is_logged_once_and_ends_by_itself(home, caplog):
    await home.start()
    assert home.state(SERVER) == "on"
    await home.ollama.stop()
    await next_poll(home)
    await next_poll(home)
    assert home.state(SERVER) == "off"
    assert [
        r.levelname
        for r in caplog.records
        if r.levelno > logging.INFO and "coordinator" in r.name
    ] == ["ERROR"]
    await home.ollama.start()
    await next_poll(home)
    assert home.state(SERVER) == "on"


async def test_a_failed_turn_shows_an_outage_before_the_next_poll(home):
    await home.start()
    await home.ollama.stop()
    await home.say("why?")
    await home.settle()
    assert home.state(SERVER) == "off"


async def test_a_poll_that_is_refused_asks_for_a_new_key(home):
    await home.start()
    home.ollama.api_key = "sesame"
    await next_poll(home)
    (flow,) = home.hass.config_entries.flow.async_progress()
    assert flow["context"]["source"] == "reauth"


async def test_the_switch_cancels_what_waits_and_refuses_what_follows(home):
    await home.start()
    await home.say("unlock the front door")
    await flip(home, "turn_on")
    await flip(home, "turn_off")
    await home.say("yes")
    await flip(home, "turn_on")
    assert (await home.say("turn on the porch light")).error
    assert "off" in (await home.say("is the porch light on?")).speech
    assert home.calls == []
    await flip(home, "turn_off")
    assert not (await home.say("turn on the porch light")).error


async def test_the_switch_stops_a_turn_that_is_under_way(home):
    await home.start()
    reply = Reply(calls=[KITCHEN_ON], hold=asyncio.Event())
    turn = asyncio.create_task(home.say("get the kitchen light going", reply))
    await home.ollama.asked.wait()
    await flip(home, "turn_on")
    reply.hold.set()
    await turn
    assert home.calls == []
    assert (await home.journal())[0]["reasons"] == ["switched_off"]


async def test_the_switch_is_stored_and_holds_even_when_disabled(home, hass_storage):
    await home.start()
    await flip(home, "turn_on")
    await flush_store(home.hass.config_entries._store)  # noqa: SLF001
    stored = hass_storage["core.config_entries"]["data"]["entries"][-1]
    assert stored["options"] == {"read_only": [home.subentry.subentry_id]}
    await submit(home, await agent_form(home), model=SMALL)
    assert home.state(SWITCH) == "on"
    er.async_get(home.hass).async_update_entity(
        SWITCH, disabled_by=er.RegistryEntryDisabler.USER
    )
    await home.reload()
    assert (await home.say("turn on the porch light")).error
    assert home.calls == []


async def test_the_switch_is_one_agents_own(home):
    await home.start()
    await submit(home, await agent_form(home, "user"), name="Guest")
    await flip(home, "turn_on")
    heard = await home.say("turn on the porch light", agent_id="conversation.guest")
    assert heard.speech == "Turned on Porch Light."


async def test_the_repair_for_a_missing_model_clears_itself(home):
    del home.ollama.models[LARGE]
    await home.start()
    assert repairs(home) == ["model_missing"]
    home.ollama.models = MODELS
    await next_poll(home)
    assert (repairs(home), len(home.ollama.warmups)) == ([], 1)


async def test_a_model_without_its_tag_is_not_missing(home):
    home.ollama.models["Plain:latest"] = MODELS[SMALL]
    await home.start(model="plain")
    assert repairs(home) == []


@pytest.mark.parametrize("available", [True, False])
async def test_the_repair_downloads_the_model(home, available):
    removed = home.ollama.models.pop(LARGE)
    home.ollama.library = {LARGE: removed} if available else {}
    assert await async_setup_component(home.hass, "repairs", {})
    await home.start()
    manager = repairs_flow_manager(home.hass)
    issue_id = f"model_missing_{home.subentry.subentry_id}"
    menu = await manager.async_init(DOMAIN, context={"issue_id": issue_id})
    await manager.async_configure(menu["flow_id"], {"next_step_id": "download"})
    await home.settle()
    result = await manager.async_configure(menu["flow_id"])
    await home.settle()
    assert result["type"] == ("create_entry" if available else "menu")
    assert repairs(home) == ([] if available else ["model_missing"])


async def test_the_repair_for_a_small_context_goes_with_its_cause(home):
    await home.start(instructions="Be nice. " * 2000)
    assert repairs(home) == ["context_too_small"]
    await home.configure(context_size=16384)
    assert repairs(home) == []
    overflow = Reply(status=400, error="the input length exceeds the context length")
    await home.say("why?", overflow)
    assert home.ollama.requests[-1]["truncate"] is False
    await home.say("turn on the porch light")
    assert repairs(home) == ["context_too_small"]
    await home.say("why?", says("Because."))
    assert repairs(home) == []


@pytest.mark.parametrize("name", ["journal", "schedules"])
@pytest.mark.parametrize(
    "damage",
    [{"data": {"entries": [7]}}, {"data": [1]}, {"version": 99, "data": {}}],
)
async def test_a_damaged_store_stops_nothing_and_is_kept(
    home, hass_storage, name, damage
):
    key = f"{DOMAIN}.{name}"
    hass_storage[key] = {"key": key, "version": 1, **damage}
    before = json.dumps(hass_storage[key])
    await home.start(strong_consent="pin", pin_hash=hash_pin("9071"))
    for digits in ("1111", "9071"):
        await home.say("unlock the front door")
        heard = await home.say(digits)
    assert heard.speech == "Unlocked Front Door."
    await next_poll(home)
    assert json.dumps(hass_storage[key]) == before
    assert "damaged_store" in repairs(home)


async def test_diagnostics_hold_no_secret_name_or_sentence(home):
    pin_hash = hash_pin("9071")
    await home.start(
        instructions="Call me Mel.", pin_hash=pin_hash, excluded_areas=["bedroom"]
    )
    home.hass.config_entries.async_update_entry(
        home.entry, data={**home.entry.data, "api_key": "sesame"}
    )
    await home.settle()
    await home.say("turn on the porch light")
    found = await async_get_config_entry_diagnostics(home.hass, home.entry)
    text = json.dumps(found).lower()
    for secret in ("sesame", "127.0.0.1", "mel.", pin_hash, "porch", "bedroom"):
        assert secret not in text
    (agent,) = found["agents"]
    assert agent["recent_plans"][0]["actions"][0]["outcome"] == "done"
    assert (found["server"]["reachable"], agent["counts"]["turns"]) == (True, 1)


async def test_tool_calls_show_in_assists_debug_view(home):
    await home.start()
    events = await home.say_in_pipeline(
        "get the kitchen light going",
        calls(call("read", device="Kitchen Light")),
        calls(KITCHEN_ON),
        pipeline="conversation.steward",
    )
    deltas = [e.data.get("chat_log_delta", {}) for e in events if e.data]
    asked = [c.tool_name for delta in deltas for c in delta.get("tool_calls", ())]
    answered = [delta["tool_name"] for delta in deltas if "tool_call_id" in delta]
    assert asked == answered == ["read", "control"]
