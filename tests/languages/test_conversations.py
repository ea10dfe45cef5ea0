"""Each language's tables, end to end, with a scripted small model."""

import pytest

from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.gate.pin import hash_pin
from custom_components.ollama_steward.speech.language import load_language

from . import tables

pytestmark = pytest.mark.parametrize("code", tables.CODES)

# Only a real model can tell a remark about these from a hint.
HARMLESS = ("light.", "fan.", "media_player.", "cover.blind", "climate.")


async def misread_order(rehearsal, code, said, wanted):
    """A whole match must be right. Otherwise the right call must be on offer."""
    found, value = [], wanted.split()[-1]
    async for explanation, by_model in rehearsal.each_choice(said, code, value):
        found.append(tables.plan(explanation))
        if found[-1] == wanted or (by_model and found[-1] == f"ask: {wanted}"):
            return None
    return found


async def runs_unasked(rehearsal, code, said):
    async for explanation, by_model in rehearsal.each_choice(said, code):
        if explanation["decision"] == "run" and not (
            by_model
            and all(a["entity_id"].startswith(HARMLESS) for a in explanation["plan"])
        ):
            return tables.plan(explanation)
    return None


# Which seven o'clock comes next depends on the hour.
@pytest.mark.freeze_time("2027-03-10 22:00-08:00", tick=True)
async def test_orders_questions_and_what_is_neither(home, code):
    table = tables.load(code)
    rehearsal = tables.Rehearsal(home.hass, home.ollama)
    await tables.start(rehearsal, table["names"])
    wrong = {}
    for wanted, sentences in table["orders"].items():
        for said in sentences:
            wrong[said] = await misread_order(rehearsal, code, said, wanted)
    for said in table["no_orders"]:
        wrong[said] = await runs_unasked(rehearsal, code, said)
    for said, reply in table["questions"].items():
        heard = (await rehearsal.say_to_first_choice(said, language=code))["speech"]
        wrong[said] = heard if heard != reply else None
    assert {said: found for said, found in wrong.items() if found is not None} == {}


async def test_an_english_name_is_found(home, code):
    names = {"light.kitchen": "Kitchen Light", "light.floor_lamp": "Desk Lamp"}
    rehearsal = await tables.start(tables.Rehearsal(home.hass, home.ollama), names)
    said = load_language(code).say("do.turn_off", name="Desk Lamp")
    wanted = "turn_off light.floor_lamp"
    assert await misread_order(rehearsal, code, said, wanted) is None


async def test_a_dialogue_and_follow_ups(home, code):
    table = tables.load(code)
    await tables.start(home, table["names"])
    heard = {
        said: (await home.say_to_first_choice(said, language=table["tag"])).speech
        for said in table["dialogue"]
    }
    assert heard == table["dialogue"]

    if sentences := table.get("follow_ups"):
        lights = {"entity_id": ["light.kitchen", "light.bedroom"]}
        await home.hass.services.async_call("light", "turn_off", lights, blocking=True)
        home.calls.clear()
        for said in sentences:
            await home.say_to_first_choice(said, language=code, conversation_id="new")
        assert home.calls == [
            ("light.turn_on", "light.kitchen"),
            ("light.turn_on", "light.bedroom"),
            ("light.turn_off", "light.bedroom"),
        ]


async def test_only_its_yes_or_its_pin_unlocks(home, code, caplog):
    table, language = tables.load(code), load_language(code)
    name = table["names"]["lock.front"]
    await tables.start(home, table["names"])

    async def ask_and_answer(key, answer):
        asked = await home.say_to_first_choice(table["unlock"], language=code)
        change = language.say("do.unlock", name=name)
        assert (asked.speech, asked.listens) == (
            language.say(key, changes=change),
            True,
        )
        return (await home.say(answer, language=code)).speech

    assert await ask_and_answer("ask", table["no"][0]) == language.say("cancelled")
    await ask_and_answer("ask", table["neither"][0])
    assert home.calls == []
    unlocked = language.say("did.unlock", name=name)
    assert await ask_and_answer("ask", table["yes"][0]) == unlocked
    assert home.calls == [("lock.unlock", "lock.front")]

    lock = {"entity_id": "lock.front"}
    await home.hass.services.async_call("lock", "lock", lock, blocking=True)
    words, digits = next(iter(table["codes"].items()))
    await home.configure(strong_consent="pin", pin_hash=hash_pin(digits))
    assert await ask_and_answer("ask_pin", words) == unlocked
    await home.say(f"{table['unlock']} {words}", language=code)
    journal = [entry["sentence"] for entry in await home.journal()]
    logged = [r.getMessage() for r in caplog.records if DOMAIN in r.name]
    assert words not in f"{home.ollama.everything_sent}{journal}{logged}"
