"""The model's own words are spoken only in the user's language."""

import pytest

from custom_components.ollama_steward.agent.prose import is_out_of_place
from custom_components.ollama_steward.speech.language import load_language
from tests.scripted_ollama import says

from . import tables

ENGLISH = [
    "I see.",
    "OK, I understand.",
    "I'm sorry, but I can't do that.",
    "The nearest star to the Earth is the Sun, and it is very bright.",
]


@pytest.mark.parametrize("code", [*sorted({*tables.CODES} - {"en"}), "sk"])
def test_english_is_told_from_a_languages_own_phrases(code):
    language = load_language(code)
    assert [said for said in ENGLISH if not is_out_of_place(language, said)] == []
    own = map(language.say, ("no_plan", "expired", "stray_pin", "fault.busy"))
    assert [said for said in own if is_out_of_place(language, said)] == []


@pytest.mark.parametrize(
    ("code", "said"),
    [
        ("af", "Dit is rooi."),
        ("nl", "De film The Matrix is in 1999 gemaakt."),
        ("ja", "映画「The Matrix」の監督は二人です。"),
    ],
)
def test_a_title_or_a_shared_word_is_no_english(code, said):
    assert not is_out_of_place(load_language(code), said)


async def test_a_copied_example_is_not_spoken_and_the_prefix_stays(home):
    await tables.start(home, {"light.kitchen": "ライト"})
    example = says("About 384,000 kilometres.")
    heard = await home.say("火星はどれくらい遠いですか？", example, language="ja")
    assert heard.speech == load_language("ja").say("no_answer")
    japanese = home.ollama.requests[-1]["messages"]
    assert japanese[-1]["content"].startswith("Answer in Japanese.")

    answer = says("Daleko.")
    more = {"language": "pl", "conversation_id": "other"}
    assert (await home.say("Jak daleko jest Mars?", answer, **more)).speech == "Daleko."
    polish = home.ollama.requests[-1]["messages"]
    assert polish[:-1] == japanese[:-1]
