"""Measure what rules cost the event loop while many states change."""

import asyncio
from dataclasses import dataclass, replace
import gc
import time
from typing import Any

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.const import STATE_ON
from homeassistant.core import HomeAssistant

from ..agent import AgentOptions, async_add_agent
from ..dialogue import Dialogue
from ..errors import UsageError
from ..figures import table
from ..home_assistant import running_home_assistant
from ..house import async_build_house
from ..ports import available_port
from .instant_model import MODEL, InstantModel

# Each changes once a second.
_METERS = 1000
_BATCH = 20
_LIMIT = 900
_CROSSINGS = (0, 5)
_WATTS = {"device_class": "power", "unit_of_measurement": "W"}


@dataclass(frozen=True)
class Load:
    """What one spell of traffic cost."""

    cpu_seconds: float
    lamps_lit: int


def _fixtures(rules: int) -> dict[str, Any]:
    meters = (
        {"id": f"sensor.meter_{n}", "state": 0, "attributes": _WATTS}
        for n in range(_METERS)
    )
    return {"entities": [*meters, *({"id": f"light.lamp_{n}"} for n in range(rules))]}


async def async_rule_load(model: InstantModel, rules: int, seconds: int) -> str:
    """Play the same traffic before and after the rules are made; return a table."""
    if rules > _METERS:
        raise UsageError(f"There can be at most {_METERS} rules.")
    async with running_home_assistant(available_port()) as hass:
        house = await async_build_house(hass, _fixtures(rules))
        user = await hass.auth.async_create_user("Resident", group_ids=[GROUP_ID_ADMIN])
        agent_id = await async_add_agent(hass, model.url, MODEL, AgentOptions())
        dialogue = Dialogue(hass, replace(house, entity_ids=[]), agent_id, user.id)
        # The agent's index follows the states too, and is no part of the rules' cost.
        await dialogue.async_say("is lamp 0 on?")
        without = [await _async_play(hass, rules, seconds, n) for n in _CROSSINGS]
        for number in range(rules):
            await _async_make_rule(
                replace(dialogue, conversation_id=None), model, number
            )
        loads = [await _async_play(hass, rules, seconds, n) for n in _CROSSINGS]
    rows = (
        [
            str(crossings),
            f"{before.cpu_seconds / seconds * 1000:.1f}",
            f"{load.cpu_seconds / seconds * 1000:.1f}",
            str(load.lamps_lit),
        ]
        for crossings, before, load in zip(_CROSSINGS, without, loads, strict=True)
    )
    spent = [f"CPU ms a second, {count} rules" for count in (0, rules)]
    return table(["Crossings a second", *spent, "Lamps lit"], rows)


async def _async_make_rule(
    dialogue: Dialogue, model: InstantModel, number: int
) -> None:
    lamp, when = f"Lamp {number}", f"whenever Meter {number} is above {_LIMIT}"
    model.begin_turn({"action": "turn_on", "device": lamp, "when": when})
    await dialogue.async_say(f"turn on {lamp} {when}")
    if not (reply := (await dialogue.async_say("yes")).reply).startswith("I'll"):
        raise UsageError(f"The agent made no rule: {reply}")


async def _async_play(
    hass: HomeAssistant, watched: int, seconds: int, crossings: int
) -> Load:
    """Change every meter each second, and take some watched ones over the limit."""
    await hass.async_block_till_done()
    gc.collect()
    begun, cpu = time.monotonic(), time.thread_time()
    for second in range(seconds):
        over = {(second * crossings + n) % watched for n in range(crossings)}
        for number in range(_METERS):
            value = (_LIMIT + 1 if number in over else 1) + (second + crossings) % 100
            attributes = _WATTS | {"friendly_name": f"Meter {number}"}
            hass.states.async_set(f"sensor.meter_{number}", str(value), attributes)
            if (number + 1) % _BATCH == 0:
                due = begun + second + (number + 1) / _METERS
                await asyncio.sleep(due - time.monotonic())
    await hass.async_block_till_done()
    cpu = time.thread_time() - cpu
    lamps = hass.states.async_all("light")
    return Load(cpu, sum(lamp.state == STATE_ON for lamp in lamps))
