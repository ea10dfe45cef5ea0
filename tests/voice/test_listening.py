"""The microphone reopens after every question, and only then."""

import pytest

from custom_components.ollama_steward.gate.pin import hash_pin
from tests.household import demo_with, entity
from tests.scripted_ollama import SMALL, Reply, calls, control, says

UNLOCK = "Unlock the front door."


@pytest.mark.parametrize(
    ("answer", "spoken"),
    [("Yes.", "Unlocked Front Door."), ("No.", "Cancelled. Nothing changed.")],
)
async def test_a_confirmation(room, answer, spoken):
    await room.start("hallway")
    asked = await room.say(UNLOCK)
    assert (asked.spoken, asked.listens) == ("Shall I unlock Front Door?", True)
    heard = await room.say(answer)
    assert (heard.spoken, heard.listens) == (spoken, False)


@pytest.mark.parametrize(
    ("answer", "spoken"),
    [
        ("4719", "Unlocked Front Door."),
        ("4718", "That isn't the PIN. Nothing changed."),
    ],
)
async def test_a_pin_though_its_request_has_no_question_mark(room, answer, spoken):
    await room.start("hallway", strong_consent="pin", pin_hash=hash_pin("4719"))
    asked = await room.say(UNLOCK)
    assert asked.spoken == "To unlock Front Door, tell me the PIN."
    assert asked.listens
    heard = await room.say(answer)
    assert (heard.spoken, heard.listens) == (spoken, False)


@pytest.mark.parametrize(
    ("text", "listens"),
    [
        ("For how many people?", True),
        ("For how many people? 😊\n", True),
        ("**For how many people?**", True),
        ("Why not soup? It is quick.", True),
        ("Soup.", False),
    ],
)
async def test_the_models_own_question(room, dialect, text, listens):
    await room.start("kitchen", dialect=dialect)
    assert (await room.say("What should I cook?", says(text))).listens is listens


@pytest.mark.parametrize(
    ("language", "text", "listens"),
    [
        ("ar", "لكم شخص؟", True),
        ("el", "Για πόσα άτομα;", True),
        ("it", "Zuppa;", False),
    ],
)
async def test_question_marks_of_other_scripts(room, language, text, listens):
    await room.start("kitchen", language=language)
    assert (await room.say("menu", says(text))).listens is listens


async def test_the_models_question_after_a_change(room):
    await room.start("office")
    heard = await room.say(
        "Kitchen light on, and what should I cook?",
        calls(control("turn_on", "Kitchen Light")),
        says("For how many people?"),
    )
    assert heard.spoken == "Turned on Kitchen Light. For how many people?"
    assert heard.listens


@pytest.mark.parametrize(
    "sentence",
    [
        "Turn on the porch light.",
        "Is the porch light on?",
        "What time is it?",
        "Open the sprinkler.",
        "Never mind.",
        "Why is the sky blue?",
    ],
)
async def test_reports_answers_refusals_and_faults_close_it(room, sentence):
    await room.start("kitchen")
    heard = await room.say(sentence, Reply(status=404, error="model not found"))
    assert heard.spoken
    assert not heard.listens


async def test_a_question_mark_in_the_homes_own_data_is_no_question(room):
    errands = entity("todo.errands", "Errands", todo_items=["Stamps", "Call Jo?"])
    await room.start("kitchen", demo_with(errands), model=SMALL)
    heard = await room.say("What is on my errands list?")
    assert "Call Jo" in heard.spoken
    assert not heard.listens


async def test_a_recalled_question_is_not_asked_again(room):
    await room.start("hallway")
    await room.say(UNLOCK)
    assert not (await room.say("What did you just do?")).listens


async def test_a_satellite_that_hears_itself_stops_asking(room, home):
    await room.start("hallway")
    heard = await room.say(UNLOCK)
    heard = await room.say(heard.spoken)
    assert not heard.listens
    assert home.calls == []
