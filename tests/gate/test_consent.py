"""Rule 6: what counts as a yes, from whom, and when."""

import pytest
from pytest_homeassistant_custom_component.common import (
    MockUser,
    async_fire_time_changed,
)

from custom_components.ollama_steward.speech.answers import Answer, read_answer
from custom_components.ollama_steward.speech.language import load_language
from tests.scripted_ollama import calls, control

ENGLISH = load_language("en")
UNLOCKED = [("lock.unlock", "lock.front_door")]


@pytest.fixture
async def asked(home):
    await home.start()
    heard = await home.say("Unlock the front door")
    assert (heard.speech, heard.listens) == ("Shall I unlock Front Door?", True)
    return home


@pytest.mark.parametrize(
    "text",
    [
        "yes",
        "Yeah, do it.",
        "OK!",
        "O.K.",
        " YES PLEASE ",
        "yep, go ahead",
        "Um, sure, thanks",
        "yes yes",
        "Yes, unlock it.",
        "yes unlock the front door",
    ],
)
def test_what_people_say_for_yes(text):
    assert read_answer(ENGLISH, text, "unlock Front Door") is Answer.YES


@pytest.mark.parametrize(
    "text",
    [
        "",
        "please",
        "thanks",
        "yesterday",
        "eyes",
        "yes?",
        "yes no",
        "yes or no",
        "no, yes",
        "yes, wait",
        "yes but later",
        "yes if nobody is there",
        "maybe",
        "I guess",
        "not sure",
        "not okay",
        "yes, don't",
        "yes, lock it",
        "yes, the garage",
        "yes unlock everything",
        "yes unlock the back door",
        "ok turn on the light",
        "he said yes",
        "say yes",
        "yes 5",
        "yes, unlock it tomorrow",
        "okay never mind",
        "yeah right",
        "unlock front door",
    ],
)
def test_what_is_not_a_yes(text):
    assert read_answer(ENGLISH, text, "unlock Front Door") is not Answer.YES


def test_no_question_holds_a_word_that_counts_as_yes():
    questions = [ENGLISH.say(key, changes="") for key in ("ask", "ask_pin")]
    words = " ".join(questions)
    assert not any(token.has("yes") for token in ENGLISH.tokens(words))


async def test_a_yes_runs_the_plan_once_without_the_model(asked):
    heard = await asked.say("Yeah, do it.")
    assert (heard.speech, heard.listens) == ("Unlocked Front Door.", False)
    assert asked.ollama.requests == []
    await asked.say("yes")
    assert asked.calls == UNLOCKED


@pytest.mark.parametrize(
    "text", ["no", "No thanks.", "never mind", "cancel", "stop", "no, don't"]
)
async def test_a_no_cancels(asked, text):
    assert (await asked.say(text)).speech == "Cancelled. Nothing changed."
    await asked.say("yes")
    assert asked.calls == []


async def test_anything_else_cancels_and_is_a_new_request(asked):
    assert (
        await asked.say("turn on the porch light")
    ).speech == "Turned on Porch Light."
    await asked.say("yes")
    assert asked.calls == [("light.turn_on", "light.porch")]


async def test_the_model_cannot_turn_a_stray_yes_into_consent(home):
    await home.start()
    assert (await home.say("yes", calls(control("unlock", "Front Door")))).listens
    assert home.calls == []


@pytest.mark.parametrize(
    "other",
    [
        {"conversation_id": "other"},
        {"device_id": "other"},
        {"satellite_id": "assist_satellite.other"},
    ],
)
async def test_only_the_speaker_can_answer(asked, other):
    await asked.say("yes", **other)
    assert asked.calls == []


async def test_another_user_cannot_answer(home):
    await home.start()
    one, other = (MockUser(is_owner=True).add_to_hass(home.hass) for _ in range(2))
    await home.say("unlock the front door", user=one)
    await home.say("yes", user=other, conversation_id="talk")
    assert home.calls == []


async def test_a_turn_with_another_agent_cancels(asked):
    await asked.say("what time is it", agent_id="conversation.home_assistant")
    assert "no longer open" in (await asked.say("yes")).speech
    assert asked.calls == []


@pytest.mark.parametrize(
    ("seconds", "timer_fires", "runs"),
    [(59, True, True), (61, True, False), (61, False, False)],
)
async def test_a_question_stands_for_a_minute(
    asked, freezer, seconds, timer_fires, runs
):
    await asked.say("Unlock the front door", conversation_id="timed")
    freezer.tick(seconds)
    if timer_fires:
        async_fire_time_changed(asked.hass)
    await asked.say("yes", conversation_id="timed")
    assert asked.calls == (UNLOCKED if runs else [])


async def test_a_restart_cancels(asked):
    await asked.reload()
    await asked.say("yes")
    assert asked.calls == []


async def test_policy_is_checked_again(asked):
    asked.expose("lock.front_door", exposed=False)
    assert (await asked.say("yes")).speech == "That device isn't available to me."
    assert asked.calls == []


@pytest.mark.parametrize(
    "echo", ["Shall I unlock Front Door?", "unlock front door", "door"]
)
async def test_an_echo_is_not_consent_and_is_not_asked_about(asked, echo):
    assert not (await asked.say(echo)).listens
    assert asked.calls == []


async def test_the_same_question_is_not_asked_for_ever(asked):
    assert (await asked.say("unlock the front door")).listens
    assert not (await asked.say("unlock the front door")).listens
    await asked.say("yes")
    assert asked.calls == []


async def test_a_yes_among_other_words_opens_nothing(home):
    await home.start()
    for answer in ("yes, but later", "yes if it is Sam", "yesterday", "yes or no"):
        await home.say("unlock the front door", conversation_id=answer)
        await home.say(answer, conversation_id=answer)
    assert home.calls == []


@pytest.mark.parametrize(
    ("language", "text"),
    [
        ("en", "well, yes"),
        ("en", "yes, I don't know"),
        ("de", "na ja"),
        ("de", "hm ja"),
        ("nl", "nou ja"),
        ("fr", "euh oui"),
        ("es", "bueno, sí"),
        ("zh", "对了"),
        ("zh", "行了"),
    ],
)
def test_a_hesitation_is_no_yes(language, text):
    assert read_answer(load_language(language), text) is Answer.OTHER
