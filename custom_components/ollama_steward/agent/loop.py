"""The bounded exchange with the model. It reads and collects; it changes nothing."""

from collections.abc import AsyncIterator, Sequence
from contextlib import aclosing, suppress
from dataclasses import replace
import logging

from ..gate.outside import async_read_outside
from ..gate.plan import Source
from ..home.kinds import verbs_of
from ..home.problem import ProblemError
from ..home.resolve import AmbiguousError, async_resolve
from ..home.timing import UnclearTimeError
from ..model.errors import Fault, ModelError
from ..model.messages import Call, Message, Offer, Reply
from ..queries.answer import HOLD_OUTSIDE_TEXT, async_answer
from ..queries.states import tell_states
from ..request.requests import Control, External, Note, Query, Request
from ..speech.text import one_line
from ..tools.tool import ToolContext
from ..tools.toolbox import TOOLS, async_request
from ..words.reading import Reading, async_read
from .entity_ids import without_ids
from .examples import REFUSAL
from .notes import async_recite
from .odds import confidence, second_offer
from .offers import Offers
from .open_offers import MOST_CALLS
from .profile import Profile
from .prose import Voice, is_out_of_place, sentences_of, tells_of_the_home, voice_for
from .turn import DeadEnd, Proposal, Turn

_LOGGER = logging.getLogger(__name__)

MOST_ROUNDS = 4
_LONGEST_RESULT = 1500
_ANSWER_NOW = "Answer the user now, in one sentence."
_CALL_IT = "(Words change nothing. If this is an order, reply with a call of control.)"
# The user said the value or the time, so the model could only invent another.
_FINAL = frozenset(
    {
        "out_of_range",
        "bad_option",
        "needs_range",
        "not_on_list",
        "no_media",
        "not_that_time",
    }
)
_GUARDED = frozenset({"lock", "alarm_control_panel", "cover", "binary_sensor"})


