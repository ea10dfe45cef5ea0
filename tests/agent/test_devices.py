"""Each kind of device obeys, and refuses what it cannot take."""

from homeassistant.util.unit_system import US_CUSTOMARY_SYSTEM
import pytest

from tests.household import entity
from tests.scripted_ollama import calls, control, says


@pytest.mark.parametrize(
    ("sentence", "proposed", "entity_id", "attribute", "expected", "speech"),
    [
        (
            "get the kitchen light going",
            ("turn_on", "Kitchen Light"),
            "light.kitchen",
            None,
            "on",
            "Turned on Kitchen Light.",
        ),
        (
            "kill the desk lamp",
            ("turn_off", "Desk Lamp"),
            "light.desk_lamp",
            None,
            "off",
            "Turned off Desk Lamp.",
        ),
        (
            "desk lamp at forty percent",
            ("set_brightness", "Desk Lamp", "40%"),
            "light.desk_lamp",
            "brightness",
            102,
            "Set Desk Lamp to 40%.",
        ),
        (
            "living room light ten percent brighter",
            ("turn_up", "Living Room Light", 10),
            "light.living_room",
            "brightness",
            230,
            "Set Living Room Light to 90%.",
        ),
        (
            "make the kitchen light dark red",
            ("set_color", "Kitchen Light", "Dark Red"),
            "light.kitchen",
            "rgb_color",
            (139, 0, 0),
            "Set Kitchen Light to dark red.",
        ),
        (
            "make the desk lamp warm white",
            ("set_color_temperature", "Desk Lamp", "warm white"),
            "light.desk_lamp",
            "color_temp_kelvin",
            2700,
            "Set Desk Lamp to 2700 kelvin.",
        ),
        (
            "fire up the coffee maker",
            ("turn on", "coffee maker"),
            "switch.coffee_maker",
            None,
            "on",
            "Turned on Coffee Maker.",
        ),
        (
            "thermostat to twenty-one and a half",
            ("set_temperature", "Thermostat", "21.5"),
            "climate.thermostat",
            "temperature",
            21.5,
            "Set Thermostat to 21.5 degrees.",
        ),
        (
            "set the thermostat to 70 fahrenheit",
            ("set_temperature", "Thermostat", 70),
            "climate.thermostat",
            "temperature",
            21,
            "Set Thermostat to 21 degrees.",
        ),
        (
            "put the thermostat on auto",
            ("set_mode", "Thermostat", "automatic"),
            "climate.thermostat",
            None,
            "auto",
            "Set Thermostat to auto.",
        ),
        (
            "heat pump between 19 and 23",
            ("set_range", "Upstairs Heat Pump", "19-23"),
            "climate.upstairs_heat_pump",
            "target_temp_high",
            23,
            "Set Upstairs Heat Pump to 19 to 23 degrees.",
        ),
        (
            "open the bedroom blinds halfway",
            ("set_position", "Bedroom Blinds", 50),
            "cover.bedroom_blinds",
            "current_position",
            50,
            "Set Bedroom Blinds to 50%.",
        ),
        (
            "open the bedroom blinds to 30",
            ("open", "Bedroom Blinds", 30),
            "cover.bedroom_blinds",
            "current_position",
            30,
            "Set Bedroom Blinds to 30%.",
        ),
        (
            "hush, mute the speaker",
            ("mute", "Living Room Speaker"),
            "media_player.living_room_speaker",
            "is_volume_muted",
            True,
            "Muted Living Room Speaker.",
        ),
        (
            "turn on the vacuum",
            ("turn_on", "Robot Vacuum"),
            "vacuum.robot_vacuum",
            None,
            "cleaning",
            "Started Robot Vacuum.",
        ),
        (
            "put salt and pepper on the shopping list",
            ("add_item", "Shopping List", "salt and pepper"),
            "todo.shopping_list",
            None,
            "4",
            "Added salt and pepper to Shopping List.",
        ),
    ],
)
async def test_a_command_takes_one_model_call(
    home, dialect, sentence, proposed, entity_id, attribute, expected, speech
):
    await home.start(dialect=dialect, fast_path=False)
    heard = await home.say(sentence, calls(control(*proposed)))
    assert (heard.speech, heard.model_calls, heard.listens) == (speech, 1, False)
    assert home.state(entity_id, attribute) == expected


