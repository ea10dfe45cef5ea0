"""Rule 3: groups, scenes and wrappers are judged by what they really move."""

from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from tests.household import ALLOWED, demo_with, entity
from tests.scripted_ollama import calls, control

WOULD_MOVE = "it would move something that isn't on my allowlist"


async def add_helper(home, domain, title, **options):
    entry = MockConfigEntry(domain=domain, title=title, options=options)
    entry.add_to_hass(home.hass)
    assert await home.hass.config_entries.async_setup(entry.entry_id)
    await home.settle()
    (added,) = er.async_entries_for_config_entry(
        er.async_get(home.hass), entry.entry_id
    )
    er.async_get(home.hass).async_update_entity(added.entity_id, aliases=[title])
    home.expose(added.entity_id)
    return added.entity_id


async def add_group(home, kind, name, *members):
    return await add_helper(
        home,
        "group",
        name,
        name=name,
        group_type=kind,
        entities=list(members),
        hide_members=False,
    )


async def add_wrapper(home, switch, kind, name):
    return await add_helper(
        home, "switch_as_x", name, entity_id=switch, target_domain=kind, invert=False
    )


async def add_scene(home, **entities):
    states = {key.replace("__", "."): state for key, state in entities.items()}
    assert await async_setup_component(
        home.hass, "scene", {"scene": [{"name": "Evening", "entities": states}]}
    )
    await home.settle()
    home.expose("scene.evening")


async def test_hidden_members_inherit_from_a_nested_group(home):
    await home.start(allowed_domains=[], allowed_entities=["light.outer"])
    inner = await add_group(home, "light", "Inner", "light.porch")
    await add_group(home, "light", "Outer", inner, "light.garage")
    home.expose(inner, "light.porch", "light.garage", exposed=False)
    assert (await home.say("turn on outer")).speech == "Turned on Outer."
    assert home.state("light.porch") == "on"


async def test_an_excluded_member_stops_a_nested_group_and_stays_unnamed(home):
    await home.start(excluded_entities=["light.porch"])
    inner = await add_group(home, "light", "Inner", "light.porch")
    await add_group(home, "light", "Outer", inner, "light.garage")
    heard = await home.say("turn on outer")
    assert WOULD_MOVE in heard.speech
    assert "Porch" not in heard.speech
    assert home.calls == []


async def test_a_cyclic_group_is_judged_by_its_members(home):
    await home.start(allowed_domains=["group"])
    groups = {"one": ["group.two"], "two": ["group.one", "lock.front_door"]}
    assert await async_setup_component(home.hass, "group", {"group": groups})
    home.expose("group.one")
    heard = await home.say(
        "turn off group one", calls(control("turn_off", "group.one"))
    )
    assert WOULD_MOVE in heard.speech


@pytest.mark.parametrize(
    ("members", "asks"),
    [
        (["cover.bedroom_blinds"], False),
        (["cover.bedroom_blinds", "cover.garage_door"], True),
    ],
)
async def test_the_most_sensitive_member_decides(home, members, asks):
    await home.start()
    await add_group(home, "cover", "Everything Shady", *members)
    assert (await home.say("open everything shady")).listens is asks
    assert bool(home.calls) is not asks


async def test_a_scene_of_lights_just_runs(home):
    await home.start()
    await add_scene(home, light__porch="on")
    assert (await home.say("activate evening")).speech == "Activated Evening."
    assert home.state("light.porch") == "on"


async def test_a_scene_with_a_lock_needs_the_lock_allowed_exposed_and_confirmed(home):
    await home.start(allowed_domains=["scene"])
    await add_scene(home, lock__front_door="unlocked")
    assert WOULD_MOVE in (await home.say("activate evening")).speech
    await home.configure(allowed_domains=ALLOWED)
    assert (await home.say("activate evening")).speech == "Shall I activate Evening?"
    home.expose("lock.front_door", exposed=False)
    assert WOULD_MOVE in (await home.say("yes")).speech
    assert home.calls == []


@pytest.mark.parametrize(
    ("setpoints", "asks"),
    [
        ({}, False),
        ({"temperature": 21, "current_temperature": 5}, False),
        ({"temperature": 30}, True),
        ({"temperature": "7"}, True),
        ({"target_temp_low": 10, "target_temp_high": 24}, True),
    ],
)
async def test_a_scene_is_held_to_the_comfort_band(home, setpoints, asks):
    await home.start()
    await add_scene(home, climate__thermostat={"state": "heat", **setpoints})
    assert (await home.say("activate evening")).listens is asks
    assert bool(home.calls) is not asks


@pytest.mark.parametrize(
    ("sibling", "asks"),
    [("light", False), ("valve", True), ("lock", True), ("cover", True)],
)
async def test_a_scene_with_no_member_list_is_judged_by_its_integration(
    home, sibling, asks
):
    await home.start()
    registry = er.async_get(home.hass)
    registry.async_get_or_create(sibling, "hub", "a")
    scene = registry.async_get_or_create("scene", "hub", "b").entity_id
    home.hass.states.async_set(scene, "unknown", {"friendly_name": "Party"})
    registry.async_update_entity(scene, aliases=["Party"])
    home.expose(scene)
    assert (await home.action("explain", text="activate party"))["decision"] == (
        "ask" if asks else "run"
    )


async def test_a_scene_of_unknown_origin_asks(home):
    await home.start()
    home.hass.states.async_set("scene.party", "unknown", {"friendly_name": "Party"})
    home.expose("scene.party")
    assert (await home.say("activate party")).listens


OPENER = demo_with(
    entity("cover.gate", "Gate", "closed", device="opener", device_class="gate"),
    entity("switch.relay", "Relay", "off", device="opener"),
    devices=[{"name": "Opener"}],
)


async def test_a_switch_on_an_entrances_device_asks_in_any_disguise(home):
    await home.start(OPENER)
    assert (await home.say("turn on the relay")).listens
    await add_wrapper(home, "switch.relay", "light", "Glow")
    assert (await home.say("turn on glow")).listens
    assert home.calls == []


@pytest.mark.parametrize("kind", ["lock", "cover", "valve", "siren"])
async def test_the_switch_behind_a_sensitive_wrapper_asks(home, kind):
    await home.start(allowed_domains=["switch", kind])
    await add_wrapper(home, "switch.towel_rail", kind, "Hatch")
    home.expose("switch.towel_rail")
    heard = await home.say(
        "turn on the towel rail", calls(control("turn_on", "switch.towel_rail"))
    )
    assert heard.listens


async def test_a_wrapper_cannot_move_an_excluded_switch(home):
    await home.start(excluded_entities=["switch.towel_rail"])
    await add_wrapper(home, "switch.towel_rail", "light", "Glow")
    assert WOULD_MOVE in (await home.say("turn on glow")).speech


async def test_consent_does_not_cover_a_member_added_since(home):
    await home.start()
    attributes = {"friendly_name": "Outer Locks", "entity_id": []}
    home.hass.states.async_set("lock.outer", "locked", attributes)
    home.expose("lock.outer")
    assert (await home.say("unlock outer locks")).listens
    home.hass.states.async_set(
        "lock.outer", "locked", {**attributes, "entity_id": ["lock.front_door"]}
    )
    assert "has changed, so I left it" in (await home.say("yes")).speech
    assert home.calls == []
