"""Running what was put off: at most once, and only if the policy still allows it."""

from collections.abc import Awaitable, Callable, Sequence
from dataclasses import replace
from datetime import datetime
from itertools import groupby

from homeassistant.components import persistent_notification
from homeassistant.const import STATE_UNAVAILABLE
from homeassistant.core import CALLBACK_TYPE, Context, HassJob, HomeAssistant, callback
from homeassistant.helpers import entity_registry as er
from homeassistant.helpers.entity import Entity
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..home.action import Action, Timing
from ..home.request import Request
from ..home.view import Caller, HomeView
from ..language.spoken_time import spoken_moment
from ..language.text import as_markdown_text
from . import wording
from .plan import (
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
type Judge = Callable[[HomeView, Plan], Verdict]


class Scheduler:
    """One agent's jobs."""

    def __init__(
        self,
        agent: Entity,
        schedules: Schedules,
        runner: Runner,
        judge: Judge,
        open_view: OpenView,
    ) -> None:
        self._hass = agent.hass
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
            if view.lookup([job.entity_id])
            and view.may_control(job.entity_id)
            and (job.user_id in {None, user_id} or (view.user and view.user.is_admin))
        ]

    async def async_cancel(self, view: HomeView, jobs: Sequence[Job]) -> Report:
        """Drop jobs. Where consent was for a limited time, that time ends now."""
        await self._schedules.async_change(remove=jobs)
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
        return Report(" ".join(sentences))

    async def async_cancel_unstarted(self) -> None:
        """Drop every job but the halves that restore."""
        for group in _by_plan([job for job in self._jobs() if not job.restores]):
            await self.async_cancel(await self._async_view(group[0]), group)

    def _jobs(self) -> list[Job]:
        """Return this agent's jobs, and those of agents that have been deleted."""
        registry = er.async_get(self._hass)
        return [
            job
            for job in self._schedules.jobs
            if job not in self._schedules.under_way
            and (
                job.agent == self._agent.unique_id
                or (
                    job.restores
                    and not registry.async_get_entity_id(
                        "conversation", DOMAIN, job.agent
                    )
                )
            )
        ]

    def _is_held(self, job: Job, now: float) -> bool:
        """Tell whether a due job waits for its device to come back."""
        state = self._hass.states.get(job.entity_id)
        if job.due > now or (state and state.state != STATE_UNAVAILABLE):
            return False
        if job.restores and (
            state or er.async_get(self._hass).async_get(job.entity_id)
        ):
            return True
        return now - job.due < GRACE_SECONDS - _RETRY_SECONDS

    async def _async_wake(self, _now: datetime) -> None:
        now, schedules = dt_util.utcnow().timestamp(), self._schedules
        held = [job for job in self._jobs() if self._is_held(job, now)]
        due = [job for job in self._jobs() if job.due <= now and job not in held]
        restoring = [job for job in due if job.restores]
        schedules.under_way += restoring
        if len(due) > len(restoring):
            # Off the disk first, so that no restart can run a job again.
            await schedules.async_change(
                remove=[job for job in due if not job.restores]
            )
        self.arm()
        for group in _by_plan(due):
            await self._async_run(group)
        if restoring:
            await schedules.async_change(remove=restoring)
            schedules.under_way = [
                job for job in schedules.under_way if job not in restoring
            ]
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

    async def _async_run(self, jobs: list[Job]) -> str:
        """Run the jobs of one plan and one moment, and tell the owner of trouble."""
        first = jobs[0]
        view = await self._async_view(first)
        language = view.language
        actions = [job.action(d) for job in jobs for d in view.lookup([job.entity_id])]
        plan = replace(_plan(first, actions), restores=first.restores)
        members = {job.entity_id: frozenset(job.members) for job in jobs}
        verdict = still_covered(
            self._judge(view, plan),
            Decision(first.decision),
            members,
            asked=first.decision != Decision.RUN or first.restores,
        )
        if (
            not first.restores
            and dt_util.utcnow().timestamp() - first.due > GRACE_SECONDS
        ):
            verdict = refused(verdict, "missed")
        decision = "restored" if first.restores else "on_schedule"
        verdict = replace(verdict, decision=Decision(first.decision))
        report = await self._runner.async_run(
            view, verdict, decision if verdict.permitted else Decision.REFUSE
        )
        gone = [
            language.say("problem.unknown_device", name=job.name)
            for job in jobs
            if not view.lookup([job.entity_id])
        ]
        if (
            gone
            or report.refusals
            or any(o.status not in _WORKED for o in report.outcomes)
        ):
            self._notify(view, first, " ".join([*gone, report.speech]))
        return report.speech

    def _notify(self, view: HomeView, job: Job, trouble: str) -> None:
        message = view.language.say(
            "later.trouble",
            sentence=as_markdown_text(job.sentence),
            moment=spoken_moment(view.language, job.time, dt_util.now().date()),
            report=as_markdown_text(trouble, 1000),
        )
        persistent_notification.async_create(
            self._hass, message, title="Ollama Steward"
        )


def timed_actions(view: HomeView, jobs: Sequence[Job]) -> list[Action]:
    """Return jobs as actions with their times, to be spoken."""
    return [
        replace(job.action(device), timing=Timing(at=job.time, lasts=job.lasts))
        for job in jobs
        for device in view.lookup([job.entity_id])
    ]


def _plan(job: Job, actions: Sequence[Action]) -> Plan:
    return Plan(
        tuple(actions),
        Source.SCHEDULE,
        Request(job.sentence, ()),
        job.plan_id,
        consented=True,
    )


def _by_plan(jobs: Sequence[Job]) -> list[list[Job]]:
    return [
        list(group)
        for _, group in groupby(jobs, lambda job: (job.plan_id, job.due, job.restores))
    ]