@pytest.mark.parametrize(
    ("sentence", "proposed", "cause"),
    [
        (
            "set the thermostat to 45",
            ("set_temperature", "Thermostat", 45),
            "Thermostat takes 7 to 30 degrees, not 45.",
        ),
        (
            "desk lamp to 150 percent",
            ("set_brightness", "Desk Lamp", 150),
            "Desk Lamp takes 0 to 100%, not 150.",
        ),
        (
            "desk lamp to minus five percent",
            ("set_brightness", "Desk Lamp", -5),
            "Desk Lamp takes 0 to 100%, not -5.",
        ),
        (
            "set the thermostat to dry",
            ("set_mode", "Thermostat", "dry"),
            "Thermostat has no setting called dry. It has off, heat, cool and auto.",
        ),
        (
            "set the heat pump to 21",
            ("set_temperature", "Upstairs Heat Pump", 21),
            "Upstairs Heat Pump holds a range. Give both ends, the lower one first.",
        ),
        (
            "make the porch light red",
            ("set_color", "Porch Light", "red"),
            "Porch Light can't do that.",
        ),
        (
            "make the kitchen light sparkly",
            ("set_color", "Kitchen Light", "sparkly"),
            "sparkly isn't a value that Kitchen Light takes.",
        ),
        (
            "open the kitchen window",
            ("open", "Kitchen Window"),
            "Kitchen Window can only be read, not changed.",
        ),
        (
            "turn on the attic light",
            ("turn_on", "Attic Light"),
            "I can't find a device called Attic Light.",
        ),
        (
            "turn on the desk lamp",
            ("explode", "Desk Lamp"),
            "There is no action called explode for Desk Lamp.",
        ),
        (
            "set the desk lamp",
            ("set_brightness", "Desk Lamp", "None"),
            "I need a value for Desk Lamp.",
        ),
    ],
)
async def test_a_bad_request_names_its_cause(home, sentence, proposed, cause):
    await home.start(fast_path=False)
    heard = await home.say(sentence, calls(control(*proposed)), says("All done!"))
    assert heard.speech == f"{cause} Nothing changed."
    assert heard.error
    assert home.calls == []


async def test_a_thermostat_uses_the_homes_unit(home):
    home.hass.config.units = US_CUSTOMARY_SYSTEM
    thermostat = entity(
        "climate.hall", "Thermostat", "heat", temperature=68, min_temp=45, max_temp=90
    )
    await home.start({"entities": [thermostat]}, fast_path=False)
    heard = await home.say(
        "thermostat to 72", calls(control("set_temperature", "Thermostat", 72))
    )
    assert heard.speech == "Set Thermostat to 72 degrees."
    assert home.state("climate.hall", "temperature") == 72


async def test_the_model_reads_brightness_as_percent(home):
    await home.start(fast_path=False)
    await home.say("how bright is the living room light?", says("Fairly."))
    assert "Living Room Light: on, set to 80%" in home.ollama.last_message


async def test_the_model_gets_zones_and_never_coordinates(home):
    await home.start(fast_path=False)
    await home.say("who is out?", says("Sam."))
    assert "Sam: at Work" in home.ollama.last_message
    for key in ("latitude", "longitude"):
        assert str(home.state("person.sam", key)) not in home.ollama.everything_sent


async def test_times_are_local(home):
    await home.hass.config.async_set_time_zone("America/New_York")
    await home.start()
    attributes = {"device_class": "timestamp", "friendly_name": "Dishwasher End"}
    home.hass.states.async_set("sensor.end", "2026-01-05T23:30:00+00:00", attributes)
    home.expose("sensor.end")
    heard = await home.say("when does the dishwasher finish?")
    assert heard.speech == "Dishwasher End is on Monday January 5 at 6:30 pm."
