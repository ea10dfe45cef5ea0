import json
import logging

import pytest

from custom_components.ollama_steward.gate.pin import hash_pin

from ..scripted_ollama import calls, control

PANEL = "alarm_control_panel.house_alarm"
DISARM = "disarm the house alarm", calls(control("disarm", "House Alarm"))
CODE = "739182"


@pytest.fixture
async def armed(home):
    coded = {PANEL: {"state": "armed_away", "attributes": {"code": CODE}}}
    return await home.start(overrides=coded, allowed_domains=["alarm_control_panel"])


async def test_the_code_goes_to_the_panel_and_nowhere_else(armed, caplog, hass_storage):
    caplog.set_level(logging.DEBUG, logger="custom_components")
    assert "ignored it" in (await armed.say(f"{DISARM[0]} with {CODE}")).speech
    assert "ignored it" in (await armed.say(f"remember the keypad is {CODE}")).speech
    heard = await armed.say(*DISARM)
    assert (heard.speech, heard.listens) == (
        "To disarm House Alarm, tell me the alarm's code.",
        True,
    )
    assert (await armed.say("yes")).speech == "That isn't a code. Nothing changed."
    await armed.say(*DISARM)
    assert (
        await armed.say("seven three nine one eight two")
    ).speech == "Disarmed House Alarm."
    await armed.say("what was that about?")
    ours = [
        r.getMessage()
        for r in caplog.records
        if r.name.startswith("custom_components.ollama")
    ]
    kept = json.dumps(
        [await armed.journal(), ours, armed.ollama.everything_sent, hass_storage],
        default=str,
    )
    assert CODE not in kept
    assert "seven three" not in kept


async def test_three_misses_lock_it_until_it_is_disarmed_by_hand(armed):
    await armed.say(*DISARM, conversation_id="waiting")
    for _ in range(3):
        await armed.say(*DISARM)
        assert (await armed.say("1111")).error
    assert (
        "locked after three misses"
        in (await armed.say(CODE, conversation_id="waiting")).speech
    )
    await armed.reload()
    assert "locked after three misses" in (await armed.say(*DISARM)).speech
    assert armed.state(PANEL) == "armed_away"
    await armed.hass.services.async_call(
        "alarm_control_panel",
        "alarm_disarm",
        {"entity_id": PANEL, "code": CODE},
        blocking=True,
    )
    await armed.settle()
    assert (await armed.say(*DISARM)).listens


async def test_the_code_does_not_replace_the_pin(armed):
    await armed.configure(strong_consent="pin", pin_hash=hash_pin("4455"))
    await armed.say(*DISARM)
    assert (await armed.say(CODE)).speech.endswith("tell me the PIN.")
    assert armed.calls == []
    assert (await armed.say("4455")).speech == "Disarmed House Alarm."


async def test_a_panels_default_code_is_not_asked_for(armed, entity_registry):
    entity_registry.async_update_entity_options(
        PANEL, "alarm_control_panel", {"default_code": CODE}
    )
    assert (await armed.say(*DISARM)).speech == "Shall I disarm House Alarm?"
    assert (await armed.say("yes")).speech == "Disarmed House Alarm."
