"""Rules 3 and 11: whatever drives a door is judged as that door."""

from homeassistant.helpers import entity_registry as er
from homeassistant.setup import async_setup_component
import pytest

from custom_components.ollama_steward.gate.pin import hash_pin
from custom_components.ollama_steward.gate.policy import SUGGESTED_DOMAINS
from custom_components.ollama_steward.home.kinds import KINDS
from tests.household import demo_with, entity
from tests.scripted_ollama import calls, control

from .test_reach import WOULD_MOVE, add_scene, add_wrapper

DOOR = {"entity_id": "lock.front_door"}
UNLOCK = {"action": "lock.unlock", "target": DOOR}
PORCH = {"action": "light.turn_on", "target": {"entity_id": "light.porch"}}
RELAY = entity("switch.strike", "Relay", "off")
WITH_PIN = {"strong_consent": "pin", "pin_hash": hash_pin("4719")}


def drive(service, entity_id):
    return [{"action": service, "target": {"entity_id": entity_id}}]


async def add_templates(home, **kinds):
    config = [{kind: [{"unique_id": kind, **fields}]} for kind, fields in kinds.items()]
    assert await async_setup_component(home.hass, "template", {"template": config})
    await home.settle()
    home.expose(*home.hass.states.async_entity_ids(list(kinds)))


async def guest_mode(home, *steps):
    scripts = {
        "let_in": {"sequence": [UNLOCK]},
        "porch": {"sequence": [PORCH]},
    }
    assert await async_setup_component(home.hass, "script", {"script": scripts})
    await add_scene(home, lock__front_door="unlocked")
    lock = [{"action": "lock.lock", "target": DOOR}]
    await add_templates(
        home, switch={"name": "Guest mode", "turn_on": list(steps), "turn_off": lock}
    )


def side_door(relay, *more):
    domain = relay.partition(".")[0]
    return {
        "name": "Side Door",
        "state": f"{{{{ is_state('{relay}', 'off') }}}}",
        "unlock": [*drive(f"{domain}.turn_on", relay), *more],
        "lock": drive(f"{domain}.turn_off", relay),
    }


@pytest.mark.parametrize(
    "step",
    [
        UNLOCK,
        {"action": "lock.unlock", "entity_id": "lock.front_door"},
        {"action": "lock.unlock", "data": DOOR},
        {"action": "lock.unlock", "target": {"entity_id": "all"}},
        {"action": "lock.unlock", "target": {"area_id": "hallway"}},
        {"action": "lock.unlock", "target": {"entity_id": "{{ 'lock.' ~ x }}"}},
        {"action": "{{ 'lock.' ~ x }}", "target": DOOR},
        {"action": "homeassistant.turn_on", "target": {"entity_id": "scene.evening"}},
        {
            "action": "scene.apply",
            "data": {"entities": {"lock.front_door": "unlocked"}},
        },
        {"action": "script.let_in"},
        {"action": "script.turn_on", "target": {"entity_id": "script.let_in"}},
        {"scene": "scene.evening"},
        {"action": "scene.turn_on", "target": {"entity_id": "{{ x }}"}},
        {"if": "{{ x }}", "then": [PORCH], "else": [UNLOCK]},
        {"choose": [{"conditions": "{{ x }}", "sequence": [UNLOCK]}]},
        {"repeat": {"count": 1, "sequence": [{"parallel": [PORCH, UNLOCK]}]}},
    ],
)
async def test_a_template_switch_that_may_unlock_needs_the_pin(home, step):
    await home.start(**WITH_PIN)
    await guest_mode(home, step)
    heard = await home.say("turn on guest mode")
    assert heard.speech == "To turn on Guest mode, tell me the PIN."
    later = await home.say("turn on guest mode in 5 minutes", conversation_id="later")
    assert "can't leave that for later" in later.speech
    assert home.calls == []


async def test_a_template_switch_cannot_reach_a_lock_off_the_allowlist(home):
    await home.start(allowed_domains=list(SUGGESTED_DOMAINS))
    await guest_mode(home, UNLOCK)
    assert WOULD_MOVE in (await home.say("turn on guest mode")).speech


async def test_a_template_switch_locks_unasked_but_not_for_a_while(home):
    await home.start()
    await guest_mode(home, UNLOCK)
    assert not (await home.say("turn off guest mode")).listens
    await home.hass.services.async_call(
        "switch", "turn_on", {"entity_id": "switch.guest_mode"}, blocking=True
    )
    heard = await home.say("turn off guest mode for 5 minutes")
    assert "can't leave that for later" in heard.speech


