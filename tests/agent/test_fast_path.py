"""Plain sentences need no model, and still pass the gate."""

import json

from homeassistant.helpers import intent
from homeassistant.setup import async_setup_component
import pytest

from tests.scripted_ollama import says


@pytest.mark.parametrize(
    ("sentence", "speech", "service"),
    [
        ("Turn on the kitchen light", "Turned on Kitchen Light.", "light.turn_on"),
        (
            "could you turn on the coffee maker?",
            "Turned on Coffee Maker.",
            "switch.turn_on",
        ),
        (
            "Turn off all the lights",
            "Turned off Living Room Light and Desk Lamp.",
            "light.turn_off",
        ),
        (
            "set the desk lamp brightness to 30%",
            "Set Desk Lamp to 30%.",
            "light.turn_on",
        ),
        (
            "set the kitchen light to blue",
            "Set Kitchen Light to blue.",
            "light.turn_on",
        ),
        (
            "set the temperature in the living room to 22",
            "Set Thermostat to 22 degrees.",
            "climate.set_temperature",
        ),
        ("open the bedroom blinds", "Opened Bedroom Blinds.", "cover.open_cover"),
        ("lock the front door", "Front Door is already locked.", "lock.lock"),
        (
            "add open the garage to the shopping list",
            "Added open the garage to Shopping List.",
            "todo.add_item",
        ),
    ],
)
async def test_plain_commands(home, sentence, speech, service):
    await home.start()
    heard = await home.say(sentence)
    assert sorted(heard.speech) == sorted(speech)
    assert {name for name, _ in home.calls} == {service}
    assert home.ollama.requests == []


@pytest.mark.parametrize(
    ("sentence", "speech"),
    [
        ("Who is home?", "Alex is home."),
        ("who is at work", "Sam is at Work."),
        ("is anyone home", "Yes. Alex is home."),
        ("is everyone home?", "No. Sam is at Work."),
        ("where is Sam", "Sam is at Work."),
        ("Is the porch light on?", "No. Porch Light is off."),
        ("are any fans on", "No. Bedroom Fan is off."),
        ("how many blinds are open", "1: Living Room Blinds is open, set to 100%."),
        ("could you check whether the garage is open", "No. Garage Door is closed."),
    ],
)
async def test_plain_questions(home, sentence, speech):
    await home.start()
    assert (await home.say(sentence)).speech == speech
    assert home.ollama.requests == home.calls == []


async def test_a_question_that_only_looks_like_presence_goes_to_the_model(home):
    await home.start()
    heard = await home.say("who is the king of Spain", says("Felipe."))
    assert heard.speech == "Felipe."


async def test_it_can_be_switched_off(home):
    await home.start(fast_path=False)
    await home.say("Turn on the kitchen light")
    assert home.ollama.requests
    assert home.calls == []


async def test_it_works_with_the_server_down(home):
    await home.ollama.stop()
    await home.start()
    await home.say("unlock the front door")
    assert (await home.say("yes")).speech == "Unlocked Front Door."


async def test_it_works_in_a_language_with_no_data_file(home):
    await home.start()
    await home.say("encén Kitchen Light", language="ca")
    assert home.calls == [("light.turn_on", "light.kitchen")]


async def test_the_time_is_left_to_home_assistant_and_harms_no_later_turn(home):
    await home.start()
    heard = await home.say("what time is it")
    assert ":" in heard.speech
    assert home.ollama.requests == []
    assert (
        await home.say("why is the sky blue?", says("Physics."))
    ).speech == "Physics."


async def test_a_delayed_command_is_never_handed_to_a_timer(home):
    await home.start()
    heard = await home.say("unlock the front door in ten minutes")
    assert heard.speech.startswith("I can't leave that for later")
    heard = await home.say("will it rain in two hours", says("No."))
    assert "forecast" in heard.speech
    assert home.calls == []


async def test_the_owners_sentences(home):
    hass = home.hass
    sentences = {"Feed": ["feed the cat"], "HassTurnOff": ["sesame {name}"]}
    scripts = {"Feed": {"speech": {"text": "Fed."}}}
    assert await async_setup_component(
        hass, "conversation", {"conversation": {"intents": sentences}}
    )
    assert await async_setup_component(
        hass, "intent_script", {"intent_script": scripts}
    )
    await home.start()
    assert (await home.action("explain", text="feed the cat"))[
        "decision"
    ] == "hand_over"
    assert (await home.say("feed the cat")).speech == "Fed."
    assert (await home.say("sesame garage door")).speech == "Shall I close Garage Door?"
    assert home.calls == []


@pytest.mark.parametrize("name", ["LetThemIn", "HassGetCurrentTime"])
async def test_another_integrations_intent_is_not_handed_over(home, tmp_path, name):
    class Handler(intent.IntentHandler):
        intent_type = name

        async def async_handle(self, intent_obj):
            ran.append(intent_obj)
            response = intent_obj.create_response()
            response.async_set_speech("Come in.")
            return response

    ran = []
    home.hass.config.config_dir = str(tmp_path)
    folder = tmp_path / "custom_sentences" / "en"
    folder.mkdir(parents=True)
    sentences = {name: {"data": [{"sentences": ["let them in"]}]}}
    (folder / "in.yaml").write_text(
        json.dumps({"language": "en", "intents": sentences})
    )
    await home.start()
    intent.async_register(home.hass, Handler())
    await home.say("let them in")
    assert ran == []
    await home.say("let them in", agent_id="conversation.home_assistant")
    assert len(ran) == 1
