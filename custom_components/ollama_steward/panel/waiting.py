"""The Waiting view: delays, rules, routines and reminders."""

from collections import defaultdict
from collections.abc import Mapping
from dataclasses import replace
from hashlib import sha256

from homeassistant.exceptions import Unauthorized
import probatio

from ..gate import wording
from ..gate.gate import RECORDS
from ..gate.scheduler import timed_actions
from ..gate.schedules import Job
from ..home.pacing import paced
from ..speech.language import async_get_language
from .command import Call, Data, command, failure
from .conversion import automation_of
from .paging import PAGED, matches, page_of

ROW = {probatio.Required("row_id"): str}


@command("waiting", PAGED)
async def ws_list(call: Call) -> Data:
    """Return a page of what waits, the soonest first."""
    found = [
        (row_id, jobs)
        for row_id, jobs in (await _async_rows(call)).items()
        if matches(
            call, jobs[0].sentence, jobs[0].key[1].words, *(j.name for j in jobs)
        )
    ]
    shown, place = page_of(call, found)
    names = await call.async_user_names()
    rows = [await _async_row(call, *each, names) async for each in paced(shown)]
    return {"rows": rows, **place}


@command(
    "waiting/change",
    {**ROW, probatio.Required("change"): probatio.In(["pause", "resume", "delete"])},
    changes=True,
)
async def ws_change(call: Call) -> Data:
    """Pause, resume or delete one row."""
    jobs, change = await async_jobs_of_row(call), call.data["change"]
    scheduler = call.agent.steward.gate.scheduler
    if change == "delete":
        return {"speech": (await scheduler.async_cancel(call.view, jobs)).speech}
    stored = await scheduler.async_pause(jobs, paused=change == "pause")
    return {"speech": "" if stored else call.view.language.say("later.may_return")}


async def async_jobs_of_row(call: Call) -> list[Job]:
    """Return the jobs of the row that a command names, if they are the user's."""
    row_id = call.data["row_id"]
    if jobs := (await _async_rows(call)).get(row_id):
        return jobs
    stored = call.hass.data[RECORDS].schedules.jobs
    if not call.user.is_admin and row_id in map(_row_id, stored):
        raise Unauthorized
    raise failure("gone")


async def _async_rows(call: Call) -> dict[str, list[Job]]:
    scheduler, rows = call.agent.steward.gate.scheduler, defaultdict(list)
    jobs = (*scheduler.visible(call.view), *scheduler.stranded(call.view))
    async for job in paced(jobs):
        rows[_row_id(job)].append(job)
    return dict(rows)


def _row_id(job: Job) -> str:
    """Return what the jobs of one row share, and keep from one run to the next."""
    plan_id, rule = job.key
    moment = None if rule.repeats else job.due
    shared = plan_id, rule.words, rule.proviso, job.restores, moment
    return sha256(ascii(shared).encode()).hexdigest()[:16]


async def _async_row(
    call: Call, row_id: str, jobs: list[Job], names: Mapping[str | None, str]
) -> Data:
    first, rule, view = jobs[0], jobs[0].key[1], call.view
    if first.rule:
        # A rule's own words are stored in the language in which it was made.
        language = await async_get_language(call.hass, first.language)
        view = replace(view, language=language)
    actions = timed_actions(view, jobs)
    words = wording.changes(view.language, actions) if actions else first.sentence
    return {
        "id": row_id,
        "kind": _kind(jobs),
        "words": words,
        "user": first.user_id and names.get(first.user_id, ""),
        "next": first.time.isoformat() if rule.is_timed and not first.paused else None,
        "paused": first.paused,
        "lost": len(actions) < len(jobs),
        "can_pause": not first.restores,
        "can_convert": call.user.is_admin and automation_of(view, jobs) is not None,
    }


def _kind(jobs: list[Job]) -> str:
    rule = jobs[0].key[1]
    if rule.phrase:
        return "routine"
    if all(job.is_saying for job in jobs):
        return "reminder"
    return "rule" if rule.repeats or rule.triggers else "delay"
