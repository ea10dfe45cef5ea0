"""From a proposal's requests to a plan for the gate, answers, or a question."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from homeassistant.util import dt as dt_util

from ..gate.gate import Gate
from ..gate.plan import Plan, Source
from ..gate.schedules import Job
from ..gate.undo import reverse
from ..gate.watcher import async_is_met
from ..gate.wording import names
from ..home.action import Action, Timing
from ..home.pacing import paced
from ..home.problem import ProblemError
from ..home.resolve import AmbiguousError, async_resolve
from ..home.timing import UnclearTimeError
from ..queries.answer import async_answer
from ..queries.conditions import judge_condition
from ..request.evidence import PLAIN, Evidence
from ..request.requests import Control, External, Note, Query, Request, Review, Say
from ..speech.spoken_time import spoken_length
from ..words.evidence import Witness, tells_of
from . import notes, review
from .cause import async_tell_cause
from .memory import Memory, OpenQuestion
from .notebook import owner_of
from .phrasebook import async_get_phrasebook
from .recognition import async_start_timer
from .saying import action_of
from .turn import Proposal, Turn
from .which import ask_which

_MOST_CAUSES = 3


@dataclass
class Acting:
    """One proposal being carried out. Changes to the home only collect here."""

    turn: Turn
    memory: Memory
    proposal: Proposal
    gate: Gate | None = None
    actions: list[Action] = field(default_factory=list)
    remarks: list[str] = field(default_factory=list)
    problems: list[ProblemError] = field(default_factory=list)
    question: OpenQuestion | None = None
    handed_over: str | None = None
    """What a dry run leaves undone."""
    _unmet: bool = False
    _position: int = 0
    _finished: set[int] = field(default_factory=set)
    """The requests that an answer to the question must not run again."""

    @cached_property
    def _witness(self) -> Witness:
        proposal = self.proposal
        recent = frozenset(() if proposal.phrase else self.memory.recent)
        return Witness(
            self.turn.view,
            proposal.reading,
            recent,
            proposal.confidence,
            proposal.outside_text,
        )

    @property
    def plan(self) -> Plan | None:
        """Return the changes. While a question is open, none of them runs."""
        verbs = {r.verb for r in self.proposal.requests if isinstance(r, Review)}
        source = Source.UNDO if "undo" in verbs else self.proposal.source
        ready = self.actions and not self.question
        return (
            Plan(tuple(self.actions), source, self.proposal.reading.text)
            if ready
            else None
        )

    async def async_prepare(self) -> Acting:
        """Go through every request but the queries, which wait for the changes."""
        proposal = self.proposal
        self.problems += proposal.problems
        self.remarks += filter(None, [proposal.speech])
        self.handed_over = proposal.handed_over
        async for position, request in paced(enumerate(proposal.requests)):
            self._position = position
            try:
                await self._async_take(request, position)
            except UnclearTimeError:
                when = self.turn.view.language.say("ask_when")
                self.question = self.question or OpenQuestion(when, proposal, position)
            except ProblemError as problem:
                self.problems.append(problem)
        if self.question and self._finished:
            left = [
                at for at in range(len(proposal.requests)) if at not in self._finished
            ]
            requests = tuple(proposal.requests[at] for at in left)
            self.question = replace(
                self.question,
                proposal=replace(proposal, requests=requests, context=None, speech=""),
                position=sum(at < self.question.position for at in left),
            )
        if proposal.is_a_models and self.actions and not self.problems:
            self._name_what_was_skipped()
        if self._unmet and not self.actions:
            self.remarks.append(self.turn.view.language.say("condition.so_nothing"))
        return self

    async def _async_take(self, request: Request, position: int) -> None:
        match request:
            case Control():
                await self._async_control(request, position)
            case Say():
                await self._async_say(request)
            case Note():
                await self._async_note(request)
            case Review() if self.gate:
                await self._async_review(request, self.gate)
            case External():
                self._use(request)

    async def async_answer_queries(self) -> None:
        """Answer the questions about the home."""
        for request in self.proposal.requests:
            try:
                if isinstance(request, Query):
                    self.remarks.append(await async_answer(self.turn.view, request))
            except ProblemError as problem:
                self.problems.append(problem)

    def speech(self, model: str) -> str:
        """Return all that code says, apart from the gate's report."""
        language, proposal = self.turn.view.language, self.proposal
        sentences = [
            *self.remarks,
            *(problem.spoken(language) for problem in self.problems),
        ]
        if proposal.fault:
            sentences.append(language.say(f"fault.{proposal.fault}", model=model))
        if (self.problems or proposal.fault) and not (
            self.actions or proposal.reading.only_asks
        ):
            sentences.append(language.say("nothing_changed"))
        if proposal.response:
            sentences.append(
                proposal.response.speech.get("plain", {}).get("speech", "")
            )
        if self.question:
            sentences.append(self.question.text)
        return " ".join(dict.fromkeys(filter(None, sentences)))

    def _name_what_was_skipped(self) -> None:
        """Say so if the model carried out only one of two orders."""
        controls = [r for r in self.proposal.requests if isinstance(r, Control)]
        meant = {each for control in controls for each in control.target.entity_ids}
        orders = [part for part in self.proposal.reading.orders if part.acts]
        for part in orders if orders[1:] else ():
            named = [e for c in part.candidates if c.covered for e in c.entities]
            if named and meant.isdisjoint(entity.entity_id for entity in named):
                name = names(self.turn.view.language, named)
                self.problems.append(ProblemError("skipped", name=name))

    async def _async_control(self, control: Control, position: int) -> None:
        view, proposal = self.turn.view, self.proposal
        holds: bool | None = True
        # The condition of what waits is judged when it runs.
        if control.condition and not control.when:
            holds, reason = judge_condition(view, control.condition)
            self.remarks += [] if holds else [reason]
            self._unmet |= holds is False
        if holds is False:
            return
        try:
            actions = await async_resolve(view, control, self.memory.recent)
        except AmbiguousError as error:
            asked = OpenQuestion(
                ask_which(view, error.candidates),
                proposal,
                position,
                tuple(error.candidates),
            )
            self.question = self.question or asked
            return
        async for action in paced(actions):
            evidence = self._evidence(control, action)
            self.actions.append(
                replace(
                    action,
                    evidence=evidence if holds else replace(evidence, guarded=True),
                )
            )

    def _evidence(self, control: Control, action: Action) -> Evidence:
        source = self.proposal.source
        if source is Source.OWNER_SENTENCE:
            return PLAIN
        if self.proposal.is_a_models:
            evidence, phrase = (
                self._witness.evidence(control, action),
                self.proposal.phrase,
            )
            return replace(
                evidence,
                timed=tells_of(self.proposal.reading, control.when),
                # What asked at its first hearing asks at every other.
                guarded=evidence.guarded or bool(phrase and phrase.doubted),
            )
        return self._witness.of_a_match(control, action, is_ours=source is Source.WORDS)

    async def _async_say(self, say: Say) -> None:
        proposal, action = self.proposal, action_of(self.turn.view, say)
        evidence = (
            self._witness.of_a_text(say, action) if proposal.is_a_models else PLAIN
        )
        view, seconds = self.turn.view, action.timing.after
        if (
            say.verb == "timer"
            and seconds
            and evidence.named
            and not (evidence.guarded or self.turn.dry_run)
            and await async_start_timer(view, seconds, say.text)
        ):
            self._finished.add(self._position)
            length = spoken_length(view.language, seconds)
            self.remarks.append(view.language.say("tell.timer_set", length=length))
        else:
            self.actions.append(replace(action, evidence=evidence))

    def _use(self, request: External) -> None:
        view = self.turn.view
        tool = next(tool for tool in self.proposal.tools if tool.key == request.key)
        action = tool.action(request.arguments, view.language)
        evidence = self._witness.of_a_tool(
            tool.title, list(map(str, request.arguments.values()))
        )
        self.actions.append(replace(action, evidence=evidence))

    def _was_asked_for(self, tag: str) -> bool:
        """Tell whether a match, or a word of the sentence, stands behind a request."""
        proposal = self.proposal
        return not proposal.is_a_models or (
            proposal.reading.has(tag)
            and not (proposal.outside_text or proposal.reading.has("negation"))
        )

    async def _async_do(
        self, name: str, question: str, deed: notes.Deed, *, sure: bool
    ) -> None:
        if self.turn.dry_run:
            self.handed_over = name
        elif sure:
            self._finished.add(self._position)
            self.remarks.append(await deed())
        elif not self.question:
            self._finished.add(self._position)
            self.question = OpenQuestion(question, self.proposal, on_yes=deed)

    async def _async_note(self, request: Note) -> None:
        if request.verb == "unlearn":
            view = self.turn.view

            async def unlearn() -> str:
                book, owner = (
                    await async_get_phrasebook(view.hass),
                    owner_of(view.caller),
                )
                book.remove(lambda phrase: phrase.owner == owner)
                return view.language.say("learned.forgotten")

            await self._async_do("forget", "", unlearn, sure=True)
            return
        text, deed = await notes.async_prepare(self.turn.view, request)
        if deed is None:
            self.remarks.append(text)
            return
        sure = self._was_asked_for("note") and request.verb != "forget_all"
        await self._async_do(request.verb.removesuffix("_all"), text, deed, sure=sure)

    async def _async_review(self, request: Review, gate: Gate) -> None:
        view, last_plan = self.turn.view, self.memory.last_plan
        language, jobs = view.language, gate.scheduler.visible(view)
        unstarted = [j for j in jobs if j.plan_id == last_plan and not j.restores]
        if request.verb == "report":
            self.remarks.append(review.last_report(view, gate.entries()))
        elif request.verb == "cause":
            if not (entities := view.lookup((request.entity_ids or ())[:_MOST_CAUSES])):
                raise ProblemError("no_device")
            self.remarks += [
                await async_tell_cause(view, gate.journal, e) for e in entities
            ]
        elif request.verb == "routine":
            await self._async_routine(
                review.routine(view, gate.scheduler.routines(), request.words)
            )
        elif request.verb == "undo" and not unstarted:
            actions, remarks = reverse(view, gate.last_change(view.caller))
            evidence = replace(PLAIN, guarded=not self._was_asked_for("undo"))
            self.actions += [replace(action, evidence=evidence) for action in actions]
            self.remarks += remarks or (
                [] if actions else [language.say("nothing_to_undo")]
            )
        elif request.verb == "undo":
            await self._async_change_jobs("cancel", unstarted, gate)
        elif (
            chosen := review.jobs_meant(view, jobs, request, last_plan)
        ) and request.verb != "list":
            await self._async_change_jobs(request.verb, chosen, gate)
        else:
            self.remarks.append(
                review.tell_jobs(view, chosen if request.verb == "list" else jobs)
            )
            self.remarks += (
                [language.say("later.which")] if jobs and request.verb != "list" else []
            )

    async def _async_change_jobs(self, verb: str, jobs: list[Job], gate: Gate) -> None:
        view = self.turn.view
        # An administrator hears of everyone's, and means their own if they have any.
        own = [j for j in jobs if j.user_id in {None, view.caller.context.user_id}]
        jobs = own or jobs
        changes, verb = review.in_words(view, jobs), verb.removesuffix("_all")

        async def deed() -> str:
            if verb == "cancel":
                return (await gate.scheduler.async_cancel(view, jobs)).speech
            stored = await gate.scheduler.async_pause(jobs, paused=verb == "pause")
            told = view.language.say(
                "rule.paused" if verb == "pause" else "later.promise", changes=changes
            )
            return told if stored else f"{told} {view.language.say('later.may_return')}"

        # Rules took some trouble to make, so one word does not erase several.
        rules = {job.plan_id for job in jobs if job.key[1].repeats}
        is_much = verb == "cancel" and rules and len({job.plan_id for job in jobs}) > 1
        sure = (
            bool(own)
            and not is_much
            and (any(map(self._was_asked_for, ("undo", "rule", "remind", "timer"))))
        )
        key = "later.ask_cancel" if verb == "cancel" else f"rule.ask_{verb}"
        await self._async_do(
            verb, view.language.say(key, changes=changes), deed, sure=sure
        )

    async def _async_routine(self, jobs: list[Job]) -> None:
        view = self.turn.view
        for job in jobs:
            rule, action = job.key[1], job.find(view)
            if action is None:
                self.problems.append(ProblemError("unknown_device", name=job.name))
            elif await async_is_met(view.hass, rule):
                lasts = rule.lasts_from(view.hass, dt_util.now()) or job.lasts
                timing = Timing(after=rule.at.get("delay", 0), lasts=lasts)
                self.actions.append(replace(action, timing=timing, evidence=PLAIN))
            else:
                self._unmet = True
