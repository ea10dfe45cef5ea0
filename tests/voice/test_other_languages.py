"""A language with no data file: Italian."""

import pytest

from custom_components.ollama_steward.gate.pin import hash_pin
from tests.household import demo_with, entity
from tests.scripted_ollama import calls, control, says

HOUSE = demo_with(
    entity("light.lampada", "Lampada", "off"), entity("lock.porta", "Porta", "locked")
)
LAMP_ON = calls(control("turn_on", "Lampada"))
UNLOCK = ("Fammi entrare dalla porta.", calls(control("unlock", "Porta")))


@pytest.fixture
async def italian(room):
    return await room.start("kitchen", HOUSE, language="it")


async def test_the_fast_path_works(italian, home):
    heard = await italian.say("Accendi la lampada.")
    assert (heard.spoken, heard.listens) == ("Turned on Lampada.", False)
    assert home.ollama.requests == []


async def test_the_model_answers(italian):
    heard = await italian.say("Perché il cielo è blu?", says("Per via dell'aria."))
    assert heard.spoken == "Per via dell'aria."


async def test_the_models_harmless_change_runs(italian):
    heard = await italian.say("Vorrei la lampada accesa.", LAMP_ON)
    assert heard.spoken == "Turned on Lampada."


@pytest.mark.parametrize("answer", ["Sì.", "No.", "Fine.", "Ok, ma non adesso."])
async def test_an_answer_that_is_not_understood_is_a_no(italian, home, answer):
    await italian.say(*UNLOCK)
    heard = await italian.say(answer, says("Fatto, ho aperto la porta."))
    assert "nothing changed" in heard.spoken.lower()
    assert home.calls == []


async def test_it_says_how_to_confirm_but_not_in_the_question(italian, home):
    assert (await italian.say(*UNLOCK)).spoken == "Shall I unlock Porta?"
    heard = await italian.say("Sì, certo.")
    assert heard.spoken.endswith("Ask again, and answer OK to confirm.")
    await italian.say("OK")
    assert home.calls == []


async def test_a_pin_counts_in_words_and_is_kept_secret(italian, home):
    await home.configure(strong_consent="pin", pin_hash=hash_pin("4719"))
    await italian.say(*UNLOCK)
    assert (await italian.say("Quattro sette uno nove.")).spoken == "Unlocked Porta."
    assert "sette" not in home.ollama.everything_sent + str(await home.journal())
