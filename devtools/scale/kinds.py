"""Time each kind of request, by each way into the agent."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import dataclass
import gc
from itertools import cycle, islice
import time
from typing import Any

from homeassistant.auth.const import GROUP_ID_ADMIN
from homeassistant.components import assist_pipeline
from homeassistant.config_entries import SOURCE_USER
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers import chat_session
from homeassistant.helpers.recorder import get_instance

from ..agent import (
    DOMAIN,
    AgentOptions,
    FromForm,
    async_add_agent,
    async_choose_in_pipeline,
)
from ..home_assistant import running_home_assistant
from ..house import async_build_house
from ..ports import available_port
from .homes import Home
from .instant_model import MODEL, InstantModel
from .stalls import Stall, StallWatch

PIPELINE, ACTION = "pipeline", "action"
AI_TASK = "AI Task"
_LONG_LIST = [f"Errand number {number}" for number in range(5000)]
_ENTITIES = (
    {"id": "switch.samovar", "name": "Samovar"},
    {"id": "todo.groceries", "name": "Groceries", "attributes": {"todo_items": []}},
    {"id": "todo.errands", "name": "Errands", "attributes": {"todo_items": _LONG_LIST}},
)


@dataclass(frozen=True)
class Kind:
    """Sentences that are said in turn, so that each has something to do."""

    sentences: Sequence[str]
    control: dict[str, str] | None = None
    """What the model answers."""
    then: str = ""
    """Said off the clock, to leave the home as it was."""


_KINDS = {
    "Command": Kind(["turn on the samovar", "turn off the samovar"]),
    "Command, by the model": Kind(
        ["be a dear and fire up the samovar"],
        {"action": "turn_on", "device": "Samovar"},
        then="undo",
    ),
    "Question": Kind(["is the samovar on?"]),
    "Question about every light": Kind(["how many lights are on?"]),
    "History": Kind(["when was the samovar last turned on?"]),
    "Rule": Kind(["turn on the samovar at sunset"], then="undo"),
    "List": Kind(["add tea to the groceries list"], then="undo"),
    "List of 5,000 items": Kind(
        ["what is on the errands list?", "add stamps to the errands list"]
    ),
    "Command for every light": Kind(
        ["turn on all the lights", "turn off all the lights"]
    ),
    "Sentence of 500 characters": Kind(
        [
            (each * 100)[:500]
            for each in (
                "turn on the lights and ",
                "is the temperature or the humidity high, ",
                "kitchn lite bedrom sensr batery ",
                "lamp, fan, blind, plug, ",
            )
        ]
    ),
}


@dataclass(frozen=True, kw_only=True)
class Timing:
    """One kind of request, by one way."""

    seconds: list[float]
    """Processor time of all threads, which other programs do not lengthen."""
    stalls: list[Stall]
    reply: str


type Way = Callable[[str, str], Awaitable[str]]


@dataclass(frozen=True)
class _Ways:
    """Each takes a sentence and a conversation id, and returns the reply."""

    hass: HomeAssistant
    agent_id: str
    user_id: str

    async def async_pipeline(self, text: str, conversation_id: str) -> str:
        events: list[assist_pipeline.PipelineEvent] = []
        run = assist_pipeline.PipelineRun(
            self.hass,
            context=Context(user_id=self.user_id),
            pipeline=assist_pipeline.async_get_pipeline(self.hass),
            start_stage=assist_pipeline.PipelineStage.INTENT,
            end_stage=assist_pipeline.PipelineStage.INTENT,
            event_callback=events.append,
        )
        with chat_session.async_get_chat_session(self.hass, conversation_id) as session:
            await assist_pipeline.PipelineInput(
                run=run, session=session, intent_input=text
            ).execute(validate=True)
        ended = assist_pipeline.PipelineEventType.INTENT_END
        (data,) = (event.data or {} for event in events if event.type == ended)
        return _speech(data["intent_output"])

    async def async_action(self, text: str, conversation_id: str) -> str:
        data = {"agent_id": self.agent_id, "conversation_id": conversation_id}
        return _speech(
            await self._async_call("conversation.process", text=text, **data)
        )

    async def async_task(self, text: str, _conversation_id: str) -> str:
        data = {"entity_id": "ai_task.writer", "task_name": "timing"}
        done = await self._async_call(
            "ai_task.generate_data", instructions=text, **data
        )
        return str(done["data"])

    async def _async_call(self, action: str, **data: str) -> Any:
        domain, _, name = action.partition(".")
        context = Context(user_id=self.user_id)
        return await self.hass.services.async_call(
            domain, name, data, blocking=True, context=context, return_response=True
        )


def _speech(result: Any) -> str:
    return str(result["response"]["speech"]["plain"]["speech"])


async def async_time_kinds(
    home: Home, model: InstantModel, turns: int, profile: str
) -> dict[tuple[str, str], Timing]:
    """Return the timing of each kind and way, in a home with a recorder."""
    components = ("recorder", "assist_pipeline")
    async with running_home_assistant(available_port(), components) as hass:
        await get_instance(hass).async_recorder_ready.wait()
        fixtures = home.fixtures()
        fixtures["entities"][-len(_ENTITIES) :] = _ENTITIES
        await async_build_house(hass, fixtures)
        user = await hass.auth.async_create_user("Resident", group_ids=[GROUP_ID_ADMIN])
        options = AgentOptions(allowed_domains=FromForm.EVERY, profile=profile)
        agent_id = await async_add_agent(hass, model.url, MODEL, options)
        await async_choose_in_pipeline(hass, agent_id)
        await _async_add_task(hass)
        ways = _Ways(hass, agent_id, user.id)
        await ways.async_action("turn on the zzyzx", "warm-up")
        plan = {
            (name, title): (kind, way)
            for name, kind in _KINDS.items()
            for title, way in (
                (PIPELINE, ways.async_pipeline),
                (ACTION, ways.async_action),
            )
        } | {(AI_TASK, ACTION): (Kind(["Write a greeting."]), ways.async_task)}
        return {
            key: await _async_time(hass, model, kind, way, turns)
            for key, (kind, way) in plan.items()
        }


async def _async_add_task(hass: HomeAssistant) -> None:
    (entry,) = hass.config_entries.async_entries(DOMAIN)
    flows = hass.config_entries.subentries
    form = await flows.async_init(
        (entry.entry_id, "ai_task_data"), context={"source": SOURCE_USER}
    )
    await flows.async_configure(form["flow_id"], {"name": "Writer", "model": MODEL})
    await hass.async_block_till_done()


async def _async_time(
    hass: HomeAssistant, model: InstantModel, kind: Kind, way: Way, turns: int
) -> Timing:
    watch, seconds, reply = StallWatch(), [], ""
    gc.collect()
    for sentence in islice(cycle(kind.sentences), turns):
        await hass.async_block_till_done()
        await get_instance(hass).async_block_till_done()
        model.begin_turn(kind.control)
        started = time.process_time()
        with watch.watching():
            reply = await way(sentence, f"at {started}")
        seconds.append(time.process_time() - started)
        if kind.then:
            await way(kind.then, f"at {started}")
    return Timing(seconds=seconds, stalls=watch.stalls, reply=reply)