class ToolLoop:
    """One turn's exchange with the model."""

    def __init__(
        self,
        turn: Turn,
        context: ToolContext,
        offers: Offers,
        profile: Profile,
        earlier: tuple[Sequence[Message], Sequence[Message]],
    ) -> None:
        """`earlier` is the prefix and the history."""
        self._turn, self._context, self._offers = turn, context, offers
        self._profile, self._earlier = profile, earlier
        self._reading = offers.reading
        self._voice = voice_for(offers.reading, context.view.language)
        self._messages: list[Message] = []
        self._tried: list[Call] = []
        self._problems: list[ProblemError] = []
        self._failed: set[str] = set()
        self._facts: list[str] = []
        self._errors: list[str] = []
        self._read_outside_text = self._was_pressed = False

    async def async_run(self, opening: Message, offer: Offer) -> Proposal:
        """Go on until there are requests, an answer, or no more rounds."""
        self._messages.append(opening)
        nudged = False
        reply = Reply()
        for rounds_left in reversed(range(MOST_ROUNDS)):
            if (self._tried and self._profile.tight) or (
                self._facts and not rounds_left
            ):
                offer = Offer()
            offer = replace(
                offer,
                wants_text=self._voice is not Voice.NONE or not self._profile.tight,
            )
            reply = await self._async_ask(offer)
            if reply.first_words and not (self._tried or self._turn.transcript.speech):
                reply = await self._async_by_odds(offer, reply)
            calls = [c for i, c in enumerate(reply.calls) if c not in reply.calls[:i]]
            if len(calls) > MOST_CALLS:
                return Proposal(problems=(ProblemError("too_many", limit=MOST_CALLS),))
            if calls and all(call in self._tried for call in calls):
                break
            if calls:
                if proposal := await self._async_use(calls, reply):
                    return proposal
                continue
            if nudged or self._tried or not self._should_try_again(reply):
                break
            nudged = True
            # Shown its own "I have done it", a model says so again.
            self._hint(_CALL_IT if self._reading.orders else _ANSWER_NOW)
        return await self._async_give_up(reply)

    async def _async_give_up(self, reply: Reply) -> Proposal:
        """End a turn in which no call came to anything."""
        # A model may repeat an error that was written for it alone.
        repeats = any(
            s.strip() in e for s in sentences_of(reply.text) for e in self._errors
        )
        prose = "" if reply.calls or repeats else reply.text
        proposal = await self._async_without_requests(prose)
        if proposal.requests or self._tried or not reply.first_words:
            return proposal
        # Any other prose may be an answer, and answers are not kept.
        spoken = proposal.speech or self._turn.transcript.speech
        if spoken.endswith(REFUSAL) and not sentences_of(prose)[1:]:
            return self._dead_end(proposal, DeadEnd(spoken))
        gave_up = proposal.gave_up and not self._reading.only_asks
        return self._dead_end(proposal, DeadEnd()) if gave_up else proposal

    def _dead_end(self, proposal: Proposal, end: DeadEnd) -> Proposal:
        """Mark a miss as one to keep. A large model's prompt holds the moment."""
        if not self._profile.tight:
            return proposal
        return replace(proposal, dead_end=end, context=self._context)

    async def _async_by_odds(self, offer: Offer, reply: Reply) -> Reply:
        """Ask again if the schema, and not the model, chose "no order" or "later"."""
        narrowed = second_offer(self._reading, offer, reply)
        if narrowed is None:
            return reply
        calls = narrowed.only_calls or (await self._async_ask(narrowed)).calls
        self._was_pressed = True
        return replace(reply, calls=calls, text="")

    def _should_try_again(self, reply: Reply) -> bool:
        if self._turn.transcript.speech or reply.first_words:
            return False
        if self._profile.tight or not reply.text:
            return not self._profile.tight
        reading = self._reading
        if reading.only_asks or _may_be_no_order(reading) or reply.text.endswith("?"):
            return False
        claims = reading.orders and tells_of_the_home(self._context.view, reply.text)
        return bool(claims or (self._voice is Voice.NONE and self._offers.slots))

    async def _async_ask(self, offer: Offer) -> Reply:
        spoken = self._turn.transcript.speech
        try:
            reply = await self._async_generate(offer)
            if not reply.swallowed:
                return reply
        except ModelError as error:
            if (
                error.fault is not Fault.SERVER_ERROR
                or self._turn.transcript.speech != spoken
            ):
                raise
            _LOGGER.debug("Asking again after: %s", error)
        # The server may fail to parse a call, or drop it, and would do so again.
        tools = ", ".join(tool.name for tool in self._profile.dialect.tools)
        self._hint(f"Write any call as valid JSON. The only tools are: {tools}.")
        return await self._async_generate(offer)

    def _hint(self, line: str) -> None:
        last = self._messages[-1]
        self._messages[-1] = replace(last, text=f"{last.text}\n{line}")

    async def _async_generate(self, offer: Offer) -> Reply:
        reply, usage = Reply(), self._turn.usage
        usage.model_calls += 1
        stream = self._profile.dialect.async_stream(
            *self._earlier, self._messages, offer, reply
        )
        async with aclosing(stream):
            # Speech cannot be taken back, and prose may yet be followed by a call.
            if self._voice is Voice.OWN and not (
                self._facts
                or self._errors
                or self._offers.slots
                or self._context.outside
            ):
                await self._turn.transcript.async_stream(self._async_checked(stream))
            else:
                async for _ in stream:
                    pass
        usage.prompt_tokens += reply.prompt_tokens
        usage.output_tokens += reply.output_tokens
        _LOGGER.debug("The model replied %s", reply)
        return reply

    async def _async_checked(self, stream: AsyncIterator[str]) -> AsyncIterator[str]:
        """Pass on each sentence once it is whole, unless it tells of the home."""
        held = ""
        async for piece in stream:
            *whole, held = sentences_of(held + piece) or [""]
            if sentences_of(f"{held} x")[1:]:
                whole, held = [*whole, held], ""
            for sentence in whole:
                yield self._speakable(sentence)
        yield self._speakable(held)

    def _speakable(self, prose: str) -> str:
        view = self._context.view
        kept = "".join(
            s
            for s in sentences_of(without_ids(prose))
            if not (tells_of_the_home(view, s) or is_out_of_place(view.language, s))
        )
        self._turn.transcript.prose += kept
        return kept

    async def _async_use(self, calls: list[Call], reply: Reply) -> Proposal | None:
        """Return the requests, unless the model needs a result or must mend a call."""
        self._tried += calls
        retrying = set(self._failed)
        requests: dict[int, Request] = {}
        problems: list[ProblemError] = []
        results: list[tuple[Call, str, bool]] = []
        for at, call in enumerate(calls):
            try:
                request = await async_request(self._context, call)
                if isinstance(request, Control):
                    await self._async_check(request, retrying)
                requests[at] = request
            except ProblemError as problem:
                self._errors.append(self._explain(call, problem))
                results.append((call, self._errors[-1], True))
                problems.append(problem)
        final = self._profile.tight or any(
            problem.key in _FINAL for problem in problems
        )
        reads = {
            at: each
            for at, each in requests.items()
            if self._only_reads(each, final=final)
        }
        if reads.keys() != requests.keys() or (final and not reads):
            await self._turn.transcript.async_record(results)
            kept = {
                at: r
                for at, r in requests.items()
                if not (at in reads and isinstance(r, External))
            }
            chosen = tuple(calls[at] for at in kept)
            proposal = Proposal(
                tuple(kept.values()),
                Source.MODEL,
                calls=chosen,
                confidence=confidence(self._reading, reply, pressed=self._was_pressed),
                outside_text=self._read_outside_text,
                context=None if self._facts else self._context,
                problems=tuple(problems),
            )
            if requests or any(each.key != "unknown_device" for each in problems):
                return proposal
            return self._dead_end(proposal, DeadEnd(calls=tuple(calls)))
        results += [
            (calls[at], *await self._async_read(each)) for at, each in reads.items()
        ]
        await self._turn.transcript.async_record(results)
        self._problems = self._problems or [
            p for p in problems if not self._reading.only_asks
        ]
        self._messages.append(Message("assistant", calls=tuple(calls)))
        self._messages += [
            Message("tool", one_line(text, _LONGEST_RESULT), tool=call.tool)
            for call, text, _ in results
        ]
        return None

    async def _async_check(self, control: Control, retrying: set[str]) -> None:
        """Raise what the model could mend."""
        ids = set(control.target.entity_ids)
        if retrying and not ids <= {
            *retrying,
            *(e.entity_id for e in self._reading.entities),
        }:
            # Told that the door cannot do it, a model may try the garage.
            raise ProblemError("no_device")
        if not self._profile.tight:
            try:
                with suppress(AmbiguousError, UnclearTimeError):
                    await async_resolve(self._context.view, control)
            except ProblemError:
                self._failed |= ids
                raise

    def _only_reads(self, request: Request, *, final: bool) -> bool:
        """Tell whether a request's result goes back to the model."""
        if isinstance(request, External):
            tools = self._context.outside.values()
            return any(
                t.key == request.key and t.tool.annotations.read_only for t in tools
            )
        return not final and (
            isinstance(request, Query)
            or (isinstance(request, Note) and request.verb == "recall")
        )

    async def _async_read(self, request: Request) -> tuple[str, bool]:
        view = self._context.view
        if isinstance(request, External):
            self._read_outside_text, self._voice = True, Voice.OWN
            tool = next(
                t for t in self._context.outside.values() if t.key == request.key
            )
            text, failed = await async_read_outside(
                tool.action(request.arguments, view.language)
            )
            return (f"Error: {text}" if failed else text), failed
        try:
            text = await (
                async_answer(view, request)
                if isinstance(request, Query)
                else async_recite(view, getattr(request, "text", ""))
            )
        except ProblemError as problem:
            text = problem.spoken(view.language)
        domains = {
            each.partition(".")[0] for each in getattr(request, "entity_ids", ())
        }
        self._read_outside_text |= not domains or bool(domains & HOLD_OUTSIDE_TEXT)
        # Whether the house is shut is for code to say.
        own = (
            self._reading.only_asks
            and not domains & _GUARDED
            and (not self._facts or self._voice is Voice.OWN)
        )
        self._voice = Voice.OWN if own else Voice.NONE
        self._facts.append(text)
        return text, False

    def _explain(self, call: Call, problem: ProblemError) -> str:
        """Return an error with what the model needs to mend it."""
        view, shortlist = self._context.view, self._context.shortlist
        text = f"Error: {problem.spoken(view.language)}"
        known = next((tool for tool in TOOLS if tool.name == call.tool), None)
        if problem.key == "unknown_tool" and known:
            actions = ", ".join(known.parameters["action"]["enum"])
            return f"Error: The actions are: {actions}. An answer needs no call."
        if problem.key == "unknown_tool":
            return f"{text} The tools are: {', '.join(tool.name for tool in TOOLS)}."
        if problem.key in {"unsupported", "unknown_action"} and self._failed:
            verbs = {
                name: None
                for e in view.lookup(sorted(self._failed)[:20])
                for name in verbs_of(view.state(e))
            }
            return f"{text} Its actions are: {', '.join(verbs)}."
        if problem.key in {"unknown_device", "no_device", "too_broad"} and shortlist:
            return f"{text} Use one of: {', '.join(shortlist)}."
        return text

    async def _async_without_requests(self, prose: str) -> Proposal:
        """Decide what is said when nothing was asked for."""
        view, reading = self._context.view, self._reading
        language = view.language
        if self._turn.transcript.speech and not self._facts:
            return Proposal()
        if self._problems:
            return Proposal(problems=tuple(self._problems[:1]))
        sentences = sentences_of(prose)
        if self._facts and any(
            tells_of_the_home(view, sentence) for sentence in sentences
        ):
            prose = ""
        asks_back = len(sentences) == 1 and prose.endswith("?")
        if asks_back and (calls := self._offers.only_calls) and not reading.only_asks:
            # Code asks, so that a yes has something to run.
            requests = [await async_request(self._context, call) for call in calls]
            return Proposal(
                tuple(requests), Source.MODEL, calls=tuple(calls), confidence=0
            )
        if (self._voice is not Voice.NONE or asks_back) and (
            kept := self._speakable(prose).strip()
        ):
            framed = self._voice is not Voice.OWN
            return Proposal(
                speech=f"{language.say('nothing_changed')} {kept}" if framed else kept
            )
        if self._facts:
            return Proposal(speech=" ".join(dict.fromkeys(self._facts)))
        if reading.only_asks:
            if calls := self._offers.only_calls:
                return Proposal(
                    tuple([await async_request(self._context, call) for call in calls]),
                    Source.MODEL,
                    calls=tuple(calls),
                    context=self._context,
                )
            told = prose[:500] if tells_of_the_home(view, prose) else ""
            entities = reading.entities or (await async_read(view, told)).entities
            return Proposal(
                speech=tell_states(view, entities) or language.say("no_answer"),
                gave_up=not entities,
            )
        if reading.is_doubted and reading.entities and not language.has_file:
            # Only its mark tells a question, and a state is true whatever was asked.
            return Proposal(speech=tell_states(view, reading.entities))
        is_remark = self._voice is not Voice.NONE or (
            not self._offers.slots and any(p.is_refused for p in reading.parts)
        )
        is_remark |= not self._profile.tight and _may_be_no_order(reading)
        return Proposal(
            speech=language.say(
                "nothing_changed"
                if (is_remark and prose) or any(p.is_refused for p in reading.parts)
                else "no_plan"
            ),
            gave_up=not is_remark,
        )


def _may_be_no_order(reading: Reading) -> bool:
    """Tell whether a model that calls nothing has a word to go by."""
    # The "sorry" that opens a sentence takes nothing of it back.
    return reading.has("negation", "reported", "past") or any(
        token.has("retraction") for token in reading.tokens[2:]
    )