@pytest.mark.parametrize(
    ("step", "asks"),
    [
        (PORCH, False),
        ({"action": "script.porch"}, False),
        ({"action": "homeassistant.update_entity", "data": DOOR}, False),
        ({"action": "homeassistant.turn_off", "target": PORCH["target"]}, False),
        ({"action": "rest_command.anything"}, True),
        ({"action": "light.turn_on", "target": {"entity_id": "{{ x }}"}}, True),
        (
            {
                "action": "climate.set_temperature",
                "data": {"entity_id": "climate.thermostat", "temperature": 30},
            },
            True,
        ),
    ],
)
async def test_a_template_switch_asks_only_for_what_it_does(home, step, asks):
    await home.start(**WITH_PIN)
    await guest_mode(home, step)
    heard = await home.say("turn on guest mode")
    assert heard.speech == (
        "Shall I turn on Guest mode?" if asks else "Turned on Guest mode."
    )


async def test_any_kind_of_template_entity_is_followed(home):
    await home.start(**WITH_PIN)
    await add_templates(
        home,
        light={"name": "Glow", "turn_on": [], "turn_off": [], "set_level": [UNLOCK]},
        fan={"name": "Breeze", "turn_on": [UNLOCK], "turn_off": []},
        cover={
            "name": "Drape",
            "device_class": "curtain",
            "open_cover": [],
            "close_cover": drive("cover.open_cover", "cover.garage_door"),
        },
    )
    for order in ("set glow to 50%", "turn on breeze", "close drape"):
        assert (
            "tell me the PIN" in (await home.say(order, conversation_id=order)).speech
        )
    assert home.calls == []


async def test_a_script_that_unlocks_needs_the_pin(home):
    await home.start(**WITH_PIN, allowed_domains=["script"])
    await guest_mode(home, PORCH)
    home.expose("script.let_in", "script.porch")
    heard = await home.say("run let in", calls(control("run", "script.let_in")))
    assert "tell me the PIN" in heard.speech


@pytest.mark.parametrize(
    ("relay", "order"),
    [
        ("switch.strike", "turn on the relay"),
        ("light.porch", "turn on the porch light"),
    ],
)
async def test_the_relay_of_a_template_lock_is_judged_as_the_lock(home, relay, order):
    await home.start(demo_with(RELAY), **WITH_PIN)
    await add_templates(home, lock=side_door(relay))
    assert "tell me the PIN" in (await home.say(order)).speech
    await home.configure(allowed_domains=list(SUGGESTED_DOMAINS))
    assert WOULD_MOVE in (await home.say(order, conversation_id="other")).speech
    assert home.calls == []


async def test_a_template_lock_locks_unasked_and_leaves_its_lamp_ordinary(home):
    await home.start(demo_with(RELAY | {"state": "on"}))
    await add_templates(home, lock=side_door("switch.strike", PORCH))
    assert (await home.say("lock the side door")).speech == "Locked Side Door."
    assert not (await home.say("turn on the porch light")).listens


@pytest.mark.parametrize("kind", ["lock", "alarm_control_panel", "valve"])
@pytest.mark.parametrize(("verb", "name"), [("turn_on", "Buzzer"), ("press", "Knob")])
async def test_a_switch_or_button_on_a_guards_device_asks(home, kind, verb, name):
    parts = [
        entity(f"{kind}.unit", "Unit", device="box"),
        entity("switch.buzzer", "Buzzer", "off", device="box"),
        entity("button.knob", "Knob", device="box"),
    ]
    await home.start(
        demo_with(*parts, devices=[{"name": "Box"}]),
        allowed_domains=list(KINDS),
        **WITH_PIN,
    )
    heard = await home.say(f"{verb} the {name}", calls(control(verb, name)))
    assert heard.listens
    assert ("PIN" in heard.speech) is (kind != "valve")


async def test_a_scene_cannot_reach_a_hidden_lock_through_its_switch(home):
    await home.start(demo_with(RELAY))
    home.expose(await add_wrapper(home, "switch.strike", "lock", "Side"), exposed=False)
    await add_scene(home, switch__strike="on")
    assert WOULD_MOVE in (await home.say("activate evening in 10 minutes")).speech


@pytest.mark.parametrize(
    "order",
    [
        "open the gate in 10 minutes",
        "turn off the relay in 10 minutes",
        "turn off the relay for 10 minutes",
    ],
)
async def test_nothing_that_opens_an_entrance_is_left_for_later(home, order):
    gate = entity("cover.gate", "Gate", "closed", device="box", device_class="gate")
    relay = RELAY | {"state": "on", "device": "box"}
    await home.start(demo_with(gate, relay, devices=[{"name": "Box"}]))
    assert "can't leave that for later" in (await home.say(order)).speech


