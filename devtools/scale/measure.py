"""Measure one profile in one generated home."""

from dataclasses import dataclass, replace
import gc
import time
import tracemalloc

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components import conversation
from homeassistant.core import HomeAssistant
from homeassistant.helpers import entity_registry as er

from custom_components.ollama_steward.agent.steward import ServerData
from custom_components.ollama_steward.home.index import HomeIndex
from custom_components.ollama_steward.speech.language import english

from ..agent import DOMAIN, AgentOptions, FromForm, async_add_agent
from ..dialogue import Dialogue
from ..home_assistant import running_home_assistant
from ..house import async_build_house
from ..ports import available_port
from .homes import Home, satellite_in
from .instant_model import MODEL, InstantModel
from .offers import Found, watching_offers
from .requests import Request
from .stalls import Stall, StallWatch

_LANGUAGE = "en"
_REBUILDS = 10


@dataclass(frozen=True, kw_only=True)
class Outcome:
    """What became of one request."""

    request: Request
    found: Found | None
    candidates: int
    prompt: list[str]
    """The messages of the first request to the model, if there was one."""
    reply: str
    own_seconds: float


@dataclass(frozen=True, kw_only=True)
class Measurement:
    """Everything measured with one profile in one home."""

    size: int
    profile: str
    outcomes: list[Outcome]
    turn_stalls: list[Stall]
    rebuild_stalls: list[Stall]
    rebuild_seconds: list[float]
    index_bytes: int
    index_peak_bytes: int


async def async_measure(
    home: Home, requests: list[Request], profile: str, model: InstantModel
) -> Measurement:
    """Build the home, say each request in a conversation of its own, and measure."""
    async with running_home_assistant(available_port()) as hass:
        house = await async_build_house(hass, home.fixtures())
        user = await hass.auth.async_create_user("Resident", group_ids=[GROUP_ID_ADMIN])
        options = AgentOptions(
            allowed_domains=FromForm.EVERY, profile=profile, fast_path=False
        )
        agent_id = await async_add_agent(hass, model.url, MODEL, options)
        await conversation.async_prepare_agent(hass, agent_id, _LANGUAGE)
        shared: ServerData = hass.config_entries.async_entries(DOMAIN)[0].runtime_data
        catalogue = await shared.index.async_catalogue(english())
        names = {key: device.name for key, device in catalogue.entities.items()}
        # Comparing thousands of states around each turn would itself stall the loop.
        unwatched = replace(house, entity_ids=[])
        gc.collect()

        turns, rebuilds = StallWatch(), StallWatch()
        outcomes = []
        for request in requests:
            room, action = request.heard_in, request.action
            device_id = house.device_ids[satellite_in(room)] if room else None
            name = names[request.thing.entity_id]
            model.begin_turn({"action": action, "device": name} if action else None)
            dialogue = Dialogue(hass, unwatched, agent_id, user.id, device_id)
            outcomes.append(await _async_ask(dialogue, request, model, turns))
        rebuild_seconds = [
            await _async_rebuild(hass, shared, house.entity_ids[0], number, rebuilds)
            for number in range(_REBUILDS)
        ]
        kept, peak = await _async_index_bytes(hass)
    return Measurement(
        size=len(home.things),
        profile=profile,
        outcomes=outcomes,
        turn_stalls=turns.stalls,
        rebuild_stalls=rebuilds.stalls,
        rebuild_seconds=rebuild_seconds,
        index_bytes=kept,
        index_peak_bytes=peak,
    )


async def _async_ask(
    dialogue: Dialogue, request: Request, model: InstantModel, watch: StallWatch
) -> Outcome:
    with watching_offers() as offers, watch.watching():
        turn = await dialogue.async_say(request.sentence)
    prompt = model.prompts[0] if model.prompts else []
    return Outcome(
        request=request,
        found=offers.find(request.thing.entity_id, "".join(prompt[-1:]), model.schema),
        candidates=len(offers.candidates),
        prompt=prompt,
        reply=turn.reply,
        own_seconds=turn.seconds - model.seconds,
    )


async def _async_rebuild(
    hass: HomeAssistant,
    shared: ServerData,
    entity_id: str,
    number: int,
    watch: StallWatch,
) -> float:
    """Rename an entity, and return the seconds until the index is whole again."""
    started = time.perf_counter()
    with watch.watching():
        er.async_get(hass).async_update_entity(entity_id, aliases=[f"Renamed {number}"])
        await hass.async_block_till_done()
        await shared.index.async_catalogue(english())
    return time.perf_counter() - started


async def _async_index_bytes(hass: HomeAssistant) -> tuple[int, int]:
    """Return what a new index keeps, and the most that building it needs."""
    index = HomeIndex(hass)
    tracemalloc.start()
    try:
        await index.async_catalogue(english())
        return tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
