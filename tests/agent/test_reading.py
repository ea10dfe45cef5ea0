"""How people really talk, against a model that takes whatever it is offered."""

import pytest
from pytest_homeassistant_custom_component.common import MockUser

from tests.household import demo_with, entity
from tests.scripted_ollama import SMALL, calls, control, says

NO_ORDERS = [
    *(
        (text, ("turn_on", "Coffee Maker"))
        for text in (
            "start the coffee maker as I pull into the drive",
            "start the coffee maker every other morning",
            "coffee maker on tomorow",
            "turn on the coffee maker, though not just now",
            "turn on the coffee maker, he reckons",
            "keep the coffee maker from coming on",
            "mum had the coffee maker on all morning",
            "according to the manual you turn on the coffee maker first",
            "coffee maker on the blink",
            "turn on the coffee maker some other time",
            "turn on the coffee maker, belay that",
            "turn on the coffee maker, I'll do it myself",
            "nobody turn on the coffee maker",
            "Sam put the coffee maker on",
            "coffee maker still on",
            "please ensure no one has the coffee maker on",
            "turn on the coffee maker, oh it's fine",
            "grandma put the coffee maker on",
            "I did turn on the coffee maker",
            "better leave the coffee maker",
            "let's not turn on the coffee maker",
            "should the back door open, turn on the coffee maker",
            "start the coffee maker rule",
            "coffee maker on since when",
            "is the coffee maker on, off or broken",
        )
    ),
    ("porch light on in two and a quarter hours", ("turn_on", "Porch Light")),
    ("porch light status", ("turn_on", "Porch Light")),
    ("can you confirm the porch light is on", ("turn_on", "Porch Light")),
    ("thanks for turning on the porch light", ("turn_on", "Porch Light")),
    ("set a timer for the coffee maker", ("turn_on", "Coffee Maker")),
    ("I need to clean the coffee maker", ("turn_on", "Coffee Maker")),
    ("nobody asked you to turn on the porch light", ("turn_on", "Porch Light")),
    ("Jarvis did you turn off the desk lamp", ("turn_off", "Desk Lamp")),
    ("then she yells turn off the desk lamp", ("turn_off", "Desk Lamp")),
    ("turn on the porch light cancel", ("turn_on", "Porch Light")),
    ("porch light on, sorry, the garage light", ("turn_on", "Porch Light")),
    ("light off", ("turn_on", "Desk Lamp")),
    ("convert 25 celsius to fahrenheit", ("set_temperature", "Thermostat", 25)),
    ("thermostat off it's 25 degrees in here", ("set_temperature", "Thermostat", 25)),
    ("turn off the bedroom fan in 30", ("set_speed", "Bedroom Fan", 30)),
    ("porch light on when Sam gets home", ("turn_on", "Porch Light")),
    ("thermostat to 18 overnight", ("set_temperature", "Thermostat", 18)),
    ("remove milk from the shopping list", ("add_item", "Shopping List", "milk")),
    ("turn up the speaker a bit", ("set_volume", "Living Room Speaker", 100)),
    ("dim the desk lamp", ("set_brightness", "Desk Lamp", 0)),
    ("start the cofee", ("turn_on", "Coffee Maker")),
]


async def test_what_is_no_order_changes_nothing_unasked(home):
    await home.start(fast_path=False)
    for text, proposed in NO_ORDERS:
        await home.say(text, calls(control(*proposed)), conversation_id=text)
        assert home.calls == [], text


SPARING = [
    "turn off all the lights and leave the desk lamp on",
    "Keep the desk lamp on and turn off all the lights.",
    "don't turn off the desk lamp, turn off all the lights",
    "turn off all the lights but my desk lamp",
    "turn off all the lights leave the desk lamp on",
    "all lights off except in the study",
]


@pytest.mark.parametrize("text", SPARING)
async def test_a_spared_device_is_left_out_of_a_set(home, text):
    await home.start(model=SMALL)
    await home.say_to_first_choice(text)
    assert home.state("light.desk_lamp") == "on"
    assert home.state("light.living_room") == "off"


