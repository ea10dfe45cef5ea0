"""Carrying out a verdict: run it or store it for later, report it, and journal it."""

import asyncio
from collections.abc import Callable, Sequence
from dataclasses import replace

from homeassistant.util import dt as dt_util
from lru import LRU

from ..home.action import Action, Timing
from ..home.view import Caller, HomeView
from . import wording
from .consent import Question
from .execute import async_execute
from .journal import Journal
from .plan import Agent, Decision, Outcome, Report, Source, Status, Verdict, refused
from .schedules import NEVER, Job, Schedules
from .undo import restoring_half

_UNDOABLE_CONVERSATIONS = 64
_STATE_SETTERS = frozenset({"set_mode", "set_position", "play_media", "clean_area"})


class Runner:
    """One agent's hands."""

    def __init__(
        self,
        agent: Agent,
        journal: Journal,
        schedules: Schedules,
        on_new_jobs: Callable[[], None],
    ) -> None:
        self._agent = agent
        self._journal = journal
        self._schedules = schedules
        self._on_new_jobs = on_new_jobs
        self._last_changes: LRU[tuple[str, str | None], tuple[Outcome, ...]] = LRU(
            _UNDOABLE_CONVERSATIONS
        )

    def last_change(self, caller: Caller) -> tuple[Outcome, ...]:
        """Return what the last plan of a speaker's conversation did."""
        return self._last_changes.get(caller.speaker, ())

    def forget_change(self, caller: Caller) -> None:
        """Keep "undo that" from reaching past a newer plan, even an idle one."""
        self._last_changes.pop(caller.speaker, ())

    async def async_run(
        self, view: HomeView, verdict: Verdict, decision: str
    ) -> Report:
        """Once begun, a plan is finished and recorded even if its turn is cancelled."""
        task = view.hass.async_create_task(
            self._async_run(view, verdict, decision), eager_start=False
        )
        return await asyncio.shield(task)

    def record(
        self, view: HomeView, verdict: Verdict, decision: str, report: Report
    ) -> Report:
        """Journal a decision."""
        self._journal.record(
            self._agent.entity_id, view, verdict, str(decision), report
        )
        return report

    def end(
        self, view: HomeView, verdict: Verdict, decision: str, phrase: str
    ) -> Report:
        """Journal the end of a plan that does not run."""
        return self.record(view, verdict, decision, Report(view.language.say(phrase)))

    def lapse(self, question: Question) -> None:
        """Journal a question that got no answer in time."""
        self.end(question.view, question.verdict, "expired", "expired")

    async def _async_run(
        self, view: HomeView, verdict: Verdict, decision: str
    ) -> Report:
        language = view.language
        # Stored first: a crash must not leave a valve open with nothing to close it.
        if (later := await self._async_put_off(view, verdict)) is None:
            verdict, decision = refused(verdict, "not_stored"), Decision.REFUSE
            later = []
        at_once = [action for action in verdict.permitted if not action.timing.waits]
        outcomes = await async_execute(view, at_once)
        timed = {action.entity for action in later}
        await self._async_drop_overruled(
            [outcome for outcome in outcomes if outcome.action.entity not in timed]
        )
        is_spoken = verdict.plan.source is not Source.SCHEDULE
        if is_spoken and any(outcome.changed for outcome in outcomes):
            self._last_changes[view.caller.speaker] = outcomes
        sentences = [
            *wording.report(language, outcomes),
            *(
                [
                    language.say(
                        "later.promise", changes=wording.changes(language, later)
                    )
                ]
                if later
                else []
            ),
            *wording.refusals(language, verdict.refusals),
        ]
        speech = " ".join(sentences) or language.say("nothing_changed")
        report = Report(
            speech,
            waits=bool(later),
            outcomes=outcomes,
            refusals=verdict.refusals,
            plan=verdict.plan,
        )
        return self.record(view, verdict, decision, report)

    async def _async_put_off(
        self, view: HomeView, verdict: Verdict
    ) -> list[Action] | None:
        """Store and return the actions that wait, and the halves that restore.

        None means that they could not be stored.
        """
        now = dt_util.utcnow().timestamp()
        later: list[Action] = []
        jobs: list[Job] = []
        replaced: list[Job] = []
        for action in verdict.permitted:
            timing = action.timing
            start = (timing.at.timestamp() if timing.at else now) + timing.after
            lasts = (
                max(timing.until.timestamp() - start, 1)
                if timing.until
                else timing.lasts
            )
            if timing.waits:
                later.append(action)
                jobs.append(self._waiting(view, verdict, action, start, lasts))
                replaced += self._same_routine(jobs[-1])
            elif timing.ends and (ending := self._ending(view, action, replaced)):
                later.append(replace(ending, timing=Timing(timing.until, timing.lasts)))
                jobs.append(
                    replace(
                        self._job(view, verdict, ending, start + lasts), restores=True
                    )
                )
        if jobs:
            if not await self._schedules.async_add(jobs, replaced):
                return None
            self._on_new_jobs()
        return later

    def _waiting(
        self,
        view: HomeView,
        verdict: Verdict,
        action: Action,
        start: float,
        lasts: float,
    ) -> Job:
        rule = action.timing.rule
        due = (rule.ends or NEVER) if rule and not rule.is_timed else start
        # A yes to a doubt, or to a repeat, is no consent to what later turns sensitive.
        agreed = (
            verdict.decision
            if {*verdict.grounds} - {"doubtful", "repeats"}
            else Decision.RUN
        )
        job = self._job(view, verdict, action, due)
        return replace(job, lasts=lasts, rule=rule, decision=agreed.value)

    def _same_routine(self, new: Job) -> list[Job]:
        return [
            job
            for job in self._schedules.jobs
            if (phrase := job.key[1].phrase)
            and (job.agent, job.user_id) == (new.agent, new.user_id)
            and phrase.casefold() == new.key[1].phrase.casefold()
        ]

    def _ending(
        self, view: HomeView, action: Action, replaced: list[Job]
    ) -> Action | None:
        """Return what ends a spell. One that overlaps another ends where that began."""
        for job in self._restoring(action.entity.ref):
            first_ending = job.action(action.entity)
            if first_ending.verb is action.verb and action.value is None:
                # "Close it for two minutes", while it is only open for ten.
                return None
            if _setting(first_ending) == _setting(action) or job.verb == "turn_off":
                replaced.append(job)
                return first_ending
        ending = restoring_half(view, action)
        return None if ending is None or ending.key[:3] == action.key[:3] else ending

    async def _async_drop_overruled(self, outcomes: Sequence[Outcome]) -> None:
        """Let a newer order with no end stand, and not be undone by an older one."""
        overruled = [
            job
            for outcome in outcomes
            if outcome.status in {Status.DONE, Status.ALREADY}
            and not outcome.action.timing.ends
            for job in self._restoring(outcome.action.entity.ref)
            if _setting(job.action(outcome.action.entity)) == _setting(outcome.action)
        ]
        if overruled:
            await self._schedules.async_remove(overruled)

    def _restoring(self, ref: str) -> list[Job]:
        return [
            job
            for job in self._schedules.jobs
            if job.restores
            and job.entity == ref
            and job not in self._schedules.under_way
        ]

    def _job(self, view: HomeView, verdict: Verdict, action: Action, due: float) -> Job:
        caller = view.caller
        return Job(
            agent=str(self._agent.unique_id),
            plan_id=verdict.plan.id,
            due=due,
            restores=False,
            lasts=0,
            entity=action.entity.ref,
            name=action.entity.name,
            verb=action.verb.name,
            value=action.value,
            label=action.label,
            data=dict(action.data),
            responder=action.responder,
            members=sorted(verdict.members[action.entity.ref]),
            decision=verdict.decision.value,
            sentence=verdict.plan.sentence,
            conversation_id=caller.conversation_id,
            language=caller.language,
            user_id=caller.context.user_id,
            device_id=caller.device_id,
            satellite_id=caller.satellite_id,
        )


def _setting(action: Action) -> str:
    """Return what an action sets: its own value, or else the device's state."""
    name = action.verb.name
    if name in {"mute", "unmute"}:
        return "mute"
    return name if action.verb.value and name not in _STATE_SETTERS else "state"
