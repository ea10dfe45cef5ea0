"""What the agent did, and what it is going to do."""

from collections.abc import Collection, Iterable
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

_KINDS = {
    "timer": ("timer",),
    "wake": ("wake", "kind:alarm_control_panel"),
    "remind": ("remind",),
    "rule": ("rule",),
}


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
        entity_ids = (action["entity_id"] for action in entry["actions"])
        if all(each.startswith("say.") or view.sees(each) for each in entity_ids):
            return view.language.say("recalled", report=entry["speech"])
    return view.language.say("nothing_done")


def routine(view: HomeView, routines: list[Job], text: str) -> list[Job]:
    """Return the jobs of the routine with this phrase, the speaker's own first."""
    said = view.language.stems(text) if routines else ()
    found = [job for job in routines if view.language.stems(job.key[1].phrase) == said]
    own = [job for job in found if job.user_id == view.caller.context.user_id]
    return own or [job for job in found if job.user_id is None]


def jobs_meant(
    view: HomeView, jobs: list[Job], review: Review, last_plan: str | None
) -> list[Job]:
    """Return the jobs that some words pick out. A rule is picked whole."""
    tokens = view.language.tokens(review.words)
    if review.verb in {"pause", "resume"}:
        jobs = [job for job in jobs if not job.restores]
    if kinds := {k for k, tags in _KINDS.items() if any(t.has(*tags) for t in tokens)}:
        # "The alarm" may also be the panel.
        jobs = [job for job in jobs if _kind(job) in kinds] or (
            jobs if kinds == {"wake"} else []
        )
    if review.verb == "cancel_all" or (
        any(token.has("all") for token in tokens[:1]) and not review.entity_ids
    ):
        return jobs
    if span := period(view.hass, review.when, past=False):
        end = span.end + timedelta(minutes=1)
        jobs = [job for job in jobs if span.start <= job.time <= end]
    known = [tag for tags in _KINDS.values() for tag in tags]
    said = {
        t.stem
        for t in tokens
        if t.is_content and not (t.has(*known) or (span and t.text[0].isdigit()))
    }
    if review.entity_ids == () and not (said or kinds):
        return []
    if said or (review.entity_ids and not kinds):
        scores = {job: _fit(view, job, said, review.entity_ids or ()) for job in jobs}
        best = max(scores.values(), default=0)
        found = [job for job in jobs if scores[job] == best > 0]
        rules = {job.key for job in found if job.rule}
        return [job for job in jobs if job in found or job.key in rules]
    if span or review.verb == "list" or len({job.plan_id for job in jobs}) == 1:
        return jobs
    return [job for job in jobs if job.plan_id == last_plan]


def _kind(job: Job) -> str:
    if job.restores:
        return ""
    return str(job.data["kind"]) if job.is_saying and job.data["kind"] else "rule"


def _fit(view: HomeView, job: Job, said: set[str], entity_ids: Collection[str]) -> int:
    rule = job.key[1]
    if any(
        entity_id_of(view.hass, ref) in entity_ids
        for ref in (job.entity, *rule.watched)
    ):
        return len(said) or 1
    text = f"{job.label if job.is_saying else ''} {rule.phrase} {rule.entry}"
    return len(said.intersection(view.language.stems(text)))


def in_words(view: HomeView, jobs: list[Job]) -> str:
    """Return "turn on Fan at 7:00"."""
    return wording.changes(view.language, timed_actions(view, jobs[:MOST_ENTRIES]))


def tell_jobs(view: HomeView, jobs: list[Job]) -> str:
    """Say what is scheduled."""
    language = view.language
    if not jobs:
        return language.say("later.none")
    paused = [job for job in jobs if job.paused]
    told = [
        language.say(key, changes=in_words(view, each))
        for key, each in (
            ("later.promise", [job for job in jobs if not job.paused]),
            ("rule.paused", paused),
        )
        if each
    ]
    more = sum(max(n - MOST_ENTRIES, 0) for n in (len(paused), len(jobs) - len(paused)))
    return " ".join(
        [*told, *([language.say("state.and_more", count=more)] if more else [])]
    )
