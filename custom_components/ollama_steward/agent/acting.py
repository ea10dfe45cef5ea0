"""From a proposal's requests to a plan for the gate, answers, or a question."""

from dataclasses import dataclass, field, replace
from functools import cached_property

from ..gate.gate import Gate
from ..gate.plan import Plan, Source
from ..gate.undo import reverse
from ..gate.wording import names
from ..home.action import Action
from ..home.pacing import paced
from ..home.problem import ProblemError
from ..home.resolve import AmbiguousError, UnclearTimeError, async_resolve
from ..queries.answer import async_answer
from ..queries.conditions import judge_condition
from ..request.evidence import PLAIN, Evidence
from ..request.requests import Control, External, Note, Query, Review
from ..words.evidence import Witness
from . import notes, review
from .memory import Memory, OpenQuestion
from .turn import Proposal, Turn
from .which import ask_which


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

    @cached_property
    def _witness(self) -> Witness:
        proposal = self.proposal
        recent = frozenset(self.memory.recent)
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
        undoes = any(isinstance(r, Review) for r in self.proposal.requests)
        source = Source.UNDO if undoes else self.proposal.source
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
        for position, request in enumerate(proposal.requests):
            try:
                match request:
                    case Control():
                        await self._async_control(request, position)
                    case Note():
                        await self._async_note(request)
                    case Review() if self.gate:
                        await self._async_review(request, self.gate)
                    case External():
                        self._use(request)
            except ProblemError as problem:
                self.problems.append(problem)
        if proposal.source is Source.MODEL and self.actions and not self.problems:
            self._name_what_was_skipped()
        if self._unmet and not self.actions:
            self.remarks.append(self.turn.view.language.say("condition.so_nothing"))
        return self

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
        if control.condition:
            if control.when:
                raise ProblemError("not_that_time")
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
        except UnclearTimeError:
            self.question = self.question or OpenQuestion(
                view.language.say("ask_when"), proposal, position
            )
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
        if source is Source.MODEL:
            return self._witness.evidence(control, action)
        return self._witness.of_a_match(control, action, is_ours=source is Source.WORDS)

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
        return proposal.source is not Source.MODEL or (
            proposal.reading.has(tag)
            and not (proposal.outside_text or proposal.reading.has("negation"))
        )

    async def _async_do(
        self, name: str, question: str, deed: notes.Deed, *, sure: bool
    ) -> None:
        if self.turn.dry_run:
            self.handed_over = name
        elif sure:
            self.remarks.append(await deed())
        else:
            self.question = self.question or OpenQuestion(
                question, self.proposal, on_yes=deed
            )

    async def _async_note(self, request: Note) -> None:
        text, deed = await notes.async_prepare(self.turn.view, request)
        if deed is None:
            self.remarks.append(text)
            return
        sure = self._was_asked_for("note") and request.verb != "forget_all"
        await self._async_do(request.verb.removesuffix("_all"), text, deed, sure=sure)

    async def _async_review(self, request: Review, gate: Gate) -> None:
        view, last_plan = self.turn.view, self.memory.last_plan
        language, jobs = view.language, gate.scheduler.visible(view)
        sure = self._was_asked_for("undo")
        unstarted = [
            job for job in jobs if job.plan_id == last_plan and not job.restores
        ]
        if request.verb == "report":
            self.remarks.append(review.last_report(view, gate.entries()))
        elif request.verb == "undo" and not unstarted:
            actions, remarks = reverse(view, gate.last_change(view.caller))
            self.actions += [
                replace(a, evidence=replace(PLAIN, guarded=not sure)) for a in actions
            ]
            self.remarks += remarks or (
                [] if actions else [language.say("nothing_to_undo")]
            )
        elif request.verb == "list" or not jobs:
            self.remarks.append(review.tell_jobs(view, jobs))
        elif (
            chosen := unstarted
            if request.verb == "undo"
            else review.jobs_meant(view, jobs, request, last_plan)
        ):

            async def cancel() -> str:
                return (await gate.scheduler.async_cancel(view, chosen)).speech

            question = language.say(
                "later.ask_cancel", changes=review.in_words(view, chosen)
            )
            await self._async_do("cancel", question, cancel, sure=sure)
        else:
            self.remarks += [review.tell_jobs(view, jobs), language.say("later.which")]