@pytest.mark.parametrize("text", SPARING)
async def test_a_model_that_forgets_the_exception_asks(home, text):
    await home.start(fast_path=False)
    heard = await home.say(text, calls(control("turn_off", "all lights")))
    assert (heard.listens, home.calls) == (True, [])


async def planned(home, text, **more):
    """Return the plan for a small model's first choice, as (action, name, value)."""
    await home.say_to_first_choice(text, **more)
    entry = next((e for e in await home.journal() if e["sentence"] == text), None)
    return entry and [
        tuple(each[key] for key in ("action", "name", "value") if each[key] is not None)
        for each in entry["actions"]
    ]


ORDERS = [
    ("would it be possible to turn off the desk lamp", ("turn_off", "Desk Lamp")),
    ("I don't want the desk lamp on", ("turn_off", "Desk Lamp")),
    ("no turn the desk lamp back off", ("turn_off", "Desk Lamp")),
    ("you can shut the desk lamp off", ("turn_off", "Desk Lamp")),
    ("turn the desk lamp of", ("turn_off", "Desk Lamp")),
    ("have the porch light turned on", ("turn_on", "Porch Light")),
    ("turn on the porch light it's after dark", ("turn_on", "Porch Light")),
    ("switch on the hall way light", ("turn_on", "Hallway Light")),
    ("turn on the towl rale", ("turn_on", "Towel Rail")),
    ("I don't like this song skip it", ("next_track", "Living Room Speaker")),
    ("paws the music", ("pause", "Living Room Speaker")),
    ("send the vacuum home", ("return_to_base", "Robot Vacuum")),
    ("arm the alarm for the night", ("arm_night", "House Alarm")),
    ("halve the desk lamp's brightness", ("set_brightness", "Desk Lamp", 50)),
    ("thermostat up by half a degree", ("set_temperature", "Thermostat", 20.5)),
    (
        "lower the living room blinds by 30 percent",
        ("set_position", "Living Room Blinds", 70),
    ),
    ("put the desk lamp at, um, half", ("set_brightness", "Desk Lamp", 50)),
    ("Lock the hallway lock", ("lock", "Front Door")),
    ("get the porch light for me", ("turn_on", "Porch Light")),
    ("KÍTCHEN LIGHT ON!!", ("turn_on", "Kitchen Light")),
    ("turn on the kitchn light", ("turn_on", "Kitchen Light")),
    ("dim the livingroom light", ("set_brightness", "Living Room Light", 60)),
    ("turn off the light on the porch", ("turn_off", "Porch Light")),
    ("would you mind turning off the study lamp?", ("turn_off", "Desk Lamp")),
    ("make sure the garage is closed", ("close", "Garage Door")),
    ("make it warmer in the lounge", ("set_temperature", "Thermostat", 21)),
    ("turn the volume down to twenty", ("set_volume", "Living Room Speaker", 20)),
    ("kitchen light on, no wait, the porch light", ("turn_on", "Porch Light")),
]


@pytest.mark.parametrize(("text", "meant"), ORDERS)
async def test_an_order_is_understood_however_it_is_put(home, text, meant):
    await home.start(model=SMALL, fast_path=False)
    assert await planned(home, text) == [meant]


FOLLOW_UPS = [
    (
        "close the living room blinds",
        "the bedroom one too",
        ("close", "Bedroom Blinds"),
    ),
    (
        "desk lamp to 40%",
        "same for the floor lamp",
        ("set_brightness", "Floor Lamp", 40),
    ),
    (
        "make the kitchen light blue",
        "no, yellow",
        ("set_color", "Kitchen Light", "yellow"),
    ),
    ("thermostat to 22", "one degree more", ("set_temperature", "Thermostat", 23)),
    ("next song", "and again", ("next_track", "Living Room Speaker")),
    ("bedside lamp on", "now the other one", ("turn_on", "Bedroom Light")),
]


