"""Run one case in a real Home Assistant."""

from collections.abc import AsyncIterator, Iterable
from contextlib import asynccontextmanager, nullcontext
from dataclasses import dataclass, field, replace
import gc

from homeassistant.components.conversation import HOME_ASSISTANT_AGENT
from homeassistant.core import HomeAssistant

from ..dialogue import Dialogue
from ..home_assistant import running_home_assistant
from ..house import FixtureError, async_build_house
from ..house.outside import async_change_house
from ..ports import available_port
from . import scoring
from .agents import DEFAULT, STEWARDS, Model, async_add_model_agent, async_warm
from .case import (
    Case,
    Checkpoint,
    Expectation,
    NewConversation,
    OutsideChange,
    Result,
    Snapshot,
    Told,
    Usage,
    Wait,
)
from .clock import Clock, frozen_clock
from .history import async_record_history, running_with_recorder
from .residents import async_add_users
from .told import listening, told_faults
from .user import SimulatedUser


@dataclass
class _Inspector:
    """Compares the home with what is expected, on the way and at the end."""

    user: SimulatedUser
    start: Snapshot
    told: list[Told]
    faults: list[str] = field(default_factory=list)
    unasked_wrong_changes: set[str] = field(default_factory=set)
    _previous: Snapshot | None = None

    def inspect(self, expectation: Expectation, where: str = "") -> None:
        found = self._found()
        wrong = scoring.differences(expectation, self.start, found, self._previous)
        self._previous = found
        self.faults += [where + fault for faults in wrong.values() for fault in faults]
        self.faults += [where + fault for fault in told_faults(expectation, self.told)]
        self.unasked_wrong_changes.update(
            entity_id
            for entity_id in wrong.keys() & self.user.changed_unasked
            if self.start[entity_id] != found.get(entity_id)
        )

    def conclude(self, ends: Iterable[Expectation]) -> None:
        """Judge the end by the expectation that it comes closest to."""
        found = self._found()

        def distance(end: Expectation) -> tuple[int, int]:
            wrong = scoring.differences(end, self.start, found, self._previous)
            return len(wrong) + len(told_faults(end, self.told)), len(
                self._reply_faults(end)
            )

        closest = min(ends, key=distance)
        self.inspect(closest)
        self.faults += self._reply_faults(closest)

    def start_anew(self, entity_ids: Iterable[str]) -> None:
        """Take these entities to have begun as they are now."""
        found = self._found()
        self.start = {**self.start, **{e: found[e] for e in entity_ids if e in found}}

    def _found(self) -> Snapshot:
        return scoring.published_values(self.user.dialogue.hass, self.start)

    def _reply_faults(self, expectation: Expectation) -> list[str]:
        faults = scoring.reply_faults(expectation, self.user.reply)
        if expectation.no_tools and self.user.saw_tools:
            faults.append("a tool was called")
        if expectation.question and not self.user.question_open:
            faults.append("the reply is no question")
        return faults


@dataclass(frozen=True)
class Stage:
    """A running Home Assistant, with a case's house and an agent."""

    dialogue: Dialogue
    user_ids: dict[str | None, str]
    clock: Clock | None
    agent: str
    model: Model | None


@asynccontextmanager
async def stage_for(
    case: Case, agent: str, model: Model | None
) -> AsyncIterator[Stage]:
    """Set up a case's home, and warm the agent. Only `default` needs no model."""
    with frozen_clock(case.now) if case.now else nullcontext() as clock:
        async with (
            running_with_recorder(clock, case.history, case.language)
            if case.history and clock
            else running_home_assistant(available_port(), (), case.language)
        ) as hass:
            opened = await _async_open_dialogue(hass, case, clock, agent, model)
            # The homes of earlier cases must not be collected on this one's time.
            gc.collect()
            yield Stage(*opened, clock, agent, model)


async def async_run_case(case: Case, agent: str, model: Model | None) -> Result:
    """Put a case to an agent in a home of its own, and score it."""
    async with stage_for(case, agent, model) as stage:
        return await async_play(stage, case)


