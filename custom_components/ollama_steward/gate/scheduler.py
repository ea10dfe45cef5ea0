"""Running what was put off: at most once, and only if the policy still allows it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from homeassistant.components import persistent_notification
from homeassistant.const import ATTR_ASSUMED_STATE, STATE_UNAVAILABLE
from homeassistant.core import CALLBACK_TYPE, Context, HassJob, HomeAssistant, callback
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..home.action import Action, Timing
from ..home.index import entity_id_of
from ..home.view import Caller, HomeView
from ..speech.spoken_time import spoken_moment
from ..speech.text import as_markdown_text
from . import wording
from .judge import Occasion
from .plan import (
    Agent,
    Decision,
    Plan,
    Report,
    Source,
    Status,
    Verdict,
    refused,
    still_covered,
)
from .runner import Runner
from .schedules import Job, Schedules

GRACE_SECONDS = 300
# Timers run on a clock that ignores changes to the time, so none is set for long.
_LONGEST_WAIT = 30
_RETRY_SECONDS = 5
_WORKED = frozenset({Status.DONE, Status.UNDER_WAY, Status.ALREADY})

type OpenView = Callable[[Caller], Awaitable[HomeView]]
type Judge = Callable[[HomeView, Plan, Occasion], Awaitable[Verdict]]


class Scheduler:
    """One agent's jobs."""

    def __init__(  # noqa: PLR0913, PLR0917
        self,
        hass: HomeAssistant,
        agent: Agent,
        schedules: Schedules,
        runner: Runner,
        judge: Judge,
        open_view: OpenView,
    ) -> None:
        self._hass = hass
        self._agent = agent
        self._schedules = schedules
        self._runner = runner
        self._judge = judge
        self._open_view = open_view
        self._started = False
        self._told: list[Job] = []
        self._stop_timer: CALLBACK_TYPE | None = None
        self._stop_waiting = async_at_started(self._hass, self._start)

    @callback
    def async_close(self) -> None:
        """Stop. The jobs stay stored."""
        self._stop_waiting()
        self._started = False
        self.arm()

    @callback
    def _start(self, _hass: HomeAssistant) -> None:
        self._started = True
        self.arm()

    @callback
    def arm(self) -> None:
        """Set the timer for the next job."""
        if self._stop_timer:
            self._stop_timer()
            self._stop_timer = None
        if self._started and (jobs := self._jobs()):
            now = dt_util.utcnow().timestamp()
            waits = (
                _RETRY_SECONDS if self._is_held(job, now) else job.due - now
                for job in jobs
            )
            wake = HassJob(self._async_wake, cancel_on_shutdown=True)
            self._stop_timer = async_call_later(
                self._hass, max(min(_LONGEST_WAIT, *waits), 0), wake
            )

    def visible(self, view: HomeView) -> list[Job]:
        """Return the jobs that a speaker may hear of and cancel, the soonest first."""
        user_id = view.caller.context.user_id
        return [
            job
            for job in self._jobs()
            if (entity := view.find(job.entity))
            and view.may_control(entity.entity_id)
            and (job.user_id in {None, user_id} or (view.user and view.user.is_admin))
        ]

    async def async_cancel(self, view: HomeView, jobs: Sequence[Job]) -> Report:
        """Drop jobs. Where consent was for a limited time, that time ends now."""
        stored = await self._schedules.async_remove(jobs)
        ending = [job for job in jobs if job.restores and job.decision != Decision.RUN]
        dropped = [job for job in jobs if job not in ending]
        sentences = []
        if dropped:
            actions = timed_actions(view, dropped)
            sentences.append(
                view.language.say(
                    "later.cancelled", changes=wording.changes(view.language, actions)
                )
            )
            verdict = Verdict(
                _plan(dropped[0], actions), Decision.RUN, tuple(actions), (), (), {}, ()
            )
            self._runner.record(view, verdict, "cancelled", Report(sentences[0]))
        sentences += [await self._async_run(group) for group in _by_plan(ending)]
        if not stored:
            sentences.append(view.language.say("later.may_return"))
        return Report(" ".join(sentences))

    async def async_cancel_unstarted(self) -> None:
        """Drop every job but the halves that restore."""
        for group in _by_plan([job for job in self._jobs() if not job.restores]):
            await self.async_cancel(await self._async_view(group[0]), group)

    async def async_wind_up(self) -> None:
        """End every timed change now, and drop the rest: the agent is gone."""
        jobs = self._jobs()
        await self._schedules.async_remove(jobs)
        for group in _by_plan(jobs):
            await self._async_run(group, None if group[0].restores else "removed")

    def _jobs(self) -> list[Job]:
        return [
            job
            for job in self._schedules.jobs
            if job.agent == self._agent.unique_id
            and job not in self._schedules.under_way
        ]

    def _is_held(self, job: Job, now: float) -> bool:
        """Tell whether a due job waits for its device to come back."""
        entity_id = entity_id_of(self._hass, job.entity)
        state = self._hass.states.get(entity_id)
        if job.due > now or (state and state.state != STATE_UNAVAILABLE):
            return False
        is_registered = entity_id not in {"", job.entity}
        if job.restores and (state or is_registered):
            return True
        return now - job.due < GRACE_SECONDS - _RETRY_SECONDS

    async def _async_wake(self, _now: datetime) -> None:
        now, schedules = dt_util.utcnow().timestamp(), self._schedules
        held = [job for job in self._jobs() if self._is_held(job, now)]
        due = [job for job in self._jobs() if job.due <= now and job not in held]
        restoring = [job for job in due if job.restores]
        starting = [job for job in due if not job.restores]
        schedules.under_way.update(due)
        # Off the disk first, so that no restart can run a job again.
        stored = not starting or await schedules.async_remove(starting)
        self.arm()
        for group in _by_plan(due):
            may_run = stored or group[0].restores
            await self._async_run(group, None if may_run else "not_stored")
        if restoring:
            await schedules.async_remove(restoring)
        schedules.under_way.difference_update(due)
        for job in held:
            if now - job.due >= GRACE_SECONDS and job not in self._told:
                self._told.append(job)
                view = await self._async_view(job)
                self._notify(
                    view,
                    job,
                    view.language.counted("outcome.not_responding", 1, name=job.name),
                )

    async def _async_view(self, job: Job) -> HomeView:
        context = Context(user_id=job.user_id)
        return await self._open_view(
            Caller(
                context,
                job.conversation_id,
                job.language,
                job.device_id,
                job.satellite_id,
            )
        )

    async def _async_run(self, jobs: list[Job], refusal: str | None = None) -> str:
        """Run the jobs of one plan and one moment, and tell the owner of trouble."""
        first = jobs[0]
        view = await self._async_view(first)
        language = view.language
        found = {job: view.find(job.entity) for job in jobs}
        actions = [job.action(entity) for job, entity in found.items() if entity]
        if first.restores and first.due < self._schedules.loaded_at:
            # It may have run just before the restart, with no time to say so on disk.
            actions = [a for a in actions if not _is_seen_done(view, a)]
        occasion = Occasion.RESTORING if first.restores else Occasion.DUE
        verdict = still_covered(
            await self._judge(view, _plan(first, actions), occasion),
            Decision(first.decision),
            {job.entity: frozenset(job.members) for job in jobs},
            asked=first.decision != Decision.RUN or first.restores,
        )
        late = dt_util.utcnow().timestamp() - first.due > GRACE_SECONDS
        if refusal or (late and not first.restores):
            verdict = refused(verdict, refusal or "missed")
        decision = "restored" if first.restores else "on_schedule"
        verdict = replace(verdict, decision=Decision(first.decision))
        report = await self._runner.async_run(
            view, verdict, decision if verdict.permitted else Decision.REFUSE
        )
        failed = [o for o in report.outcomes if o.status not in _WORKED]
        if trouble := [
            *(
                language.say("problem.unknown_device", name=job.name)
                for job, entity in found.items()
                if entity is None
            ),
            *wording.report(language, failed),
            *wording.refusals(language, report.refusals),
        ]:
            self._notify(view, first, " ".join(trouble))
        return report.speech

    def _notify(self, view: HomeView, job: Job, trouble: str) -> None:
        """Every user sees a notification, so it names devices and quotes nobody."""
        message = view.language.say(
            "later.trouble",
            moment=spoken_moment(view.language, job.time),
            report=as_markdown_text(trouble, 1000),
        )
        persistent_notification.async_create(
            self._hass, message, title="Ollama Steward"
        )


def timed_actions(view: HomeView, jobs: Sequence[Job]) -> list[Action]:
    """Return jobs as actions with their times, to be spoken."""
    return [
        replace(job.action(entity), timing=Timing(at=job.time, lasts=job.lasts))
        for job in jobs
        if (entity := view.find(job.entity))
    ]


def _is_seen_done(view: HomeView, action: Action) -> bool:
    state = view.state(action.entity)
    return bool(action.reached(state)) and not state.attributes.get(ATTR_ASSUMED_STATE)


def _plan(job: Job, actions: Sequence[Action]) -> Plan:
    return Plan(
        tuple(actions),
        Source.SCHEDULE,
        job.sentence,
        job.plan_id,
    )


def _by_plan(jobs: Sequence[Job]) -> list[list[Job]]:
    return [
        list(group)
        for _, group in groupby(jobs, lambda job: (job.plan_id, job.due, job.restores))
    ]
