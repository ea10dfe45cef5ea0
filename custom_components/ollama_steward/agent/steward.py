"""One agent: takes a turn from the sentence to the spoken result."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, replace
from typing import Any
import unicodedata

from homeassistant.components.conversation import (
    ChatLog,
    ConversationInput,
    ConversationResult,
)
from homeassistant.core import Context, HomeAssistant
from homeassistant.helpers.entity import Entity

from ..gate.gate import Gate, Records
from ..gate.plan import WORKED, Plan, Report, Source
from ..gate.policy import Policy
from ..home.index import HomeIndex
from ..home.problem import ProblemError
from ..home.view import Caller, HomeView
from ..model.errors import Fault
from ..model.messages import Call
from ..model.server import Server
from ..queries.answer import HOLD_OUTSIDE_TEXT
from ..queries.states import tell_states
from ..request.requests import Note, Query, Review, Say
from ..speech.answers import Answer, read_answer
from ..words.codes import may_hold_code
from ..words.parts import Role
from ..words.reading import Reading
from .acting import Acting
from .explanation import explanation
from .interpreter import Interpreter
from .learning import lesson
from .memory import Memories, Memory, OpenQuestion
from .offered_api import offer_api
from .phrasebook import Phrase, async_get_phrasebook
from .prompt import SENTENCE_LIMIT
from .reply import result_of, speaks_for_itself
from .review import routine
from .settings import Settings
from .transcript import Transcript
from .turn import Proposal, Turn, Usage
from .turn_log import note_turn
from .which import async_answered

# A satellite that hears itself would otherwise ask for ever.
_MOST_REPEATED_QUESTIONS = 2


@dataclass(frozen=True)
class ServerData:
    """What the agents of one server share."""

    server: Server
    index: HomeIndex
    records: Records
    on_refused_key: Callable[[], None]


class Steward:
    """The agent behind one conversation entity."""

    def __init__(
        self, entity: Entity, shared: ServerData, data: Callable[[], Mapping[str, Any]]
    ) -> None:
        self._hass: HomeAssistant = entity.hass
        self._entity = entity
        self._shared = shared
        self._settings = Settings.from_data(data())
        self._interpreter = Interpreter(shared.server, self._settings)
        self._memories = Memories()
        self.gate = Gate(
            entity, lambda: Policy.from_data(data()), shared.records, self._async_view
        )
        offer_api(entity, self.gate, self._async_view)

    async def async_warm(self, language: str) -> None:
        """Get the model ready. Raises ModelError."""
        await self._interpreter.async_warm(
            await self._async_view(Caller(Context(), "", language))
        )

    async def async_take_turn(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> tuple[ConversationResult, Usage]:
        """Answer one utterance."""
        started = self._hass.loop.time()
        turn = await self._async_turn(user_input, chat_log)
        view = turn.view
        memory = self._memories.of(view.caller, self._hass.loop.time())
        memory.own_turns.append(turn.transcript.sentence)
        if report := await self.gate.async_answer(view, _bounded(user_input.text)):
            memory.take_question(view.caller)
            memory.questions_in_a_row.clear()
            acting, taught = Acting(turn, memory, Proposal()), memory.phrase
        else:
            proposal = await self._async_hear(
                turn, memory, was_hidden=bool(user_input.text.strip())
            )
            acting = await Acting(turn, memory, proposal, self.gate).async_prepare()
            taught = lesson(view, proposal, acting.actions, self._interpreter.digest)
            report = await self._async_submit(acting)
        await self._async_say(acting, report)
        if acting.actions and not (acting.question or (report and report.asks)):
            await self._async_answer_the_rest(acting)
        _remember(acting, report)
        if self._settings.fast_path:
            await _async_learn(acting, report, taught)
        seconds = round(self._hass.loop.time() - started, 3)
        if report:
            self.gate.journal.note_seconds(view.caller, seconds)
        else:
            note_turn(self._entity.entity_id, acting, seconds)
        return result_of(acting, report), turn.usage

    async def async_explain(self, user_input: ConversationInput) -> dict[str, Any]:
        """Return what a sentence would lead to, changing nothing."""
        chat_log = ChatLog(self._hass, f"explain-{user_input.context.id}")
        turn = replace(await self._async_turn(user_input, chat_log), dry_run=True)
        proposal = await self._async_hear(turn, Memory(), was_hidden=False)
        acting = await Acting(turn, Memory(), proposal, self.gate).async_prepare()
        await acting.async_answer_queries()
        plan = acting.plan
        verdict = await self.gate.async_judge(turn.view, plan) if plan else None
        return explanation(acting, verdict, acting.speech(self._settings.model))

    async def _async_view(self, caller: Caller) -> HomeView:
        return await HomeView.async_open(self._hass, self._shared.index, caller)

    async def _async_turn(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> Turn:
        """Open a turn. Its input and its log hold no PIN."""
        transcript = Transcript(chat_log, self._entity.entity_id)
        caller = Caller(
            user_input.context,
            chat_log.conversation_id,
            user_input.language,
            user_input.device_id,
            user_input.satellite_id,
            transcript.turn_number,
        )
        view, gate = await self._async_view(caller), self.gate
        text = _bounded(user_input.text)
        # Whatever answers a request for a PIN may be the PIN, however it was heard.
        if (gate.awaits_digits(caller) and not view.language.has_file) or may_hold_code(
            view.language,
            text,
            has_secret=gate.has_pin,
            has_keypad=any(
                view.state(p).attributes.get("code_format")
                for p in view.catalogue.by_sort.get("alarm_control_panel", ())
            ),
            just_asked=gate.asked_for_pin_lately,
        ):
            text = ""
        if text != user_input.text:
            transcript.replace_sentence(text or view.language.say("hidden_pin"))
        return Turn(replace(user_input, text=text), view, transcript)

    async def _async_hear(
        self, turn: Turn, memory: Memory, *, was_hidden: bool
    ) -> Proposal:
        """Take a sentence as the answer to an open question, or as a request."""
        view, text = turn.view, turn.user_input.text
        language, was_asked = view.language, memory.asked is not None
        question, answer = (
            memory.take_question(view.caller),
            read_answer(language, text),
        )
        if was_hidden and not text:
            return Proposal(speech=language.say("stray_pin"))
        if len(text) > SENTENCE_LIMIT:
            return Proposal(problems=(ProblemError("too_long", limit=SENTENCE_LIMIT),))
        if not language.words(text):
            return Proposal(problems=(ProblemError("empty"),))
        if question and answer is Answer.YES:
            return await _async_agreed(view, question)
        if was_asked and (
            answer is Answer.NO or (answer is Answer.YES and not question)
        ):
            return Proposal(
                speech=language.say("cancelled" if answer is Answer.NO else "expired")
            )
        if question and (proposal := await async_answered(view, question, text)):
            return proposal
        if routine(view, self.gate.scheduler.routines(), text):
            return Proposal(
                (Review("routine", words=text),), Source.ROUTINE, Reading(text)
            )
        just_planned = view.caller.turn == memory.planned_on_turn + 1
        waiting = (
            self.gate.scheduler.visible(view)
            if just_planned and answer is Answer.NO
            else ()
        )
        if any(job.plan_id == memory.last_plan and not job.restores for job in waiting):
            return Proposal((Review("undo"),))
        proposal = await self._interpreter.async_interpret(turn, memory)
        if proposal.fault is Fault.UNAUTHORIZED:
            self._shared.on_refused_key()
        return proposal

    async def _async_submit(self, acting: Acting) -> Report | None:
        """Put the changes to the gate, and then answer the questions."""
        turn, memory, report = acting.turn, acting.memory, None
        if plan := acting.plan:
            report = await self.gate.async_submit(turn.view, plan)
            if (
                memory.questions_in_a_row.count(report.speech)
                >= _MOST_REPEATED_QUESTIONS
            ):
                report = self.gate.withdraw(turn.view)
            calls = [c for c in acting.proposal.calls if c.tool != "read"] or _calls(
                plan
            )
            await turn.transcript.async_record(
                [(call, report.speech, False) for call in calls]
            )
            if report.refusals and all(
                each.reason == "question" for each in report.refusals
            ):
                # The model tried to act on a question, so code answers it.
                entities = acting.proposal.reading.entities or [
                    r.action.entity for r in report.refusals
                ]
                acting.remarks.append(
                    tell_states(turn.view, turn.view.visible(entities[:500]))
                )
                report = report if report.outcomes or report.waits else None
        asks = report and report.asks
        memory.questions_in_a_row = (
            [*memory.questions_in_a_row, report.speech] if report and asks else []
        )
        if not (asks or acting.question):
            await acting.async_answer_queries()
        return report

    async def _async_answer_the_rest(self, acting: Acting) -> None:
        """Answer the question in "lamp on, and why is the sky blue?"."""
        turn, proposal = acting.turn, acting.proposal
        reading = proposal.reading
        asked = [token for p in reading.in_role(Role.QUESTION) for token in p.meant]
        if not asked or any(isinstance(r, Query | Say) for r in proposal.requests):
            return
        text = reading.words_of(asked) + "?"
        turn = replace(turn, user_input=replace(turn.user_input, text=text))
        rest = await self._interpreter.async_interpret(turn, Memory())
        queries = tuple(each for each in rest.requests if isinstance(each, Query))
        rest = replace(rest, requests=queries)
        answer = await Acting(turn, Memory(), rest).async_prepare()
        await answer.async_answer_queries()
        await turn.transcript.async_say(answer.speech(self._settings.model))

    async def _async_say(self, acting: Acting, report: Report | None) -> None:
        turn = acting.turn
        if (
            report
            and self._settings.silent_success
            and acting.actions
            and speaks_for_itself(acting, report)
        ):
            return
        outcomes = report.outcomes if report else ()
        responses = [
            await self._interpreter.async_tell_response(
                turn, outcome, report.plan.sentence
            )
            for outcome in outcomes
            if outcome.response and report and report.plan
        ]
        # A script that answers needs no "Started it" before its answer.
        answers = responses and all(o.response and o.action.responder for o in outcomes)
        told = [report.speech] if report and (report.refusals or not answers) else []
        sentences = [" ".join([*told, *responses]), acting.speech(self._settings.model)]
        # A question comes last.
        order = reversed(sentences) if report and report.asks else sentences
        await turn.transcript.async_say(
            turn.view.language.tidy(" ".join(filter(None, order)))
        )


async def _async_agreed(view: HomeView, question: OpenQuestion) -> Proposal:
    """Do what a yes was asked for. The rest of its sentence has waited for that."""
    if question.on_yes is None:
        return Proposal(speech=view.language.say("unanswered"))
    return replace(question.proposal, speech=await question.on_yes())


def _bounded(text: str) -> str:
    """Cut a sentence just past its limit. One sign can stand for eighteen letters."""
    text = text[: SENTENCE_LIMIT + 1].encode(errors="ignore").decode()
    spelled_out = unicodedata.normalize("NFKC", text)
    return (
        spelled_out[: SENTENCE_LIMIT + 1] if len(spelled_out) > SENTENCE_LIMIT else text
    )


def _remember(acting: Acting, report: Report | None) -> None:
    memory, caller, reading = (
        acting.memory,
        acting.turn.view.caller,
        acting.proposal.reading,
    )
    asked = [
        e
        for r in acting.proposal.requests
        if isinstance(r, Query)
        for e in r.entity_ids
    ]
    changed = [
        a.entity.entity_id
        for a in acting.actions
        or (o.action for o in (report.outcomes if report else ()))
    ]
    named = [entity.entity_id for entity in reading.entities]
    memory.recent = list(dict.fromkeys(changed or asked or named)) or memory.recent
    spoken = [p for p in reading.orders if p.acts] or reading.in_role(Role.QUESTION)
    memory.last_part = spoken[-1] if spoken else memory.last_part
    memory.question = acting.question
    memory.holds_outside_text |= (
        acting.proposal.outside_text
        or any(
            each.partition(".")[0] in HOLD_OUTSIDE_TEXT for each in (*asked, *changed)
        )
        or any(isinstance(r, Note) for r in acting.proposal.requests)
        or any(outcome.response for outcome in (report.outcomes if report else ()))
    )
    if acting.question or (report and report.asks):
        memory.asked = caller.identity, caller.turn, acting.turn.view.hass.loop.time()
    if report and report.plan:
        memory.last_plan, memory.planned_on_turn = report.plan.id, caller.turn


async def _async_learn(
    acting: Acting, report: Report | None, taught: Phrase | None
) -> None:
    """Keep a phrase once it has run, and drop the last one if it is taken back."""
    memory, proposal, view = acting.memory, acting.proposal, acting.turn.view
    book, last = await async_get_phrasebook(view.hass), memory.phrase
    said = view.language.tokens(acting.turn.user_input.text)
    # To unlearn too readily costs one call of the model.
    is_corrected = any(t.has("no", "negation", "retraction", "overshot") for t in said)
    is_corrected &= proposal.phrase is not last
    is_undone = any(
        isinstance(r, Review) and r.verb in {"undo", "cancel"}
        for r in proposal.requests
    )
    if wrong := memory.planned_by if is_undone else last if is_corrected else None:
        book.remove(lambda phrase: phrase.id == wrong.id)
        taught = None if taught is wrong else taught
    memory.phrase = proposal.phrase or taught
    if report and report.plan:
        memory.planned_by = memory.phrase
    has_run = (
        report.plan
        and not report.refusals
        and all(o.status in WORKED for o in report.outcomes)
        if report
        else proposal.dead_end or not (acting.question or acting.problems)
    )
    if taught and has_run and taught not in book.find(taught.key):
        book.add(taught)


def _calls(plan: Plan) -> list[Call]:
    """Return a plan as calls of `control`, for the log and for later turns."""
    names: dict[tuple[str, Any], list[str]] = {}
    for action in plan.actions:
        names.setdefault((action.verb.name, action.value), []).append(
            action.entity.name
        )
    return [
        Call(
            "control",
            {"action": verb, "device": ", ".join(each[:8])}
            | ({} if value is None else {"value": value}),
        )
        for (verb, value), each in names.items()
    ]
