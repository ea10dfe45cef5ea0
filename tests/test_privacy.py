"""A user's words reach only that user and administrators."""

from datetime import timedelta
import json

from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.components.recorder.common import (
    async_wait_recording_done,
)

from custom_components.ollama_steward.gate.pin import hash_pin

from .scripted_ollama import calls, control, says


async def add_user(home, name):
    return await home.hass.auth.async_create_user(name, group_ids=["system-users"])


async def test_another_user_gets_no_words_from_the_logbook_or_the_bus(
    recorder_mock, home, hass_ws_client, hass_read_only_access_token
):
    hass, since = home.hass, dt_util.utcnow() - timedelta(minutes=1)
    hass.config.components.add("frontend")
    await home.start()
    assert await async_setup_component(hass, "logbook", {})
    await home.say("add redfox to the shopping list", user=await add_user(home, "Ann"))
    await async_wait_recording_done(hass)
    client = await hass_ws_client(hass, hass_read_only_access_token)

    await client.send_json_auto_id(
        {"type": "logbook/get_events", "start_time": since.isoformat()}
    )
    logbook = json.dumps(await client.receive_json())
    assert "run: add item Shopping List" in logbook
    assert "redfox" not in logbook

    for request in (
        {"type": "subscribe_events", "event_type": "ollama_steward_plan"},
        {"type": "subscribe_events"},
        {
            "type": "subscribe_trigger",
            "trigger": {"platform": "event", "event_type": "ollama_steward_plan"},
        },
    ):
        await client.send_json_auto_id(request)
        assert (await client.receive_json())["error"]["code"] == "unauthorized"


async def test_a_notification_quotes_nobody(home, freezer):
    await home.start()
    await home.say("please turn on the porch light in 10 minutes")
    await home.configure(allowed_domains=["fan"])
    await home.wait(freezer, 601)
    (notice,) = home.notices
    assert "Porch Light" in notice
    assert "please" not in notice


@pytest.mark.parametrize(
    "agent_id", ["conversation.steward", "conversation.home_assistant"]
)
async def test_a_shared_conversation_id_carries_nothing_over(home, agent_id):
    await home.start()
    ann, bob = await add_user(home, "Ann"), await add_user(home, "Bob")
    await home.say("why is the sky blue?", says("Air."), user=bob)
    await home.say("remember that the word is redfox", user=ann, agent_id=agent_id)
    await home.say("tell me a joke", says("Ha."), user=bob)
    assert "redfox" not in home.ollama.everything_sent
    assert "sky blue" in json.dumps(home.ollama.requests[-1])


@pytest.mark.parametrize(
    "sentence",
    [
        "unlock the front door with code 4719",
        "unlock the front door, 4 7 1 9",
        "open the garage four seven one nine",
        "turn on the porch light, the passcode is 47 19",
    ],
)
async def test_a_code_spoken_with_a_command_is_neither_stored_nor_sent(home, sentence):
    await home.start()
    heard = await home.say(sentence, calls(control("unlock", "Front Door")))
    assert "Ask for the change first" in heard.speech
    await home.say("why is the sky blue?", says("Air."))
    assert await home.journal() == []
    assert sentence not in home.ollama.everything_sent


async def test_a_time_or_a_note_is_no_code(home):
    await home.start()
    assert "10:30" in (await home.say("open the living room blinds at 10:30")).speech
    assert "4719" in (await home.say("remember that the bike code is 4719")).speech


async def test_a_shared_conversation_id_shows_no_other_users_turn(
    home, hass_admin_user
):
    other = await add_user(home, "Other")
    await home.start()
    await home.say("why am I so tired?", says("Late nights."), user=hass_admin_user)
    await home.say(
        "what time is it", agent_id="conversation.home_assistant", user=other
    )
    await home.say("why?", says("Because."), user=other)
    assert "tired" not in str(home.ollama.requests[-1])


@pytest.mark.parametrize("time", ["at 10 45", "at ten forty-five"])
async def test_a_spoken_time_is_not_taken_for_a_code(home, time):
    await home.start(strong_consent="pin", pin_hash=hash_pin("4719"))
    assert "10:45" in (await home.say(f"lock the front door {time}")).speech