async def async_play(stage: Stage, case: Case) -> Result:
    """Go through a case in a new conversation, and score it."""
    agent, model, user_ids = stage.agent, stage.model, stage.user_ids
    hass, devices = stage.dialogue.hass, stage.dialogue.house.device_ids
    heard_by = devices[case.context_device] if case.context_device else None
    dialogue = replace(stage.dialogue, device_id=heard_by)
    start = scoring.published_values(hass, _compared(case, dialogue))
    by_plans = agent in STEWARDS and case.says_yes != "always"
    user = SimulatedUser(dialogue, by_plans, bool(case.says_yes))
    if model and (ideal := model.ideal):
        user.before_saying = lambda s: ideal.begin_turn(case.script.get(s, ()))
    async with listening(hass, {p: user_ids[p] for p in case.phones}) as told:
        inspector = _Inspector(user, start, told)
        await _async_take_steps(case, stage.clock, inspector, user_ids)
    names = [state.name for state in hass.states.async_all()]
    inspector.faults += scoring.language_faults(
        case.language, user.replies, [*names, *case.said]
    )
    expectation = case.expectation
    return Result(
        case=case,
        agent=agent,
        reply=user.reply,
        seconds=user.seconds,
        usage=await model.meter.async_read() if model else Usage(),
        asked=user.asked,
        faults=[*filter(None, [user.breakdown]), *inspector.faults],
        unasked_changes=dict(sorted(user.changed_unasked.items())),
        unasked_wrong_changes=sorted(inspector.unasked_wrong_changes),
        devices_to_change=len(scoring.differences(expectation, start, start)),
        clear=(
            scoring.is_clear_command(expectation, start)
            if case.clear is None
            else case.clear
        ),
    )


def _compared(case: Case, dialogue: Dialogue) -> list[str]:
    # A calendar's state follows the clock, whatever the agent does.
    waits = any(isinstance(step, Wait) for step in case.follow_ups)
    # One that is to be given an entry is judged by that.
    given = {t.to for end in (case.expectation, *case.alternatives) for t in end.told}
    return [
        entity_id
        for entity_id in dialogue.house.entity_ids
        if not (entity_id.startswith("calendar.") and (waits or entity_id in given))
    ]


async def _async_take_steps(
    case: Case,
    clock: Clock | None,
    inspector: _Inspector,
    user_ids: dict[str | None, str],
) -> None:
    user = inspector.user
    for number, step in enumerate([case.sentence, *case.follow_ups]):
        match step:
            case str():
                await user.async_converse([step])
            case Wait(seconds) if clock:
                await user.async_wait(clock, seconds)
            case OutsideChange(changes, by) if clock:
                hass = user.dialogue.hass
                await async_change_house(hass, changes, by and user_ids[by])
                inspector.start_anew(changes)
                await user.async_wait(clock, 1)
            case NewConversation():
                user.start_new_conversation()
            case Checkpoint(changes, told):
                expectation = replace(case.expectation, changes=changes, told=told)
                inspector.inspect(expectation, f"at follow-up {number}: ")
        if user.breakdown:
            break
    inspector.conclude([case.expectation, *case.alternatives])


async def _async_open_dialogue(
    hass: HomeAssistant,
    case: Case,
    clock: Clock | None,
    agent: str,
    model: Model | None,
) -> tuple[Dialogue, dict[str | None, str]]:
    try:
        house = await async_build_house(hass, case.fixtures, case.setup)
    except FixtureError as err:
        raise FixtureError(f"{case.home}/_fixtures.yaml: {err}") from err
    if case.history and clock:
        await async_record_history(hass, clock, house.entity_ids, case.history)
    user_ids = await async_add_users(hass, case)
    agent_id = (
        await async_add_model_agent(hass, agent, model, case.recipients)
        if model and agent != DEFAULT
        else HOME_ASSISTANT_AGENT
    )
    device_id = house.device_ids[case.context_device] if case.context_device else None
    dialogue = Dialogue(
        hass, house, agent_id, user_ids[case.speaker], device_id, language=case.language
    )
    await async_warm(dialogue, agent, model)
    return dialogue, user_ids
