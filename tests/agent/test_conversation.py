"""What carries over from turn to turn, and what reaches a pipeline."""

import asyncio

from homeassistant.components import assist_pipeline
import pytest

from tests.household import AGENT, entity
from tests.scripted_ollama import SMALL, Reply, after_the_prefix, calls, control, says

ROOMS = ("Den", "Loft", "Workshop")
NAMESAKES = {
    "areas": [{"name": room} for room in ROOMS],
    "entities": [
        entity(f"light.{room.lower()}", "Lights", "on", room.lower()) for room in ROOMS
    ],
}


async def test_the_speakers_room_decides(home):
    await home.start(NAMESAKES, model=SMALL)
    await home.say(
        "kill the lights",
        calls(control("turn_off", "Lights")),
        device_id=home.speaker_in("workshop"),
    )
    assert home.calls == [("light.turn_off", "light.workshop")]


@pytest.mark.parametrize(
    ("answer", "name", "rooms"),
    [
        ("the one in the loft", "Loft Lights", {"loft"}),
        ("The first.", "Den Lights", {"den"}),
        ("all of them", "all lights", {"den", "loft", "workshop"}),
    ],
)
async def test_with_no_room_known_it_asks_which(home, answer, name, rooms):
    await home.start(NAMESAKES, model=SMALL)
    heard = await home.say("Turn off the lights")
    assert heard.speech == "Which one: Den Lights, Loft Lights or Workshop Lights?"
    assert heard.listens
    await home.say(answer, calls(control("turn_off", name)))
    assert {target for _, target in home.calls} == {f"light.{room}" for room in rooms}


async def test_which_one_can_be_narrowed_cancelled_or_ignored(home):
    await home.start(model=SMALL)
    assert (await home.say("turn on the light")).speech.startswith("10 devices fit.")
    assert (
        await home.say("in the bedroom")
    ).speech == "Turned on Bedroom Light and Bedside Lamp."
    await home.say("turn on the lamp", conversation_id="b")
    assert (
        await home.say("never mind", conversation_id="b")
    ).speech == "Cancelled. Nothing changed."
    await home.say("turn on the light")
    assert (
        await home.say("turn on the coffee maker")
    ).speech == "Turned on Coffee Maker."


async def test_it_means_the_last_device(home):
    await home.start(model=SMALL)
    await home.say("is the desk lamp on?")
    heard = await home.say("turn it off", calls(control("turn_off", "Desk Lamp")))
    assert heard.speech == "Turned off Desk Lamp."


async def test_a_yes_to_an_automations_question_does_what_it_offered(home):
    await home.start()
    prompt = "You asked whether to switch off the desk lamp."
    heard = await home.say(
        "Yes.", calls(control("turn_off", "Desk Lamp")), extra_system_prompt=prompt
    )
    assert prompt in home.ollama.last_message
    assert heard.speech == "Turned off Desk Lamp."


async def test_a_no_to_an_automations_question_supports_nothing(home):
    await home.start()
    prompt = "You asked whether to switch off the desk lamp."
    await home.say(
        "No.", calls(control("turn_off", "Desk Lamp")), extra_system_prompt=prompt
    )
    assert home.calls == []


async def test_another_agents_turn_is_history_without_its_tools(home):
    await home.start()
    await home.say("what time is it", agent_id="conversation.home_assistant")
    await home.say("why?", says("Because."))
    roles = [message["role"] for message in after_the_prefix(home.ollama.requests[0])]
    assert roles == ["user", "assistant", "user"]


def deltas(events):
    progress = (
        event.data.get("chat_log_delta", {})
        for event in events
        if event.type == "intent-progress"
    )
    return [delta["content"] for delta in progress if delta.get("content")]


@pytest.fixture
async def piped(home, dialect):
    await home.start(dialect=dialect)
    pipeline = assist_pipeline.async_get_pipeline(home.hass)
    await assist_pipeline.async_update_pipeline(
        home.hass, pipeline, conversation_engine=AGENT
    )
    return home


async def test_an_answer_streams_through_a_pipeline(piped):
    events = await piped.say_in_pipeline(
        "why is the sky blue?", says("Air scat", "ters blue. Red ", "gets by.")
    )
    assert deltas(events) == ["Air scatters blue. ", "Red gets by."]


async def test_the_models_words_about_a_command_are_not_streamed(piped):
    reply = Reply(
        say=["I have unlocked everything. "],
        calls=[control("turn_on", "Kitchen Light")],
    )
    events = await piped.say_in_pipeline("get the kitchen light going", reply)
    assert deltas(events) == []


async def test_codes_report_streams_ahead_of_an_answer(piped):
    events = await piped.say_in_pipeline(
        "kitchen light on, and why is the sky blue?",
        calls(control("turn_on", "Kitchen Light")),
        says("Physics."),
    )
    assert "".join(deltas(events)) == "Turned on Kitchen Light. Physics."


async def test_a_cancelled_turn_changes_nothing(home):
    await home.start()
    never = asyncio.Event()
    reply = Reply(calls=[control("turn_on", "Kitchen Light")], hold=never)
    turn = asyncio.create_task(home.say("get the kitchen light going", reply))
    await home.ollama.asked.wait()
    turn.cancel()
    with pytest.raises(asyncio.CancelledError):
        await turn
    never.set()
    await home.settle()
    assert home.calls == []