@pytest.mark.parametrize("timing", ["in 10 minutes", "for 10 minutes"])
async def test_a_switch_that_has_since_become_a_relay_is_left_alone(
    home, freezer, timing
):
    await home.start(demo_with(RELAY))
    await home.say(f"turn on the relay {timing}")
    await add_templates(home, lock=side_door("switch.strike"))
    home.calls.clear()
    await home.wait(freezer, 601)
    assert home.calls == []
    assert home.notices


async def swap_ids(home, first, second):
    registry = er.async_get(home.hass)
    for old, new in [(first, f"{first}_old"), (second, first)]:
        registry.async_update_entity(old, new_entity_id=new)
        await home.settle()


async def test_a_yes_follows_a_rename(home):
    await home.start(demo_with(entity("lock.cellar", "Cellar", "locked")))
    await home.say("unlock the front door")
    await swap_ids(home, "lock.front_door", "lock.cellar")
    await home.say("yes")
    assert home.calls == [("lock.unlock", "lock.front_door_old")]


@pytest.mark.parametrize(
    ("timing", "service"),
    [("in 10 minutes", "turn_on"), ("for 10 minutes", "turn_off")],
)
async def test_what_waits_follows_a_rename(home, freezer, timing, service):
    await home.start()
    await home.say(f"turn on the coffee maker {timing}")
    await swap_ids(home, "switch.coffee_maker", "switch.towel_rail")
    await home.restart()
    home.calls.clear()
    await home.wait(freezer, 601)
    assert home.calls == [(f"switch.{service}", "switch.coffee_maker_old")]


@pytest.mark.parametrize(
    ("unlock", "order"),
    [
        ([PORCH, *drive("input_boolean.turn_on", "input_boolean.x")], "porch light"),
        ([{"action": "script.pulse", "data": {"relay": "switch.strike"}}], "relay"),
        ([{"action": "script.buzz"}], "buzz"),
    ],
)
async def test_a_relay_is_found_however_the_lock_reaches_it(home, unlock, order):
    await home.start(demo_with(RELAY), allowed_domains=list(KINDS), **WITH_PIN)
    scripts = {
        "pulse": {"sequence": drive("switch.turn_on", "{{ relay }}")},
        "buzz": {"sequence": [{"action": "rest_command.buzz"}]},
    }
    assert await async_setup_component(home.hass, "script", {"script": scripts})
    home.expose("script.buzz")
    await add_templates(home, lock={"name": "Side", "unlock": unlock, "lock": []})
    heard = await home.say(f"turn on the {order}", calls(control("turn_on", order)))
    assert "tell me the PIN" in heard.speech


async def test_what_an_alarm_does_on_the_side_stays_ordinary(home):
    await home.start(demo_with(entity("alarm_control_panel.real", "Real")))
    panel = {
        "name": "House",
        "arm_away": drive("light.turn_off", "all"),
        "disarm": [
            *drive("alarm_control_panel.alarm_disarm", "alarm_control_panel.real"),
            *drive("switch.turn_on", "switch.coffee_maker"),
        ],
    }
    await add_templates(home, alarm_control_panel=panel)
    for name in ("Coffee Maker", "Porch Light"):
        assert (await home.say(f"turn on the {name}")).speech == f"Turned on {name}."


async def test_a_switch_shares_the_policy_of_the_valve_on_its_device(home):
    parts = entity("valve.main", "Main", device="box"), RELAY | {"device": "box"}
    await home.start(
        demo_with(*parts, devices=[{"name": "Box"}]),
        always_ask_entities=["valve.main"],
        **WITH_PIN,
    )
    assert "tell me the PIN" in (await home.say("turn on the relay")).speech
    await home.configure(excluded_entities=["valve.main"])
    assert WOULD_MOVE in (await home.say("turn on the relay")).speech


async def test_another_channel_of_a_relay_board_stays_ordinary(home):
    lamp = entity("switch.lamp", "Shed Lamp", "off", device="box")
    await home.start(
        demo_with(lamp, RELAY | {"device": "box"}, devices=[{"name": "Box"}])
    )
    await add_wrapper(home, "switch.strike", "lock", "Shed")
    assert (await home.say("turn on the shed lamp")).speech == "Turned on Shed Lamp."
