"""A language with no data file: Italian."""

import pytest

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


async def test_the_models_change_waits_for_an_ok(italian, home):
    assert (await italian.say("Vorrei la lampada accesa.", LAMP_ON)).listens
    assert home.calls == []
    assert (await italian.say("Ok.")).spoken == "Turned on Lampada."


@pytest.mark.parametrize("answer", ["Sì.", "No.", "Ok, ma non adesso."])
async def test_an_answer_that_is_not_understood_is_a_no(italian, home, answer):
    await italian.say(*UNLOCK)
    heard = await italian.say(answer, says("Fatto, ho aperto la porta."))
    assert "Nothing changed." in heard.spoken
    assert home.calls == []