@pytest.mark.parametrize(("first", "second", "meant"), FOLLOW_UPS)
async def test_a_follow_up_leans_on_the_last_turn(home, first, second, meant):
    await home.start(model=SMALL, fast_path=False)
    await home.say_to_first_choice(first)
    assert await planned(home, second) == [meant]


@pytest.mark.parametrize("text", ["got it", "thanks for that", "and the porch light"])
async def test_what_follows_a_question_is_no_order(home, text):
    await home.start()
    await home.say("is the coffee maker on?")
    await home.say(
        text,
        calls(control("turn_on", "Coffee Maker"), control("turn_on", "Porch Light")),
    )
    assert home.calls == []


@pytest.mark.parametrize("text", ["me too", "thanks again", "porch light status now"])
async def test_not_everything_after_an_order_repeats_it(home, text):
    await home.start()
    await home.say("turn on the garage light")
    await home.say(text, calls(control("turn_on", "Porch Light")))
    assert len(home.calls) == 1


async def test_thats_all_does_not_pick_them_all(home):
    await home.start()
    await home.say("turn on the lamp")
    await home.say("that's all")
    assert home.calls == []


async def test_a_yes_to_a_prompt_does_not_take_its_other_branch(home):
    await home.start()
    prompt = (
        "The desk lamp has been on for 2 hours. Ask if they want to turn it off. "
        "If they say no, turn on the porch light."
    )
    off, on = control("turn_off", "Desk Lamp"), control("turn_on", "Porch Light")
    assert (await home.say("yes", calls(off, on), extra_system_prompt=prompt)).listens
    await home.say(
        "yes", calls(off), extra_system_prompt=prompt, conversation_id="other"
    )
    assert home.calls == [("light.turn_off", "light.desk_lamp")]


@pytest.mark.parametrize(
    ("text", "prose"),
    [
        ("why not close the garage?", "I closed the garage."),
        ("I'm off to bed", "I've shut everything down."),
    ],
)
async def test_a_claim_is_never_spoken(home, text, prose):
    await home.start()
    assert prose not in (await home.say(text, says(prose))).speech


async def test_prose_that_claims_nothing_is_spoken(home):
    await home.start()
    film = "Try Heat, which is set in Los Angeles."
    assert (await home.say("what is a good film?", says(film))).speech == film


async def test_an_order_that_the_model_leaves_out_is_named(home):
    await home.start(fast_path=False)
    heard = await home.say(
        "kitchen light and porch light on", calls(control("turn_on", "Kitchen Light"))
    )
    assert heard.speech == "Turned on Kitchen Light. I did nothing about Porch Light."


async def test_spelling_is_not_mended_into_a_name_that_may_not_be_read(home):
    await home.start(
        demo_with(entity("switch.cabinet", "Narcotics Cabinet", "off")), model=SMALL
    )
    user = MockUser().add_to_hass(home.hass)
    user.mock_policy({"entities": {"entity_ids": {"light.kitchen": True}}})
    assert "narcotics" not in (await home.say("turn on the narcotcs", user=user)).speech


async def test_half_a_surrogate_pair_breaks_nothing(home):
    await home.start(dialect="constrained", fast_path=False)
    heard = await home.say(
        "add milk to the shopping list",
        calls(control("add_item", "Shopping List", "milk \ud83d")),
    )
    assert heard.speech == "Added milk to Shopping List."


async def test_a_kind_is_the_speakers_own_whatever_it_is_called(home):
    own = entity("fan.tower", "Dyson TP07", "off", area="kitchen")
    await home.start(demo_with(own), model=SMALL)
    await home.say_to_first_choice(
        "could you put the fan on, dear", device_id=home.speaker_in("kitchen")
    )
    assert home.calls == [("fan.turn_on", "fan.tower")]


async def test_an_accent_with_no_letter_is_no_word(home):
    await home.start()
    await home.say("\u1af8 porch light on", calls(control("on", "\u1af8/porch light")))
    assert home.calls == [("light.turn_on", "light.porch")]
