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

from ..facts.states import tell_states
from ..gate.consent import ANSWER_SECONDS
from ..gate.gate import Gate, Records
from ..gate.plan import Plan, Report
from ..gate.policy import Policy
from ..home.index import HomeIndex
from ..home.mending import async_read_request
from ..home.problem import ProblemError
from ..home.prompted import async_read_prompted
from ..home.reading import Before
from ..home.request import Request
from ..home.view import Caller, HomeView
from ..language.answers import Answer, read_answer
from ..language.clause import Mood
from ..language.language import FALLBACK, Language, base_code
from ..model.errors import Fault
from ..model.messages import Call
from ..model.server import Server
from ..tools.control import CONTROL
from . import hindsight
from .agenda import async_schedule_request
from .explanation import explanation
from .memory import Memories, Memory
from .notes import async_notes_request, is_a_note
from .offered_api import offer_api
from .planner import Planner
from .privacy import gives_a_code, may_hold_code, may_hold_pin
from .prompt import SENTENCE_LIMIT
from .reply import proposal_speech, result_of, speaks_for_itself
from .settings import Settings
from .transcript import Transcript
from .turn import Proposal, Turn

# A satellite that hears itself would otherwise ask for ever.
_MOST_REPEATED_QUESTIONS = 2


@dataclass(frozen=True)
class Shared:
    """What the agents of one server share."""

    server: Server
    index: HomeIndex
    languages: Mapping[str, Language]
    records: Records
    on_refused_key: Callable[[], None]

    def language(self, tag: str) -> Language:
        """Return the word lists for a language tag, or the English ones."""
        return self.languages.get(base_code(tag), self.languages[FALLBACK])


