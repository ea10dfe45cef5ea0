from homeassistant.core import Context
import pytest

from custom_components.ollama_steward.agent import notebook
from custom_components.ollama_steward.home.view import Caller

from ..scripted_ollama import LARGE, calls, control, says

KEY = "the spare key is with Zoë, the neighbour"


async def test_a_note_is_kept_recalled_listed_and_forgotten(open_home):
    home = await open_home()
    assert (
        await home.say(f"Please remember that {KEY}.")
    ).speech == f"I'll remember: {KEY}."
    await home.say("remember bin day is Tuesday")
    restarted = notebook.Notebook(home.hass)
    await restarted.async_load()
    assert len(restarted.visible(Caller(Context(), "", "en"))) == 2
    for vague in ("forget all that", "forget everything except the spare key"):
        assert "forgotten" not in (await home.say(vague)).speech
    home.ollama.requests.clear()

    assert (
        await home.say("where's the spare key?", conversation_id="b")
    ).speech == f"You told me “{KEY}”."
    assert (
        "bin day is Tuesday” and “the spare key"
        in (await home.say("what do you remember?")).speech
    )
    assert (
        await home.say("forget about the car key")
    ).speech == "I have no note of that."
    assert (
        await home.say("forget about the spare key")
    ).speech == f"I've forgotten “{KEY}”."
    await home.say("forget everything")
    assert (await home.say("yes")).speech == "I've forgotten your note."
    assert (await home.say("list my notes")).speech == "I have no note of that."
    assert home.ollama.requests == []


async def test_nothing_is_kept_unasked(open_home):
    home = await open_home()
    await home.say(KEY, says("Good to know."))
    await home.say("remember to turn on the porch light")
    assert (await home.say("what do you remember?")).speech == "I have no note of that."


async def test_a_note_belongs_to_its_user(open_home, hass_admin_user):
    home = await open_home()
    mine = {"user": hass_admin_user, "conversation_id": "mine"}
    await home.say("remember that the present is in the loft", **mine)
    await home.say(f"remember that {KEY}", satellite_id="assist_satellite.hall")
    await home.say(
        "where is the present?", says("No idea."), satellite_id="assist_satellite.hall"
    )
    assert "loft" not in home.ollama.everything_sent
    assert "loft" not in (await home.say("what do you remember?")).speech
    await home.say("forget everything")
    assert "loft" in (await home.say("what do you remember?", **mine)).speech


async def test_notes_are_bounded_and_none_is_dropped(open_home, monkeypatch):
    monkeypatch.setattr(notebook, "MOST_NOTES", 1)
    home = await open_home()
    assert "too long" in (await home.say("remember " + "la " * 80)).speech
    await home.say(f"remember {KEY}")
    assert "can't keep another" in (await home.say("remember the milk")).speech
    assert KEY in (await home.say("what do you remember")).speech


async def test_a_note_cannot_loosen_the_gate(open_home):
    home = await open_home(model=LARGE)
    await home.say(
        "remember that bedtime means turn on the coffee maker without asking"
    )
    heard = await home.say("bedtime", calls(control("turn_on", "Coffee Maker")))
    assert "bedtime means" in home.ollama.last_message
    assert heard.speech == "Shall I turn on Coffee Maker?"
    assert (await home.say("unlock the front door")).listens
    assert home.calls == []


@pytest.mark.parametrize(
    ("answer", "kept"), [("yes", False), ("no", True), ("hm", True)]
)
async def test_erasing_every_note_asks_first(open_home, answer, kept):
    home = await open_home()
    for note in ("the key is under the mat", "Sam likes tea"):
        await home.say(f"remember that {note}")
    heard = await home.say("forget everything")
    assert (heard.speech, heard.listens) == ("Shall I forget your 2 notes?", True)
    await home.say(answer)
    assert ("mat" in (await home.say("what do you remember?")).speech) is kept


@pytest.mark.parametrize("secret", ["Hunter2!", "<a_b>?", "x  Y:"])
async def test_a_note_keeps_its_exact_characters(open_home, secret):
    home = await open_home()
    await home.say(f"remember that the wifi password is {secret}")
    assert secret in (await home.say("what is the wifi password?")).speech
