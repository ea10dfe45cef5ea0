"""Listing and cancelling what is scheduled."""

from datetime import timedelta
from functools import reduce
from operator import or_

from ..facts.fact import MOST_ENTRIES
from ..gate import wording
from ..gate.scheduler import Scheduler, timed_actions
from ..gate.schedules import Job
from ..home.choosing import Fit
from ..home.moments import period
from ..home.reading import read_as_written
from ..home.view import HomeView
from ..language.answers import Answer, read_answer
from ..language.times import find_times
from .memory import Memory
from .turn import Proposal, Turn


async def async_schedule_request(
    turn: Turn, scheduler: Scheduler, memory: Memory
) -> Proposal | None:
    """List or cancel jobs, if the sentence asks for that."""
    view, text = turn.view, turn.user_input.text
    language, last_plan = view.language, memory.last_plan
    tokens = [
        t
        for t in language.tokens(language.words(text))
        if not t.has("filler", "polite")
    ]
    if not tokens or not view.understood:
        return None
    jobs, topics = scheduler.visible(view), language.topics(text)
    lead = tokens[0]
    if lead.has("question"):
        has_calendar = "calendar" in view.catalogue.by_sort
        if ("scheduled" in topics and (jobs or not has_calendar)) or (
            "timer" in topics and jobs
        ):
            return Proposal(speech=_tell(view, jobs))
        return None
    takes_back = lead.has("call_off") or (
        lead.cue in {"remove", "stop"} and bool(topics & {"scheduled", "timer"})
    )
    rest = " ".join(
        t.text
        for t in tokens[1:]
        if not language.topics(t.text) & {"scheduled", "timer", "vague"}
    )
    unstarted = [job for job in jobs if job.plan_id == last_plan and not job.restores]
    undoes = lead.has("undo", "retraction") and all(
        t.has("pronoun", "undone") for t in tokens[1:]
    )
    just_now = view.caller.turn == memory.planned_on_turn + 1
    if unstarted and (undoes or (just_now and _has_second_thoughts(view, text))):
        chosen = unstarted
    elif not takes_back:
        return None
    elif not jobs:
        # A timer may be the satellite's own.
        return Proposal(speech=_tell(view, jobs)) if "scheduled" in topics else None
    else:
        # A bare "cancel" may be meant for anything, so it reaches only the last plan.
        if len(language.words(text)) == 1:
            jobs = [job for job in jobs if job.plan_id == last_plan]
        chosen = _meant(view, jobs, rest, last_plan, is_timer="timer" in topics)
    if not chosen:
        return (
            None
            if "timer" in topics or not jobs
            else Proposal(speech=f"{_tell(view, jobs)} {language.say('later.which')}")
        )
    if turn.dry_run:
        return Proposal(handed_over="cancel")
    return Proposal(speech=(await scheduler.async_cancel(view, chosen)).speech)


def _has_second_thoughts(view: HomeView, text: str) -> bool:
    """Tell whether a sentence is nothing but a no."""
    return read_answer(view.language, text) is Answer.NO


def _meant(
    view: HomeView,
    jobs: list[Job],
    words: str,
    last_plan: str | None,
    *,
    is_timer: bool,
) -> list[Job]:
    parts = read_as_written(view, words).parts
    language = view.language
    if any(
        t.has("exception", "contrast", "negation")
        for t in language.tokens(language.words(words))
    ):
        return []
    times = find_times(language, language.pieces(words), (), bare=True)
    if times and not times[0].when.span:
        if (
            span := period(view.hass, reduce(or_, (t.when for t in times)), past=False)
        ) is None:
            return []
        jobs = [
            job
            for job in jobs
            if span.start <= job.time <= span.end + timedelta(minutes=1)
        ]
    if any(part.said.explained or part.fit is Fit.UNKNOWN for part in parts):
        named = {
            d.ref for part in parts if part.fit is not Fit.UNKNOWN for d in part.devices
        }
        return [job for job in jobs if job.entity in named]
    if any(part.said.unread for part in parts) or (
        is_timer and view.caller.device_id and not last_plan
    ):
        return []
    only_one = len({job.plan_id for job in jobs}) == 1
    if only_one or any(part.clause.has("all") for part in parts):
        return jobs
    return [job for job in jobs if job.plan_id == last_plan]


def _tell(view: HomeView, jobs: list[Job]) -> str:
    language = view.language
    if not jobs:
        return language.say("later.none")
    changes = wording.changes(language, timed_actions(view, jobs[:MOST_ENTRIES]))
    more = len(jobs) - MOST_ENTRIES
    rest = f" {language.say('state.and_more', count=more)}" if more > 0 else ""
    return language.say("later.promise", changes=changes) + rest
