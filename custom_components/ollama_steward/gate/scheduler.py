"""Running what was put off: at most once, and only if the policy still allows it."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Collection, Sequence
from dataclasses import replace
from datetime import datetime

from homeassistant.components import persistent_notification
from homeassistant.const import ATTR_ASSUMED_STATE, STATE_UNAVAILABLE
from homeassistant.core import (
    CALLBACK_TYPE,
    Context,
    HassJob,
    HomeAssistant,
    callback,
)
from homeassistant.helpers.event import async_call_later
from homeassistant.helpers.start import async_at_started
from homeassistant.util import dt as dt_util

from ..const import DOMAIN
from ..home.action import Action, Timing
from ..home.index import entity_id_of
from ..home.view import Caller, HomeView
from ..speech.spoken_time import spoken_moment
from ..speech.text import as_markdown_text
from . import wording
from .judge import Occasion
from .plan import (
    WORKED,
    Agent,
    Decision,
    Plan,
    Report,
    Source,
    Verdict,
    refused,
    still_covered,
)
from .runner import Runner
from .schedules import NEVER, Job, Schedules
from .watcher import Key, Watcher, async_is_met

GRACE_SECONDS = 300
# Timers run on a clock that ignores changes to the time, so none is set for long.
_LONGEST_WAIT = 30
_RETRY_SECONDS = 5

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
        self._watcher = Watcher(
            hass, schedules, self._rules, self._async_fire, self._async_stop
        )
        self._stop_waiting = async_at_started(self._hass, self._start)

    @callback
    def async_close(self) -> None:
        """Stop. The jobs stay stored."""
        self._stop_waiting()
        self._watcher.stop_listening()
        self._started = False
        self.arm()

    @callback
    def _start(self, _hass: HomeAssistant) -> None:
        self._started = True
        self.arm()

    @callback
    def arm(self) -> None:
        """Set the timer for the next job, and watch for the events of rules."""
        self._watcher.update()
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
        user_id, is_admin = (
            view.caller.context.user_id,
            view.user and view.user.is_admin,
        )
        return [
            job
            for job in self._jobs()
            if (is_admin or job.user_id in {None, user_id})
            and (action := job.find(view))
            and (job.is_saying or view.may_control(action.entity.entity_id))
            and (is_admin or all(map(view.find, job.key[1].watched)))
        ]

    def stranded(self, view: HomeView) -> list[Job]:
        """Return, to an administrator, the jobs whose entity is gone or hidden."""
        is_admin = view.user and view.user.is_admin
        return [job for job in self._jobs() if is_admin and not job.find(view)]

    def routines(self) -> list[Job]:
        """Return the jobs that wait for a phrase."""
        return [job for job in self._jobs() if job.key[1].phrase and not job.paused]

    async def async_pause(self, jobs: Sequence[Job], *, paused: bool) -> bool:
        """Stop jobs from running, or let them again. Tell whether that is stored."""
        jobs = [job for job in self._still(jobs) if not job.restores]
        changed = [replace(job, paused=paused) for job in jobs]
        stored = await self._schedules.async_remove(jobs, changed)
        self.arm()
        return stored

    async def async_cancel(self, view: HomeView, jobs: Sequence[Job]) -> Report:
        """Drop jobs. Where consent was for a limited time, that time ends now."""
        if not (jobs := self._still(jobs)):
            return Report(view.language.say("nothing_changed"))
        stored = await self._schedules.async_remove(jobs)
        self.arm()
        ending = [job for job in jobs if job.restores and job.decision != Decision.RUN]
        dropped = [job for job in jobs if job not in ending]
        sentences = []
        if actions := timed_actions(view, dropped):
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
        """Drop the changes that wait for one moment. A rule is refused at each run."""
        delayed = [j for j in self._jobs() if not (j.restores or j.rule or j.is_saying)]
        for group in _by_plan(delayed):
            await self.async_cancel(await self._async_view(group[0]), group)

    async def async_wind_up(self) -> None:
        """End every timed change now, and drop the rest: the agent is gone."""
        jobs = self._jobs()
        await self._schedules.async_remove(jobs)
        for group in _by_plan(jobs):
            await self._async_run(group, None if group[0].restores else "removed")

    def _own(self) -> list[Job]:
        return [
            job for job in self._schedules.jobs if job.agent == self._agent.unique_id
        ]

    def _jobs(self) -> list[Job]:
        return [job for job in self._own() if job not in self._schedules.under_way]

    def _still(self, jobs: Sequence[Job]) -> list[Job]:
        """Return jobs as they are now: each run of a rule replaces its jobs."""

        def identity(job: Job) -> object:
            return job.key, job.entity, job.verb, job.restores, job.rule or job.due

        sought = set(map(identity, jobs))
        return [job for job in self._jobs() if identity(job) in sought]

    def _is_held(self, job: Job, now: float) -> bool:
        """Tell whether a due job waits for its device to come back."""
        if job.is_saying or not _runs_when_due(job):
            return False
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
        again = [each for job in starting if (each := self._next(job))]
        stored = not starting or await schedules.async_remove(starting, again)
        self.arm()
        for group in _by_plan(list(filter(_runs_when_due, due))):
            run = self._async_run_if_met(
                group, None if stored or group[0].restores else "not_stored"
            )
            if group[0].is_saying:
                # It may have to wait for a satellite.
                self._hass.async_create_background_task(run, "reminder")
            else:
                await run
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

    def _next(self, job: Job) -> Job | None:
        """Return the job again for the next time of its rule, if there is one."""
        due = job.rule and job.rule.next_after(self._hass, dt_util.now(), job.time)
        return replace(job, due=due.timestamp()) if due else None

    def _rules(self) -> list[Job]:
        jobs = self._own() if self._started else ()
        return [job for job in jobs if job.rule and not job.paused]

    def _of_rules(self, keys: Collection[Key]) -> list[Job]:
        return [job for job in self._jobs() if not job.paused and job.key in keys]

    async def _async_fire(self, key: Key, context: Context) -> None:
        """Run a rule whose event has come."""
        if not (jobs := self._of_rules([key])):
            return
        stored = key[1].repeats or await self._schedules.async_remove(jobs)
        if not key[1].repeats:
            self.arm()
        now = [replace(job, due=dt_util.utcnow().timestamp()) for job in jobs]
        await self._async_run(now, None if stored else "not_stored", context.id)

    async def _async_stop(self, keys: Collection[Key], why: str, name: str) -> None:
        """Pause rules, and tell the owner why."""
        if jobs := self._of_rules(keys):
            await self.async_pause(jobs, paused=True)
            language = (await self._async_view(jobs[0])).language
            names = name or language.join(list(dict.fromkeys(job.name for job in jobs)))
            message = language.say(why, name=as_markdown_text(names, 300))
            persistent_notification.async_create(
                self._hass, message, title="Ollama Steward"
            )

    async def _async_run_if_met(self, jobs: list[Job], refusal: str | None) -> None:
        if await async_is_met(self._hass, jobs[0].key[1]):
            await self._async_run(jobs, refusal)

    async def _async_view(self, job: Job, context_id: str | None = None) -> HomeView:
        context = Context(job.user_id, id=context_id)
        return await self._open_view(
            Caller(
                context,
                job.conversation_id,
                job.language,
                job.device_id,
                job.satellite_id,
            )
        )

    async def _async_run(
        self, jobs: list[Job], refusal: str | None = None, context_id: str | None = None
    ) -> str:
        """Run the jobs of one plan and one moment, and tell the owner of trouble."""
        first = jobs[0]
        view = await self._async_view(first, context_id)
        if first.user_id and not (view.user or first.restores):
            # Its user is gone, and nobody else may read its words.
            await self._schedules.async_remove(self._of_rules([first.key]))
            self.arm()
            return ""
        language = view.language
        late = dt_util.utcnow().timestamp() - first.due > GRACE_SECONDS
        found = {job: _due_action(view, job, late=late) for job in jobs}
        actions = list(filter(None, found.values()))
        if not all(map(view.find, first.key[1].watched)):
            # Its run would tell of an entity that its user may no longer see.
            refusal = refusal or "hidden"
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
        if refusal or (late and not (first.restores or first.is_saying)):
            verdict = refused(verdict, refusal or "missed")
        decision = "restored" if first.restores else "on_schedule"
        verdict = replace(verdict, decision=Decision(first.decision))
        report = await self._runner.async_run(
            view, verdict, decision if verdict.permitted else Decision.REFUSE
        )
        failed = [o for o in report.outcomes if o.status not in WORKED]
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
        # A rule that keeps failing keeps one notification.
        own = f"{DOMAIN}_{job.plan_id}_{job.entity}" if job.key[1].repeats else None
        persistent_notification.async_create(self._hass, message, "Ollama Steward", own)


def timed_actions(view: HomeView, jobs: Sequence[Job]) -> list[Action]:
    """Return jobs as actions with their times, to be spoken."""
    now = dt_util.utcnow().timestamp()
    return [
        replace(
            action,
            timing=Timing(after=max(job.due - now, 1))
            if job.data.get("kind") == "timer"
            else Timing(
                job.time if job.due < NEVER else None, lasts=job.lasts, rule=job.rule
            ),
        )
        for job in jobs
        if (action := job.find(view))
    ]


def _runs_when_due(job: Job) -> bool:
    """Tell it from a job that is paused, or whose wait for an event has run out."""
    return job.key[1].is_timed and not job.paused


def _due_action(view: HomeView, job: Job, *, late: bool) -> Action | None:
    action, language = job.find(view), view.language
    if action and late and job.is_saying:
        moment = spoken_moment(language, job.time)
        return replace(
            action, label=language.say("tell.late", text=job.value, moment=moment)
        )
    if action and job.rule and job.rule.until:
        return replace(
            action, timing=Timing(lasts=job.rule.lasts_from(view.hass, job.time))
        )
    return action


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
    groups: defaultdict[object, list[Job]] = defaultdict(list)
    for job in jobs:
        groups[job.key, job.due, job.restores, job.is_saying].append(job)
    return list(groups.values())