class Steward:
    """The agent behind one conversation entity."""

    def __init__(
        self, entity: Entity, shared: Shared, data: Callable[[], Mapping[str, Any]]
    ) -> None:
        self._hass: HomeAssistant = entity.hass
        self._entity = entity
        self._shared = shared
        self._settings = Settings.from_data(data())
        self._planner = Planner(shared.server, self._settings)
        self._memories = Memories()
        self.gate = Gate(
            entity, lambda: Policy.from_data(data()), shared.records, self._async_view
        )
        offer_api(entity, self.gate, self._async_view)

    async def async_warm(self, language: str) -> None:
        """Get the model ready. Raises ModelError."""
        await self._planner.async_warm(
            await self._async_view(Caller(Context(), "", language))
        )

    async def async_take_turn(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> ConversationResult:
        """Answer one utterance."""
        heard = user_input.text
        turn = await self._async_turn(user_input, chat_log)
        view, caller = turn.view, turn.view.caller
        memory = self._memories.of(caller, self._hass.loop.time())
        was_asked = memory.asked_on_turn is not None
        choice = memory.choice if memory.asked_on_turn == caller.turn - 1 else None
        who, when = memory.asked
        answers = (
            memory.asked_on_turn == caller.turn - 1
            and who == caller.identity
            and self._hass.loop.time() <= when + ANSWER_SECONDS
        )
        on_yes = memory.on_yes if answers else None
        memory.choice = memory.asked_on_turn = memory.on_yes = None
        turn.transcript.own_turns = self._memories.turns_open_to(caller)

        if report := await self.gate.async_answer(view, _bounded(heard)):
            memory.questions_in_a_row.clear()
            return await self._async_finish(turn, memory, Proposal(), report)
        text = turn.user_input.text
        answer = read_answer(view.language, text)
        if heard and not text:
            return await self._async_finish(
                turn, memory, Proposal(speech=view.language.say("stray_pin"))
            )
        if on_yes and answer is Answer.YES:
            return await self._async_finish(
                turn, memory, Proposal(speech=await on_yes())
            )
        if was_asked and (answer is Answer.NO or (answer is Answer.YES and not choice)):
            speech = view.language.say(
                "cancelled" if answer is Answer.NO else "expired"
            )
            return await self._async_finish(turn, memory, Proposal(speech=speech))
        if choice and (choice := choice.answered(view, text)):
            if choice.candidates:
                return await self._async_finish(turn, memory, Proposal(choice=choice))
            request = await async_read_request(
                view,
                choice.sentence,
                Before(view.lookup(memory.recent), memory.last_said, choice.chosen),
            )
            proposal = await self._planner.async_propose(turn, request, as_spoken=False)
            if proposal.choice:
                proposal = replace(
                    proposal, choice=replace(proposal.choice, chosen=choice.chosen)
                )
        else:
            request, proposal = await self._async_propose(turn, memory)
        return await self._async_act(turn, memory, request, proposal)

    async def async_explain(self, user_input: ConversationInput) -> dict[str, Any]:
        """Return what a sentence would lead to, changing nothing."""
        chat_log = ChatLog(self._hass, f"explain-{user_input.context.id}")
        turn = replace(await self._async_turn(user_input, chat_log), dry_run=True)
        request, proposal = await self._async_propose(turn, Memory())
        said = proposal_speech(
            turn.view, proposal, self._settings.model, asking=request.only_asks
        )
        plan = proposal.plan
        verdict = await self.gate.async_judge(turn.view, plan) if plan else None
        return explanation(turn, proposal, verdict, said)

    async def _async_view(self, caller: Caller) -> HomeView:
        language = self._shared.language(caller.language)
        return await HomeView.async_open(
            self._hass, self._shared.index, language, caller
        )

    async def _async_turn(
        self, user_input: ConversationInput, chat_log: ChatLog
    ) -> Turn:
        """Open a turn. Its input and its log hold no PIN."""
        transcript = Transcript(chat_log, self._entity.entity_id)
        language = self._shared.language(user_input.language)
        text = _bounded(user_input.text)
        expected = self.gate.asked_for_pin_lately
        caller = Caller(
            user_input.context,
            chat_log.conversation_id,
            user_input.language,
            user_input.device_id,
            user_input.satellite_id,
            transcript.turn_number,
        )
        view = await self._async_view(caller)
        if (
            may_hold_code(view, text, just_asked=expected)
            or (self.gate.has_pin and may_hold_pin(language, text, just_asked=expected))
            or (gives_a_code(language, text) and not is_a_note(language, text))
        ):
            text = ""
        if not view.understood and self.gate.awaits_digits(caller):
            # Its number words are unknown, so any answer may be the PIN.
            text = ""
        if text != user_input.text:
            transcript.replace_sentence(text or language.say("hidden_pin"))
        return Turn(replace(user_input, text=text), view, transcript)

    async def _async_propose(
        self, turn: Turn, memory: Memory
    ) -> tuple[Request, Proposal]:
        view, text = turn.view, turn.user_input.text
        unread = Request(text, ())
        if len(text) > SENTENCE_LIMIT:
            return unread, Proposal(
                problems=(ProblemError("too_long", limit=SENTENCE_LIMIT),)
            )
        if not view.language.words(text):
            return unread, Proposal(problems=(ProblemError("empty"),))
        if proposal := await async_notes_request(turn) or await async_schedule_request(
            turn, self.gate.scheduler, memory
        ):
            return unread, proposal
        if hindsight.is_only(view, text, "undo"):
            return unread, hindsight.propose_undo(
                view, text, self.gate.last_change(view.caller)
            )
        if hindsight.is_only(view, text, "recall"):
            entries = self._shared.records.journal.newest_first(
                {self._entity.entity_id}
            )
            return unread, hindsight.recall(view, entries)
        if extra := turn.user_input.extra_system_prompt:
            request = await async_read_prompted(view, text, extra)
        else:
            request = await async_read_request(
                view, text, Before(view.lookup(memory.recent), memory.last_said)
            )
        return request, await self._planner.async_propose(turn, request)

    async def _async_act(
        self, turn: Turn, memory: Memory, request: Request, proposal: Proposal
    ) -> ConversationResult:
        view = turn.view
        memory.recent = [device.entity_id for device in request.named] or memory.recent
        if not proposal.choice:
            spoken = request.orders or request.in_mood(Mood.QUESTION)
            memory.last_said = spoken[-1].said if spoken else None
        if proposal.fault is Fault.UNAUTHORIZED:
            self._shared.on_refused_key()
        if proposal.plan is None:
            memory.questions_in_a_row.clear()
            return await self._async_finish(
                turn, memory, proposal, asking=request.only_asks
            )

        report = await self.gate.async_submit(view, proposal.plan)
        if memory.questions_in_a_row.count(report.speech) >= _MOST_REPEATED_QUESTIONS:
            report = self.gate.withdraw(view)
        memory.questions_in_a_row = (
            [*memory.questions_in_a_row, report.speech] if report.asks else []
        )
        await turn.transcript.async_record(
            [(call, report.speech, False) for call in _calls(proposal.plan)]
        )
        if (
            report.refusals
            and all(refusal.reason == "question" for refusal in report.refusals)
            and request.only_asks
        ):
            # The model tried to act on a question, so code answers it.
            devices = request.named or view.visible(
                r.action.device for r in report.refusals
            )
            return await self._async_finish(
                turn, memory, Proposal(speech=tell_states(view, devices))
            )

        quiet = self._settings.silent_success and not request.in_mood(Mood.QUESTION)
        if not (quiet and speaks_for_itself(view, proposal, report)):
            await self._async_say(turn, proposal, report)
        if (
            not report.asks
            and (questions := request.in_mood(Mood.QUESTION))
            and request.orders
        ):
            # "...and who is home?" is answered once the change has been made.
            text = " ".join(f"{part.clause.text}?" for part in questions)
            rest = await self._planner.async_propose(
                turn, Request(text, tuple(questions)), as_spoken=False
            )
            await turn.transcript.async_say(
                proposal_speech(view, rest, self._settings.model, asking=True)
            )
        return _remember(turn, memory, proposal, report)

    async def _async_finish(
        self,
        turn: Turn,
        memory: Memory,
        proposal: Proposal,
        report: Report | None = None,
        *,
        asking: bool = False,
    ) -> ConversationResult:
        await self._async_say(turn, proposal, report, asking=asking)
        return _remember(turn, memory, proposal, report)

    async def _async_say(
        self,
        turn: Turn,
        proposal: Proposal,
        report: Report | None,
        *,
        asking: bool = False,
    ) -> None:
        responses = [
            await self._planner.async_tell_response(
                turn, outcome, report.plan.request.text
            )
            for outcome in (report.outcomes if report else ())
            if outcome.response and report and report.plan
        ]
        # A script that answers needs no "Started it" before its answer.
        answered = (
            report
            and responses
            and len(responses) == len(report.outcomes)
            and not report.refusals
            and all(outcome.action.responder for outcome in report.outcomes)
        )
        sentences = [
            " ".join(
                [*([report.speech] if report and not answered else []), *responses]
            ),
            proposal_speech(turn.view, proposal, self._settings.model, asking=asking),
        ]
        # A question comes last.
        order = reversed(sentences) if report and report.asks else sentences
        await turn.transcript.async_say(
            turn.view.language.tidy(" ".join(filter(None, order)))
        )


def _bounded(text: str) -> str:
    """Cut a sentence just past its limit. One sign can stand for eighteen letters."""
    text = text[: SENTENCE_LIMIT + 1].encode(errors="ignore").decode()
    spelled_out = unicodedata.normalize("NFKC", text)
    return (
        spelled_out[: SENTENCE_LIMIT + 1] if len(spelled_out) > SENTENCE_LIMIT else text
    )


def _remember(
    turn: Turn, memory: Memory, proposal: Proposal, report: Report | None
) -> ConversationResult:
    memory.choice, memory.on_yes = proposal.choice, proposal.on_yes
    if proposal.choice or proposal.on_yes or (report and report.asks):
        memory.asked_on_turn = turn.view.caller.turn
        memory.asked = turn.view.caller.identity, turn.view.hass.loop.time()
    if report and report.plan:
        memory.last_plan = report.plan.id
        memory.planned_on_turn = turn.view.caller.turn
    if report and report.outcomes:
        memory.recent = list(
            dict.fromkeys(o.action.device.entity_id for o in report.outcomes)
        )
    return result_of(turn, proposal, report)


def _calls(plan: Plan) -> list[Call]:
    """Return a plan as calls of `control`, for the log and for later turns."""
    devices: dict[tuple[str, Any], list[str]] = {}
    for action in plan.actions:
        devices.setdefault((action.verb.name, action.value), []).append(
            action.device.name
        )
    return [
        Call(
            CONTROL.name,
            {"action": verb, "device": ", ".join(names)}
            | ({} if value is None else {"value": value}),
        )
        for (verb, value), names in devices.items()
    ]
