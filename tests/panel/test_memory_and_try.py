"""Notes, learned phrases, and the dry run."""

from copy import deepcopy
from datetime import timedelta

from homeassistant.util import dt as dt_util
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from ..scripted_ollama import calls, control

LOOSE = "be a dear and fire up the coffee maker"
COFFEE = calls(control("on", "Coffee Maker"))


async def test_notes_and_phrases_are_their_owners(home, admin, ann, bob):
    await home.say("remember that the bins go out on Monday")
    await home.say("remember that the word is <b>redfox</b>", user=ann.user)
    await home.say(LOOSE, COFFEE, user=ann.user, conversation_id="new")
    rows = await ann.rows("memory")
    assert [(row["kind"], row["user"]) for row in rows] == [
        ("note", "Ann"),
        ("note", None),
        ("phrase", "Ann"),
    ]
    assert await bob.rows("memory") == [rows[1]]
    assert await bob.rows("memory", search="redfox") == []
    for row in (rows[0], rows[2]):
        assert await bob.error("memory/delete", row_id=row["id"]) == "unauthorized"
    assert await admin.rows("memory") == rows

    for visitor, row in zip((ann, bob, admin), rows, strict=True):
        await visitor.send("memory/delete", row_id=row["id"])
    await home.restart()
    assert await admin.rows("memory") == []
    assert await ann.error("memory/delete", row_id=rows[0]["id"]) == "gone"


async def test_try_tells_the_decision_and_leaves_no_trace(home, ann, hass_storage):
    await home.say("turn on the desk lamp in 10 minutes")
    # The journal is written a moment later.
    async_fire_time_changed(home.hass, dt_util.utcnow() + timedelta(seconds=60))
    await home.settle()
    views = ("activity", "waiting", "memory")
    before = [await ann.send(view) for view in views], deepcopy(hass_storage)
    home.ollama.will(COFFEE)
    for text, decision, words in (
        (LOOSE, "run", "turn on Coffee Maker"),
        ("turn on the porch light in 5 minutes", "run", "Porch Light in 5 minutes"),
        ("unlock the front door", "ask", "unlock Front Door"),
        ("open the sprinkler", "refuse", "isn't on my allowlist"),
        ("is the front door locked?", "no_plan", "is locked"),
        ("remember that the word is redfox", "hand_over", ""),
        ("cancel everything", "hand_over", ""),
        ("x" * 5000, "no_plan", "Nothing changed"),
    ):
        trial = await ann.send("try", text=text)
        assert trial["decision"] == decision, text
        assert words in f"{trial['understood']} {trial['speech']}"
    await home.settle()
    assert ([await ann.send(view) for view in views], hass_storage) == before
    assert home.calls == []


async def test_try_is_judged_as_its_user(admin, visit):
    reader = await visit("Rea", "system-read-only")
    trial = await reader.send("try", text="turn on the porch light")
    assert trial["decision"] == "refuse"
