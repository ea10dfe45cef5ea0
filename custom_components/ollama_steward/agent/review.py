"""What the agent did, and what it is going to do."""

from collections.abc import Iterable
from datetime import timedelta

from ..gate import wording
from ..gate.journal import Entry
from ..gate.scheduler import timed_actions
from ..gate.schedules import Job
from ..home.index import entity_id_of
from ..home.moments import period
from ..home.view import HomeView
from ..queries.wording import MOST_ENTRIES
from ..request.requests import Review


def last_report(view: HomeView, newest_first: Iterable[Entry]) -> str:
    """Repeat the last report that this speaker was given and may still hear."""
    caller = view.caller
    own = [
        entry
        for entry in newest_first
        if entry["user_id"] == caller.context.user_id
        and not entry["decision"].startswith("ask")
    ]
    here = [
        entry for entry in own if entry["conversation_id"] == caller.conversation_id
    ]
    for entry in (*here, *own):
        if all(view.sees(action["entity_id"]) for action in entry["actions"]):
            return view.language.say("recalled", report=entry["speech"])
    return view.language.say("nothing_done")


def jobs_meant(
    view: HomeView, jobs: list[Job], review: Review, last_plan: str | None
) -> list[Job]:
    """Return the jobs that a cancellation picks out."""
    if review.verb == "cancel_all":
        return jobs
    if span := period(view.hass, review.when, past=False):
        jobs = [
            job
            for job in jobs
            if span.start <= job.time <= span.end + timedelta(minutes=1)
        ]
    if review.entity_ids is not None:
        return [
            job
            for job in jobs
            if entity_id_of(view.hass, job.entity) in review.entity_ids
        ]
    if span or len({job.plan_id for job in jobs}) == 1:
        return jobs
    return [job for job in jobs if job.plan_id == last_plan]


def in_words(view: HomeView, jobs: list[Job]) -> str:
    """Return "turn on Fan at 7:00"."""
    return wording.changes(view.language, timed_actions(view, jobs[:MOST_ENTRIES]))


def tell_jobs(view: HomeView, jobs: list[Job]) -> str:
    """Say what is scheduled."""
    language = view.language
    if not jobs:
        return language.say("later.none")
    more = len(jobs) - MOST_ENTRIES
    rest = f" {language.say('state.and_more', count=more)}" if more > 0 else ""
    return language.say("later.promise", changes=in_words(view, jobs)) + rest
