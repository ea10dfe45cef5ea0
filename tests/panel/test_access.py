"""What the agent may do with each entity, and changing that."""

from custom_components.ollama_steward.gate.pin import hash_pin
from custom_components.ollama_steward.panel.paging import PAGE_SIZE

from ..household import AGENT


async def row_of(visitor, entity_id):
    rows = await visitor.rows("access", search=entity_id)
    return next(row for row in rows if row["entity_id"] == entity_id)


async def test_each_level_is_the_gates_own_and_says_why(home, admin):
    await home.configure(strong_consent="pin", pin_hash=hash_pin("4711"))
    await home.configure(always_ask_entities=["switch.towel_rail"])
    home.expose("light.garage", exposed=False)
    for entity_id, level, why in (
        ("light.porch", "changes", "access_allowed"),
        ("lock.front_door", "pin", "ground_sensitive"),
        ("switch.towel_rail", "pin", "access_marked"),
        ("valve.sprinkler", "read_only", "isn't on my allowlist"),
        ("sensor.kitchen_temperature", "read_only", "can only be read"),
        ("light.garage", "unseen", "access_allowed_not_exposed"),
        ("switch.steward_read_only", "unseen", "access_not_exposed"),
        (AGENT, "unseen", "access_not_exposed"),
    ):
        row = await row_of(admin, entity_id)
        assert row["level"] == level
        assert why in " ".join(row["why"] + row["refusals"])
    assert home.calls == await home.journal() == []


async def test_a_choice_counts_at_once(home, admin):
    for choice, level, said in (
        ("allowed", "asks", "Shall I open"),
        ("read_only", "read_only", "isn't on my allowlist"),
        ("marked", "asks", "Shall I open"),
    ):
        await admin.send("access/set", entity_id="valve.sprinkler", choice=choice)
        row = await row_of(admin, "valve.sprinkler")
        assert (row["choice"], row["level"]) == (choice, level)
        heard = await home.say("open the sprinkler", conversation_id=choice)
        assert said in heard.speech
    await admin.send("access/set", entity_id="valve.sprinkler", choice="unseen")
    assert (await row_of(admin, "valve.sprinkler"))["level"] == "unseen"
    assert "trusted_entities" not in home.subentry.data


async def test_an_exclusion_survives_a_rename(home, admin, entity_registry):
    await admin.send("access/set", entity_id="light.porch", choice="read_only")
    await home.settle()
    entity_registry.async_update_entity("light.porch", new_entity_id="light.stoop")
    await home.settle()
    assert (await row_of(admin, "light.stoop"))["level"] == "read_only"


async def test_one_click_exposes_what_is_allowed(home, admin):
    home.expose("lock.front_door", exposed=False)
    before = home.subentry.data
    query = {"unexposed": True, "search": "door"}
    assert await admin.column("access", "entity_id", **query) == ["lock.front_door"]
    await admin.send("access/set", entity_id="lock.front_door", choice="expose")
    assert await admin.rows("access", **query) == []
    assert (await row_of(admin, "lock.front_door"))["level"] == "asks"
    assert home.subentry.data == before


async def test_an_excluded_area_is_not_overruled(home, admin):
    await home.configure(excluded_areas=[home.house.area_ids["kitchen"]])
    home.expose("light.kitchen", exposed=False)
    choice = {"entity_id": "light.kitchen", "choice": "allowed"}
    assert await admin.error("access/set", **choice) == "excluded"
    assert (await row_of(admin, "light.kitchen"))["level"] == "unseen"
    assert await admin.error("access/set", **choice | {"entity_id": "a.b"}) == "gone"


async def test_a_user_sees_what_they_may_read_as_it_is_for_them(admin, visit):
    readable = {AGENT: True, "light.porch": {"read": True}}
    kid = await visit("Kid", entities={"entity_ids": readable})
    assert await kid.column("access", "entity_id") == ["light.porch", AGENT]
    assert (await row_of(kid, "light.porch"))["level"] == "read_only"


async def test_areas_and_pages(home, admin):
    kitchen = await admin.column(
        "access", "area", area_id=home.house.area_ids["kitchen"]
    )
    assert set(kitchen) == {"Kitchen"}
    assert set(await admin.column("access", "area", area_id="")) == {None}
    for number in range(PAGE_SIZE + 1):
        home.hass.states.async_set(f"sensor.extra_{number:02}", "1")
    last = await admin.send("access", search="extra_", page=7)
    assert (last["page"], last["start"], last["total"]) == (1, PAGE_SIZE, PAGE_SIZE + 1)
    assert [row["name"] for row in last["rows"]] == [f"extra {PAGE_SIZE}"]
    assert await admin.error("access", page=-1) == "invalid_format"
