"""What a sentence means in its room, and after the sentences before it."""

import pytest

from tests.scripted_ollama import SMALL, calls, control, says


def moved(home):
    return {target for _, target in home.calls}


@pytest.mark.parametrize("area", ["kitchen", "hallway"])
@pytest.mark.parametrize("fast_path", [True, False])
async def test_the_satellites_area_decides_the_light(room, home, area, fast_path):
    await room.start(area, model=SMALL, fast_path=fast_path)
    name = f"{area.title()} Light"
    heard = await room.say("Turn on the light.", calls(control("turn_on", name)))
    assert (heard.spoken, heard.listens) == (f"Turned on {name}.", False)
    assert moved(home) == {f"light.{area}"}


async def test_a_named_device_outweighs_the_area(room, home):
    await room.start("kitchen")
    await room.say("Turn on the porch light.")
    assert moved(home) == {"light.porch"}


async def test_it_is_the_last_device_and_not_the_rooms(room):
    await room.start("kitchen", model=SMALL)
    await room.say("Turn on the porch light.")
    heard = await room.say("Turn it off.", calls(control("turn_off", "Porch Light")))
    assert heard.spoken == "Turned off Porch Light."


async def test_them_is_the_last_set(room, home):
    await room.start("kitchen")
    await room.say("Turn on the bedroom lights.")
    home.calls.clear()
    lights = ("Bedroom Light", "Bedside Lamp")
    heard = await room.say(
        "Turn them off.", calls(*(control("turn_off", name) for name in lights))
    )
    assert heard.spoken == "Turned off Bedroom Light and Bedside Lamp."
    assert moved(home) == {"light.bedroom", "light.bedside_lamp"}


@pytest.mark.parametrize(
    "sentence", ["And the bedroom too.", "The bedroom as well.", "And in the bedroom."]
)
async def test_another_room_too_means_the_same_kind_there(room, home, sentence):
    await room.start("office")
    await room.say("Turn on the kitchen lights.")
    home.calls.clear()
    lights = ("Bedroom Light", "Bedside Lamp")
    heard = await room.say(
        sentence, calls(*(control("turn_on", name) for name in lights))
    )
    assert heard.spoken == "Turned on Bedroom Light and Bedside Lamp."


async def test_another_room_too_does_not_cover_its_other_devices(room, home):
    await room.start("office")
    await room.say("Turn on the kitchen lights.")
    home.calls.clear()
    await room.say("And the bedroom too.", calls(control("turn_on", "Bedroom Fan")))
    assert home.state("fan.bedroom") == "off"


@pytest.mark.parametrize(
    ("answer", "names"),
    [
        ("The Living Room Blinds.", ["Living Room Blinds"]),
        ("In the lounge.", ["Living Room Blinds"]),
        ("The one upstairs, please.", ["Bedroom Blinds"]),
        ("The first.", ["Bedroom Blinds"]),
        ("The first one.", ["Bedroom Blinds"]),
        ("The second one.", ["Living Room Blinds"]),
        ("The last one.", ["Living Room Blinds"]),
        ("I mean the bedroom.", ["Bedroom Blinds"]),
        ("Both.", ["Bedroom Blinds", "Living Room Blinds"]),
        ("Both of them.", ["Bedroom Blinds", "Living Room Blinds"]),
        ("The bedroom and the lounge.", ["Bedroom Blinds", "Living Room Blinds"]),
    ],
)
async def test_which_one_takes_a_name_a_place_a_position_or_both(
    room, home, answer, names
):
    await room.start("kitchen")
    asked = await room.say("Set the blind to 50%.")
    assert asked.spoken == "Which one: Bedroom Blinds or Living Room Blinds?"
    assert asked.listens
    heard = await room.say(
        answer, calls(*(control("set_position", name, 50) for name in names))
    )
    assert moved(home) == {f"cover.{n.lower().replace(' ', '_')}" for n in names}
    assert not heard.listens


@pytest.mark.parametrize("order", ["Set the blind to 50%.", "Unlock the front door."])
@pytest.mark.parametrize("answer", ["Never mind.", "Nevermind.", "Oh, forget it."])
async def test_never_mind_cancels(room, home, order, answer):
    await room.start("kitchen")
    assert (await room.say(order)).listens
    heard = await room.say(answer)
    assert (heard.spoken, heard.listens) == ("Cancelled. Nothing changed.", False)
    await room.say("Yes.", says("Yes what?"))
    assert home.calls == []


async def test_the_echo_of_which_one_picks_nothing(room, home):
    await room.start("kitchen")
    await room.say("Set the blind to 50%.")
    await room.say(
        "or Living Room Blinds?",
        calls(control("set_position", "Living Room Blinds", 50)),
    )
    assert home.calls == []


async def test_it_is_not_an_older_device_after_another_agents_turn(room, home):
    await room.start("office")
    await room.say("Turn on the kitchen light.")
    await room.tell_another_agent("turn on the porch light")
    await room.say("Turn it off.", calls(control("turn_off", "Kitchen Light")))
    assert home.calls == []


async def test_another_agents_turn_ends_a_question(room, home):
    await room.start("hallway")
    await room.say("Unlock the front door.")
    await room.tell_another_agent("what time is it")
    heard = await room.say("Yes.")
    assert heard.spoken == "That question is no longer open, so nothing changed."
    assert home.calls == []


async def test_another_agents_tool_results_do_not_reach_the_model(room, home, dialect):
    await room.start("office", dialect=dialect)
    await room.say("Turn on the kitchen light.")
    await room.tell_another_agent("what time is it")
    heard = await room.say("Why is the sky blue?", says("Air scatters light."))
    assert heard.spoken == "Air scatters light."
    assert "what time is it" in home.ollama.everything_sent
    assert "HassGetCurrentTime" not in home.ollama.everything_sent
