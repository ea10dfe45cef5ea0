"""Undo restores what the last plan changed, through the gate."""

import pytest

from devtools.changes import changes_between, snapshot
from tests.gate.test_reach import add_group
from tests.scripted_ollama import calls, control


@pytest.mark.parametrize(
    ("sentence", "proposed"),
    [
        ("turn on the porch light", ("turn_on", "Porch Light")),
        ("desk lamp to 30%", ("set_brightness", "Desk Lamp", 30)),
        ("desk lamp to 3000 kelvin", ("set_color_temperature", "Desk Lamp", 3000)),
        ("kitchen light to 30%", ("set_brightness", "Kitchen Light", 30)),
        ("make the bedside lamp blue", ("set_color", "Bedside Lamp", "blue")),
        ("kill all the lights", ("turn_off", "all lights")),
        ("thermostat to 23", ("set_temperature", "Thermostat", 23)),
        ("thermostat off", ("turn_off", "Thermostat")),
        (
            "heat pump between 19 and 22",
            ("set_range", "Upstairs Heat Pump", "19 to 22"),
        ),
        ("close the living room blinds", ("close", "Living Room Blinds")),
        ("pause the speaker", ("pause", "Living Room Speaker")),
        ("mute the speaker", ("mute", "Living Room Speaker")),
    ],
)
async def test_undo_restores(home, sentence, proposed):
    speaker = {"attributes": {"is_volume_muted": False}}
    await home.start(
        overrides={
            "light.bedside_lamp": {"state": "on"},
            "media_player.living_room_speaker": speaker,
        }
    )
    before = snapshot(home.hass, home.house.entity_ids)
    await home.say(sentence, calls(control(*proposed)))
    assert changes_between(before, snapshot(home.hass, before))
    assert (await home.say("Oops, undo that please.")).model_calls == 0
    assert changes_between(before, snapshot(home.hass, before)) == []


async def test_undoing_a_lock_asks(home):
    await home.start(overrides={"lock.front_door": {"state": "unlocked"}})
    await home.say("lock the front door")
    assert (await home.say("undo")).speech == "Shall I unlock Front Door?"
    assert home.state("lock.front_door") == "locked"


async def test_a_device_that_someone_changed_since_is_left_alone(home):
    await home.start()
    await home.say("turn off all the lights")
    await home.hass.services.async_call(
        "light",
        "turn_on",
        {"entity_id": "light.desk_lamp", "brightness": 9},
        blocking=True,
    )
    heard = await home.say("undo that")
    assert heard.speech == (
        "Turned on Living Room Light. "
        "Desk Lamp has been changed since, so I left it alone."
    )


async def test_it_says_what_cannot_be_undone(home):
    await home.start()
    await home.say("add eggs to the shopping list")
    assert (
        await home.say("undo that")
    ).speech == "I can't undo what I did to Shopping List."
    await add_group(home, "light", "Pair", "light.porch", "light.desk_lamp")
    await home.say("turn off pair")
    assert (await home.say("undo that")).speech == "I can't undo what I did to Pair."


async def test_it_never_reaches_past_the_newest_plan(home):
    await home.start()
    await home.say("turn on the porch light")
    await home.say("unlock the front door")
    assert (await home.say("undo that")).speech == "There is nothing to undo."


async def test_it_belongs_to_one_conversation(home):
    await home.start()
    await home.say("turn on the porch light")
    assert (
        await home.say("undo that", conversation_id="other")
    ).speech == "There is nothing to undo."


@pytest.mark.parametrize(
    "sentence", ["don't undo that", "how do I undo that?", "undo that tomorrow"]
)
async def test_only_an_order_undoes(home, sentence):
    await home.start()
    await home.say("turn on the porch light")
    await home.say(sentence)
    assert home.state("light.porch") == "on"
