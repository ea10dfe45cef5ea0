"""Mistyped words, and what a room says about who or what is meant."""

import pytest

from tests.household import entity
from tests.scripted_ollama import SMALL, says

MOTION = "binary_sensor.hall"
HOUSE = {
    "areas": [{"name": name} for name in ("Kitchen", "Hallway", "Guest Room")],
    "entities": [
        entity("light.ceiling", "Ceiling Light", "off", "kitchen"),
        entity("light.spot", "Spot", "off", "hallway"),
        entity("light.floor", "Floor Lamp", "off", "guest_room"),
        entity("switch.plug", "Tasmota 7", "off", "guest_room", device_class="outlet"),
        entity("cover.blind", "Fyrtur", "closed", "kitchen", device_class="blind"),
        entity(MOTION, "Hall Sensor", "off", "hallway", device_class="motion"),
        entity(
            "cover.guest", "Guest Blind", "closed", "guest_room", device_class="blind"
        ),
        entity("light.dimmer", "Dimmer", "off"),
        entity(
            "binary_sensor.guest",
            "Guest Sensor",
            "on",
            "guest_room",
            device_class="motion",
        ),
        entity("person.sam", "Sam", "home"),
    ],
}


@pytest.fixture
async def house(home):
    return await home.start(HOUSE, model=SMALL)


def changed(house):
    return {
        each["id"]
        for each in HOUSE["entities"]
        if house.state(each["id"]) != each["state"]
    }


@pytest.mark.parametrize(
    ("text", "entity_id"),
    [
        ("put the hallway lighht on", "light.spot"),
        ("turn on the ceiling ligt", "light.ceiling"),
        ("turn on the flor lamp", "light.floor"),
        ("open the blidns in the kitchen", "cover.blind"),
        ("switch on the socket in the guets room", "switch.plug"),
    ],
)
async def test_a_slip_leads_the_model_to_the_right_device(house, text, entity_id):
    heard = await house.say_to_first_choice(text)
    assert changed(house) == {entity_id}
    assert heard.model_calls == 1


@pytest.mark.parametrize("word", ["sight", "lamb", "blond", "blight", "sprocket"])
async def test_another_word_is_no_slip(house, word):
    await house.say_to_first_choice(f"turn on the {word}")
    assert changed(house) == set()


@pytest.mark.parametrize(
    "text",
    ["is anyone in the hallway?", "who is in the hallway", "is the hallway occupied"],
)
async def test_a_room_is_told_by_its_sensor(house, text):
    assert (await house.say(text)).speech == "Hall Sensor is clear."


async def test_being_home_is_not_being_in_a_room(house):
    heard = await house.say("is anyone in the kitchen?", says("I can't tell."))
    assert not heard.speech.startswith("Yes")
    assert (await house.say("is anyone home?")).speech == "Yes. Sam is home."


async def test_a_condition_on_a_room(house):
    await house.say("if someone is in the hallway, turn on the spot")
    assert changed(house) == set()
    await house.say("if nobody is in the hallway, turn on the spot")
    assert changed(house) == {"light.spot"}


@pytest.mark.parametrize(
    ("event", "states"),
    [
        ("someone enters the hallway", ["off", "on"]),
        ("everyone leaves the hallway", ["on", "off"]),
    ],
)
async def test_an_event_in_a_room(house, event, states):
    await house.say(f"turn on the spot when {event}")
    for state in states:
        await house.settle()
        assert house.state("light.spot") == "off"
        house.hass.states.async_set(MOTION, state, {"device_class": "motion"})
    await house.settle()
    assert house.state("light.spot") == "on"


async def test_a_plural_is_the_speakers_own_whatever_its_name(house):
    await house.say("open the blinds", device_id=house.speaker_in("kitchen"))
    assert changed(house) == {"cover.blind"}


async def test_a_name_may_be_a_verb(house):
    await house.say("switch on the dimmer")
    assert changed(house) == {"light.dimmer"}


async def test_the_sensor_is_the_speakers_own(house):
    heard = await house.say(
        "is the motion sensor detecting anything?",
        device_id=house.speaker_in("hallway"),
    )
    assert heard.speech == "No. Hall Sensor is clear."


async def test_a_guessed_kind_is_too_little_for_a_plug(house):
    heard = await house.say_to_first_choice("turn on the guest room sockte")
    assert heard.speech == "Shall I turn on Tasmota 7?"


async def test_anyone_in_the_house_is_not_everyone(home):
    await home.start()
    assert (await home.say("is anyone in the house?")).speech.startswith("Yes.")
    assert (await home.say("is everyone in the house?")).speech.startswith("No.")
