"""Rule 7: the spoken PIN."""

import json
import logging

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.gate.pin import PinLock, hash_pin
from custom_components.ollama_steward.speech.digits import read_code
from custom_components.ollama_steward.speech.language import load_language
from tests.scripted_ollama import calls, control, says

ENGLISH = load_language("en")
PIN = "90715382"
HASH = hash_pin(PIN)
UNLOCK = "unlock the front door"


@pytest.fixture
async def guarded(home):
    return await home.start(
        strong_consent="pin", pin_hash=HASH, always_ask_entities=["switch.towel_rail"]
    )


@pytest.mark.parametrize(
    ("said", "code"),
    [
        ("1234", "1234"),
        ("1, 2, 3, 4.", "1234"),
        ("1-2-3-4", "1234"),
        ("1,234", "1234"),
        ("12.34", "1234"),
        ("One two three four", "1234"),
        ("one to three for", "1234"),
        ("twelve thirty-four", "1234"),
        ("twelve hundred thirty-four", "1234"),
        ("one thousand two hundred and thirty four", "1234"),
        ("Um, the PIN is 12 34, thanks", "1234"),
        ("oh oh seven one", "0071"),
        ("0071", "0071"),
        ("double five zero nine", "5509"),
        ("twenty one five six", "2156"),
    ],
)
def test_a_code_as_people_say_it(said, code):
    assert code in read_code(ENGLISH, said)


@pytest.mark.parametrize("said", ["", "to", "set the lamp to 2700", "not 1234"])
def test_what_is_no_code(said):
    assert read_code(ENGLISH, said) == []


def test_the_hash_is_salted():
    assert hash_pin(PIN) != HASH


@pytest.mark.parametrize(
    "sentence", [UNLOCK, "open the garage door", "turn on the towel rail"]
)
async def test_only_the_pin_will_do(guarded, sentence):
    heard = await guarded.say(sentence)
    assert heard.speech.endswith("tell me the PIN.")
    assert heard.listens
    assert (await guarded.say("yes")).speech == "That isn't the PIN. Nothing changed."
    await guarded.say(sentence)
    assert (await guarded.say("1111")).speech == "That isn't the PIN. Nothing changed."
    assert guarded.calls == []
    await guarded.say(sentence)
    await guarded.say("ninety seventy-one five three eight two")
    assert len(guarded.calls) == 1


async def test_closing_an_entrance_needs_only_a_yes(home):
    await home.start(
        overrides={"cover.garage_door": {"state": "open"}},
        strong_consent="pin",
        pin_hash=HASH,
    )
    await home.say("close the garage door")
    assert (await home.say("yes")).speech == "Closed Garage Door."


async def test_with_no_pin_set_the_answer_is_no(home):
    await home.start(strong_consent="pin")
    assert "none is set" in (await home.say(UNLOCK)).speech


async def test_three_misses_lock_it_until_the_owner_sets_it_again(guarded):
    issues = ir.async_get(guarded.hass)
    issue_id = f"pin_locked_{guarded.subentry.subentry_id}"
    await guarded.say(UNLOCK, conversation_id="waiting")
    for attempt in range(3):
        await guarded.say(UNLOCK, conversation_id=f"talk {attempt}")
        heard = await guarded.say("0000", conversation_id=f"talk {attempt}")
    assert "locked after three misses" in heard.speech
    assert (
        "locked after three misses"
        in (await guarded.say(PIN, conversation_id="waiting")).speech
    )
    await guarded.reload()
    assert "locked after three misses" in (await guarded.say(UNLOCK)).speech
    assert issues.async_get_issue(DOMAIN, issue_id)
    assert guarded.calls == []

    restarted = PinLock(guarded.hass)
    await restarted.async_load()
    assert restarted.is_locked(HASH)

    await guarded.configure(pin_hash=hash_pin(PIN))
    assert not issues.async_get_issue(DOMAIN, issue_id)
    await guarded.say(UNLOCK)
    assert (await guarded.say(PIN)).speech == "Unlocked Front Door."


async def test_the_right_pin_clears_the_misses(guarded):
    for said in ("0000", "0000", PIN, "0000", "0000", PIN):
        await guarded.say(UNLOCK)
        await guarded.say(said)
    assert len(guarded.calls) == 2


@pytest.mark.parametrize(
    "turns",
    [
        [UNLOCK, PIN],
        [UNLOCK, "what?", PIN],
        [UNLOCK, "reload", PIN],
        [UNLOCK, f"I think it's {PIN}, isn't it?"],
        [UNLOCK, "reload", f"I think it's {PIN}, isn't it?"],
        [UNLOCK, f"turn on the porch light {PIN}"],
        [f"{UNLOCK} {PIN}"],
        [f"my code is {' '.join(PIN)}, let me in"],
        [PIN],
        [f"let me in {PIN}"],
        [f"turn off the house alarm with {PIN}"],
        [f"{UNLOCK} 9071 um 5382 please"],
        [UNLOCK, "yeah it should be 90 and 71 and 53 and 82"],
    ],
)
async def test_the_pin_is_in_nothing_that_is_sent_logged_or_stored(
    guarded, turns, caplog, hass_storage
):
    caplog.set_level(logging.DEBUG, logger="custom_components")
    heard = []
    for text in [*turns, "what did I just say?"]:
        if text == "reload":
            await guarded.reload()
        else:
            reply = (
                calls(control("unlock", "Front Door"))
                if "unlock" in text
                else says("Hm.")
            )
            heard.append((await guarded.say(text, reply)).speech)
    ours = [
        r.getMessage() for r in caplog.records if r.name.startswith("custom_components")
    ]
    written = json.dumps(
        [heard, ours, await guarded.journal(), hass_storage], default=str
    )
    assert "what did I just say" in guarded.ollama.everything_sent
    assert PIN not in (written + guarded.ollama.everything_sent).replace(" ", "")


async def test_a_late_pin_runs_nothing(guarded, freezer):
    await guarded.say(UNLOCK)
    freezer.tick(61)
    assert "I ignored it" in (await guarded.say(PIN)).speech
    assert guarded.calls == []


async def test_other_numbers_are_left_alone(guarded):
    await guarded.say("who won in 1966?", says("England."))
    assert "1966" in guarded.ollama.last_message
    await guarded.say(UNLOCK)
    await guarded.say(PIN)
    for text in (
        "open the bedroom blinds to 100 percent",
        "desk lamp to 2700",
        "thermostat to 21.5",
        "heat pump 19 to 23 degrees",
    ):
        assert "PIN" not in (await guarded.say(text)).speech
