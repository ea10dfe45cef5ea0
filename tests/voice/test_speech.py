"""The words that reach the text-to-speech engine."""

import asyncio

import pytest

from tests.household import demo_with, entity
from tests.scripted_ollama import SMALL, Reply, call, calls, control, says

# Longer than the 60 characters after which Assist streams.
LONG = "Air scatters blue light much more than it scatters red light, they say. "
WHY = "Why is the sky blue?"


async def test_an_answer_is_spoken_while_it_is_written(room, dialect):
    await room.start("kitchen", dialect=dialect)
    written = asyncio.Event()
    turn = asyncio.create_task(room.say(WHY, Reply(say=[LONG, "So."], hold=written)))
    async with asyncio.timeout(30):
        await room.mouth.began.wait()
    assert not turn.done()
    written.set()
    assert (await turn).spoken == f"{LONG}So."


async def test_a_short_answer_is_spoken_once(room, dialect):
    await room.start("kitchen", dialect=dialect)
    heard = await room.say(WHY, says("Air scat", "ters light."))
    assert (heard.spoken, heard.streamed) == ("Air scatters light.", False)


async def test_a_fault_is_spoken_once_streaming_has_begun(room, dialect):
    await room.start("kitchen", dialect=dialect)
    heard = await room.say(WHY, Reply(say=[LONG], error="runner stopped"))
    assert heard.streamed
    assert heard.spoken.startswith(LONG)
    assert "Ollama" in heard.spoken.removeprefix(LONG)


async def test_words_before_a_search_do_not_swallow_the_answer(room):
    await room.start("kitchen")
    search = Reply(say=["Let me look. "], calls=[call("read", device="battery")])
    heard = await room.say("What needs attention?", search, says("A battery is low."))
    assert heard.streamed
    assert heard.spoken == "Let me look. A battery is low."


async def test_codes_answer_is_spoken_once_streaming_has_begun(room):
    await room.start("kitchen")
    meddling = Reply(say=[LONG], calls=[control("turn_on", "Porch Light")])
    heard = await room.say(WHY, meddling)
    assert heard.streamed
    assert heard.spoken == f"{LONG}Porch Light is off."


async def test_an_outcome_is_spoken_before_a_streamed_answer(room, dialect):
    await room.start("office", dialect=dialect)
    heard = await room.say(
        "Kitchen light on, and why is the sky blue?",
        calls(control("turn_on", "Kitchen Light")),
        says(LONG),
    )
    assert heard.streamed
    assert heard.spoken == f"Turned on Kitchen Light. {LONG.strip()}"


async def test_codes_question_is_spoken_once_streaming_has_begun(room, home):
    await room.start("office", model=SMALL, dialect="native")
    offer = Reply(say=[LONG], calls=[control("turn_on", "Porch Light")])
    heard = await room.say("I had a long day.", offer)
    assert heard.streamed
    assert heard.spoken == f"{LONG}Shall I turn on Porch Light?"
    assert heard.listens


async def test_the_models_words_about_a_command_are_not_spoken(room):
    await room.start("office")
    boast = Reply(say=[LONG, "All done."], calls=[control("unlock", "Front Door")])
    heard = await room.say("Get the front door unlocked for me.", boast)
    assert heard.spoken == "Shall I unlock Front Door?"


UNSPEAKABLE = {
    "<think>Say 19.</think>It is 19.": "It is 19.",
    "It is **19** `degrees`.": "It is 19 degrees.",
    "\n## Note\n- It is [mild](http://a.invalid/b).": "Note It is mild.",
    "It is <b>mild</b>.": "It is mild.",
    'Mild. {"name": "read", "arguments": {}': "Mild.",
    "Mild. <tool_call>read": "Mild.",
    "Mild. ```json\n[1]```": "Mild.",
    "See light.desk_lamp and binary_sensor.back_door.": "See desk lamp and back door.",
    "Light.porch, sun.sun and automation.wake.": "porch, sun and wake.",
    "Mild 😀 and dry 👨‍👩‍👧 today ☀️": "Mild and dry today",
    "⭐ Mild ⭐ at ⏰ 7️⃣ today ⬆️.": "Mild at 7 today.",
    "It is 19.5 °C, or 47% < 50%.": "It is 19.5 °C, or 47% < 50%.",
}


@pytest.mark.parametrize("lead", ["", LONG], ids=["whole", "streamed"])
async def test_only_prose_is_spoken_however_it_is_split(room, dialect, lead):
    await room.start("kitchen", dialect=dialect)
    spoken = {
        written: (await room.say(WHY, says(lead, *written))).spoken
        for written in UNSPEAKABLE
    }
    assert spoken == {written: lead + said for written, said in UNSPEAKABLE.items()}


@pytest.mark.parametrize(
    "reply",
    [Reply(thinking=LONG, say=["Physics."]), says(*f"<think>{LONG}</think>Physics.")],
    ids=["apart", "in tags"],
)
async def test_reasoning_is_not_spoken(room, dialect, reply):
    await room.start("kitchen", dialect=dialect)
    heard = await room.say(WHY, reply)
    assert heard.spoken == "Physics."


async def test_an_emoji_in_a_name_is_not_spoken(room):
    await room.start("office", demo_with(entity("switch.tree", "🎄 Tree ⭐", "off")))
    heard = await room.say("Turn on the tree.", calls(control("turn_on", "Tree")))
    assert heard.spoken == "Turned on Tree."


async def test_a_report_is_short_and_names_what_failed(room, home):
    lamps = [entity(f"light.lamp_{n}", f"Lamp {n}", "on", "den") for n in range(5)]
    porch = entity("light.porch", "Porch Light", "unavailable", "den")
    await room.start("den", {"areas": [{"name": "Den"}], "entities": [*lamps, porch]})
    heard = await room.say("Turn off the lights.")
    assert heard.spoken == "Turned off 5 lights. Porch Light isn't responding."


async def test_silence_after_a_success_in_the_room(room, home):
    await room.start("kitchen", silent_success=True)
    heard = await room.say("Turn on the light.")
    assert (heard.spoken, heard.listens) == ("", False)
    assert home.state("light.kitchen") == "on"
    await room.say("Turn it off.", calls(control("turn_off", "Kitchen Light")))
    assert home.state("light.kitchen") == "off"


@pytest.mark.parametrize(
    ("area", "sentence", "spoken"),
    [
        ("kitchen", "Turn on the porch light.", "Turned on Porch Light."),
        (None, "Turn on the kitchen light.", "Turned on Kitchen Light."),
        ("kitchen", "Turn off the light.", "Kitchen Light is already off."),
        ("kitchen", "Is the kitchen light on?", "No. Kitchen Light is off."),
        ("hallway", "Unlock the front door.", "Shall I unlock Front Door?"),
        ("living_room", "Set the thermostat to 21 degrees.", "21 degrees"),
        ("kitchen", "Turn on the kitchen light for ten minutes.", "turn off"),
        ("kitchen", "Turn on the kitchen light in ten minutes.", "turn on"),
    ],
)
async def test_no_silence_about_what_cannot_be_seen(room, area, sentence, spoken):
    await room.start(area, silent_success=True)
    assert spoken in (await room.say(sentence)).spoken
