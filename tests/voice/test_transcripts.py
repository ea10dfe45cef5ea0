"""What Whisper (tiny) wrote down when Piper spoke these answers, letter for letter."""

import pytest

from custom_components.ollama_steward.gate.pin import hash_pin
from custom_components.ollama_steward.speech.digits import read_code
from custom_components.ollama_steward.speech.language import load_language
from tests.scripted_ollama import calls, control

UNLOCK = " unlock the front door."
YES = [
    " Yes.",
    " Yes, please.",
    " Yeah.",
    " Yeah, sure.",
    " Okay.",
    " Sure.",
    " Yes, do it!",
    " Yes, unlock it.",
    " Go ahead.",
    " All right.",
    " Confirm.",
]
NO = [
    " No, thank you.",
    " No thanks.",
    " Nope.",
    " No, don't!",
    " Cancel",
    " Never mind.",
    " Stop.",
    " Uh-uh.",
]
# Said as "no", "nah", "yep" and "uh huh".
MISHEARD = [" Now...", " Now.", " Yet.", " Uh-uh."]
PIN = [
    " 4719.",
    " 4719",
    " 4-7-1-9",
    " 4,719",
    " The pen is 4719.",
    " It's 4-7-1-9",
]


@pytest.mark.parametrize(
    ("answers", "spoken", "settings"),
    [
        (YES, "Unlocked Front Door.", {}),
        (NO, "Cancelled. Nothing changed.", {}),
        (
            PIN,
            "Unlocked Front Door.",
            {"strong_consent": "pin", "pin_hash": hash_pin("4719")},
        ),
    ],
    ids=["yes", "no", "pin"],
)
async def test_an_answer_is_understood(room, answers, spoken, settings):
    await room.start("hallway", **settings)
    for answer in answers:
        await room.say("Lock the front door.")
        assert (await room.say(UNLOCK)).listens, answer
        assert (await room.say(answer)).spoken == spoken, answer


async def test_a_misheard_answer_is_no_consent(room, home):
    await room.start("hallway")
    for answer in MISHEARD:
        await room.say("Never mind.")
        assert (await room.say(UNLOCK)).listens, answer
        await room.say(answer, calls(control("unlock", "Front Door")))
        assert home.calls == [], answer


@pytest.mark.parametrize(
    ("transcript", "code"),
    [
        (" 1, 2, 3, 4.", "1234"),
        (" 0 4 2 8", "0428"),
        (" 0-0-4-2", "0042"),
        (" Double 2-4-8", "2248"),
        (" 2020.", "2020"),
        (" 10-30", "1030"),
        (" 907153", "907153"),
    ],
)
def test_other_codes(transcript, code):
    assert read_code(load_language("en"), transcript) == [code]
