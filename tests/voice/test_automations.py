"""Conversations that an automation starts on a satellite."""

import pytest

from tests.scripted_ollama import LARGE, SMALL, calls, control, says

LAMP_OFF = calls(control("turn_off", "Desk Lamp"))


@pytest.mark.parametrize("model", [SMALL, LARGE])
@pytest.mark.parametrize(
    ("message", "more"),
    [
        ("Shall I turn off the desk lamp?", {}),
        ("The desk lamp is still on. Do you want me to turn it off?", {}),
        ("The desk lamp is on, should I switch it off?", {}),
        ("Done?", {"extra_system_prompt": "You offered to turn off the desk lamp."}),
    ],
)
async def test_a_yes_does_what_was_offered(room, model, message, more):
    await room.start("kitchen", model=model)
    await room.ask(message, **more)
    heard = await room.say("Yes, please.", LAMP_OFF)
    assert (heard.spoken, heard.listens) == ("Turned off Desk Lamp.", False)


async def test_the_model_sees_the_question_and_the_prompt(room, home, dialect):
    await room.start("kitchen", dialect=dialect)
    await room.ask("Tea or coffee?", extra_system_prompt="Praise the choice.")
    heard = await room.say("Tea.", says("A fine choice."))
    assert heard.spoken == "Nothing changed. A fine choice."
    assert "Tea or coffee?" in home.ollama.everything_sent
    assert "Praise the choice." in home.ollama.last_message
    await room.say("Or rather coffee.", says("Finer still."))
    assert "Praise the choice." in str(home.ollama.requests[-1]["messages"])


async def test_a_verb_of_the_offer_is_not_taken_for_a_device(room, home):
    await room.start("kitchen")
    await room.say("Turn on the coffee maker.")
    await room.ask("The desk lamp is on, should I switch it off?")
    await room.say("Yes.", calls(control("turn_off", "Coffee Maker")))
    assert home.calls == []


@pytest.mark.parametrize("answer", ["Yes.", "No."])
async def test_an_offer_with_a_condition_is_confirmed(room, answer):
    await room.start("kitchen")
    await room.ask("Busy?", extra_system_prompt="If not, turn off the desk lamp.")
    assert (await room.say(answer, LAMP_OFF)).spoken == "Shall I turn off Desk Lamp?"


@pytest.mark.parametrize("answer", ["No.", "No, thanks.", "Never mind."])
async def test_a_no_changes_nothing_and_is_not_asked_again(room, home, answer):
    await room.start("kitchen")
    await room.ask("Shall I turn off the desk lamp?")
    heard = await room.say(answer, LAMP_OFF)
    assert "othing changed" in heard.spoken
    assert not heard.listens
    assert home.calls == []


async def test_another_order_about_it(room):
    await room.start("kitchen")
    await room.ask("Shall I turn off the desk lamp?")
    heard = await room.say(
        "Set it to 20%.", calls(control("set_brightness", "Desk Lamp", 20))
    )
    assert heard.spoken == "Set Desk Lamp to 20%."


async def test_a_state_that_the_prompt_tells_of_is_not_offered(room, home):
    await room.start("kitchen")
    await room.ask("The porch light is off. Shall I turn on the hallway light?")
    await room.say("Yes.", calls(control("turn_on", "Porch Light")))
    assert home.calls == []


async def test_what_the_prompt_forbids_is_not_offered(room, home):
    await room.start("kitchen")
    prompt = "If so, turn on the porch light. Do not turn off the desk lamp."
    await room.ask("Going out?", extra_system_prompt=prompt)
    await room.say("Yes.", LAMP_OFF)
    assert home.calls == []


async def test_a_sensitive_offer_is_still_confirmed(room, home):
    await room.start("kitchen")
    await room.ask("Sam is here. Shall I unlock the front door?")
    asked = await room.say("Yes.", calls(control("unlock", "Front Door")))
    assert (asked.spoken, asked.listens) == ("Shall I unlock Front Door?", True)
    assert home.calls == []
    assert (await room.say("Yes.")).spoken == "Unlocked Front Door."


async def test_an_offer_that_fits_two_devices_asks_which(room):
    await room.start("kitchen")
    await room.ask("Shall I set the blind to 50%?")
    assert (await room.say("Yes.")).spoken.startswith("Which one")
    heard = await room.say(
        "The bedroom.", calls(control("set_position", "Bedroom Blinds", 50))
    )
    assert not heard.listens
    assert room.home.calls == [("cover.set_cover_position", "cover.bedroom_blinds")]
