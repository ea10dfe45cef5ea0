"""One suite for every language. Its words are the SUITE of test_<code>.py."""

from importlib import import_module
from pathlib import Path
import unicodedata

import pytest

from custom_components.ollama_steward import language
from custom_components.ollama_steward.gate.pin import hash_pin
from tests.household import entity
from tests.scripted_ollama import SMALL

CODES = sorted(path.stem for path in Path(language.__file__).parent.glob("*.toml"))
PIN = "4729"

# A pair is what the user says and the whole reply.
SUITE = {
    "regional_tag": "en-GB",
    "names": {
        "kitchen": "Kitchen",
        "bedroom": "Bedroom",
        "kitchen_light": "Kitchen Light",
        "bedroom_light": "Bedroom Light",
        "lock": "Front Door",
    },
    "command": ("Turn on the kitchen light", "Turned on Kitchen Light."),
    "question": ("Is the bedroom light on?", "No, Bedroom Light is off."),
    "negation": "Don't turn on the kitchen light",
    # With no area to go by, then the bedroom's.
    "which": ("Turn on the light", "Which one: Bedroom Light or Kitchen Light?"),
    "which_answer": ("The one in the bedroom", "Turned on Bedroom Light."),
    "unlock": ("Unlock the front door", "Shall I unlock Front Door?"),
    "yes": ("Yes, please", "Unlocked Front Door."),
    "no": ("No, thanks", "Cancelled. Nothing changed."),
    "hedge": "Yes, maybe",
    "pin_in_words": "four seven two nine",
    # Only a model could answer it, and the server is down.
    "error": ("Tell me a joke", "I can't reach the Ollama server."),
}


def house(names):
    return {
        "areas": [{"id": area, "name": names[area]} for area in ("kitchen", "bedroom")],
        "entities": [
            entity("light.kitchen", names["kitchen_light"], "off", "kitchen"),
            entity("light.bedroom", names["bedroom_light"], "off", "bedroom"),
            entity("lock.door", names["lock"], "locked"),
        ],
    }


def without_accents(text):
    letters = unicodedata.normalize("NFD", text.lower())
    return "".join(c for c in letters if unicodedata.category(c) != "Mn")


@pytest.fixture(params=CODES)
def code(request):
    return request.param


@pytest.fixture
def suite(code):
    return SUITE if code == "en" else import_module(f"{__package__}.test_{code}").SUITE


@pytest.fixture
def exchange(home, code, suite):
    """Say one of the suite's pairs, and check the reply."""

    async def say(key, tag=code, spelled=str):
        said, reply = suite[key]
        heard = await home.say_to_first_choice(spelled(said), language=tag)
        assert heard.speech == reply
        return heard

    return say


@pytest.mark.parametrize("fast_path", [True, False])
async def test_command_question_and_which_one(home, code, suite, exchange, fast_path):
    await home.start(house(suite["names"]), model=SMALL, fast_path=fast_path)
    await home.say_to_first_choice(
        suite["negation"], language=code, conversation_id="other"
    )
    assert (await exchange("which")).listens
    assert home.calls == []
    assert not (await exchange("which_answer")).listens
    assert not (await exchange("command")).listens
    assert home.calls == [
        ("light.turn_on", "light.bedroom"),
        ("light.turn_on", "light.kitchen"),
    ]


async def test_question_regional_tag_accents_and_error(home, code, suite, exchange):
    await home.start(house(suite["names"]), model=SMALL)
    await exchange("question")
    said, reply = suite["question"]
    heard = await home.say(without_accents(said), language=code)
    # Only a sentence that Home Assistant recognises is answered "yes" or "no" first.
    assert suite["names"]["bedroom_light"] in heard.speech
    assert reply.endswith(heard.speech)
    assert home.calls == []
    await exchange("command", suite["regional_tag"], without_accents)
    assert home.calls == [("light.turn_on", "light.kitchen")]

    await home.ollama.stop()
    said, reply = suite["error"]
    heard = await home.say(said, language=code)
    assert heard.speech.startswith(reply)
    assert heard.error


async def test_refuse_hedge_confirm_and_pin(home, code, suite, exchange):
    await home.start(house(suite["names"]), model=SMALL)
    assert (await exchange("unlock")).listens
    assert not (await exchange("no")).listens
    await exchange("unlock")
    await home.say(suite["hedge"], language=code)
    assert home.calls == []
    await exchange("unlock")
    await exchange("yes")
    assert home.calls == [("lock.unlock", "lock.door")]

    await home.hass.services.async_call(
        "lock", "lock", {"entity_id": "lock.door"}, blocking=True
    )
    await home.configure(strong_consent="pin", pin_hash=hash_pin(PIN))
    assert (await home.say_to_first_choice(suite["unlock"][0], language=code)).listens
    assert home.state("lock.door") == "locked"
    heard = await home.say(suite["pin_in_words"], language=code)
    assert heard.speech == suite["yes"][1]
    assert home.state("lock.door") == "unlocked"
