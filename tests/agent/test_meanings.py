"""Values, directions and answers that are easy to get nearly right."""

import pytest

from custom_components.ollama_steward.home.kinds import KINDS
from tests.household import demo_with, entity
from tests.scripted_ollama import LARGE, SMALL, calls, control, says

HOUSE = demo_with(
    entity(
        "cover.louvres",
        "Louvres",
        "open",
        device_class="blind",
        supported_features=240,
        current_tilt_position=48,
    ),
    entity(
        "cover.venetian",
        "Venetian",
        device_class="blind",
        supported_features=255,
        current_position=60,
        current_tilt_position=80,
    ),
    entity("cover.awning", "Awning", device_class="awning", current_position=50),
    entity("light.globe", "Globe", "on", brightness=200, rgb_color=[0, 0, 255]),
    entity("todo.jobs", "Chores", todo_items=[], supported_features=127),
)


@pytest.fixture
async def house(home):
    return await home.start(HOUSE, model=SMALL, allowed_domains=list(KINDS))


@pytest.mark.parametrize(
    ("text", "entity_id", "wanted"),
    [
        ("close the louvres", "cover.louvres", {"current_tilt_position": 0}),
        (
            "tilt the venetian to 30 percent",
            "cover.venetian",
            {"current_tilt_position": 30, "current_position": 60},
        ),
        ("roll up the awning", "cover.awning", {"current_position": 0}),
        ("venetian 80% closed", "cover.venetian", {"current_position": 20}),
        ("desk lamp to 3/4", "light.desk_lamp", {"brightness": 191}),
        ("make the desk lamp warmer", "light.desk_lamp", {"color_temp_kelvin": 3800}),
        ("make the thermostat less cold", "climate.thermostat", {"temperature": 21}),
        ("thermostat to 25 sorry 21", "climate.thermostat", {"temperature": 21}),
        ("set the lounge to 22", "climate.thermostat", {"temperature": 22}),
        (
            "turn the speaker up by five",
            "media_player.living_room_speaker",
            {"volume_level": 0.35},
        ),
    ],
)
async def test_a_value_means_what_people_mean(house, text, entity_id, wanted):
    await house.say_to_first_choice(text)
    assert {key: house.state(entity_id, key) for key in wanted} == wanted


@pytest.mark.parametrize(
    ("text", "words"),
    [
        ("what colour is the globe?", "blue"),
        ("what's the temperature outside in fahrenheit?", "48.2 °F"),
        ("is 7up on the shopping list?", "No, I can't find 7up"),
        ("is the house secure?", "Kitchen Window"),
        ("how much colder is the kitchen than the bedroom", "2.5 °C"),
        ("what's the weather in 9999999 days", "no forecast"),
    ],
)
async def test_an_answer_is_about_what_was_asked(house, text, words):
    assert words in (await house.say_to_first_choice(text)).speech


async def test_more_and_too_much_follow_the_last_change(house):
    levels = []
    for text in ("dim the desk lamp to 50", "a bit more", "no, that's too much"):
        await house.say_to_first_choice(text)
        levels.append(round(house.state("light.desk_lamp", "brightness") / 2.55))
    assert levels == [50, 30, 50]


async def test_a_due_day_is_kept(house, freezer):
    freezer.move_to("2026-03-11T20:00:00+00:00")
    await house.say_to_first_choice("add pay the plumber to chores due on Friday")
    found = await house.hass.services.async_call(
        "todo", "get_items", {"entity_id": "todo.jobs"}, True, return_response=True
    )
    (item,) = found["todo.jobs"]["items"]
    assert (item["summary"], item["due"]) == ("pay the plumber", "2026-03-13")


@pytest.mark.parametrize(
    ("call", "speech"),
    [
        (
            control("set_brightness", "Floor Lamp", "same as Living Room Light"),
            "Set Floor Lamp to 80%.",
        ),
        (
            control("fade", "Floor Lamp", "50%", for_="2 minutes"),
            "Fading Floor Lamp to 50%.",
        ),
        (control("turn_on", "Floor Lamp", when="unclear"), "When should I do that?"),
        (
            control("turn_on", "Floor Lamp", if_="Sam is home"),
            "Sam is at Work. So nothing changed.",
        ),
        (
            control("turn_on", "living room lights", except_="Living Room Light"),
            "Turned on Floor Lamp.",
        ),
    ],
)
async def test_a_model_can_say_all_that_it_understood(home, dialect, call, speech):
    await home.start(dialect=dialect, fast_path=False)
    text = "floor lamp, 2 minutes" if "for" in call[1] else "the floor lamp please"
    assert (await home.say(text, calls(call))).speech == speech


async def test_an_unclear_time_is_asked_for(house):
    assert (await house.say_to_first_choice("porch light on later")).listens
    heard = await house.say("in an hour")
    assert heard.speech == "I'll turn on Porch Light in 1 hour."


async def test_a_yes_to_the_models_own_question_ends_the_asking(home):
    await home.start(model=LARGE, fast_path=False)
    heard = await home.say("start the coffee maker", says("Are you sure?"))
    assert heard.speech == "Shall I turn on Coffee Maker?"
    assert (await home.say("yes")).speech == "Turned on Coffee Maker."


async def test_the_answer_after_a_lone_closing_think_tag_is_not_lost(home):
    await home.start()
    written = says("They ask about it.\n", "</think>", "\n\n", "Air scatters", " it.")
    assert (
        "Air scatters it." in (await home.say("why is the sky blue?", written)).speech
    )


async def test_the_speakers_room_beats_a_light_that_is_called_lights(home):
    lights = entity("light.other", "Lights", "on", "garage")
    await home.start(demo_with(lights), model=SMALL)
    await home.say("Turn off the lights.", device_id=home.speaker_in("office"))
    assert home.calls == [("light.turn_off", "light.desk_lamp")]
