"""The bounded tool loop. It reads and collects; it changes nothing."""

from collections.abc import Mapping, Sequence
from contextlib import aclosing
import logging
from typing import Any

from ..gate.outside import ToolAction, async_read_outside
from ..gate.plan import Plan, Source
from ..home.action import Action
from ..home.choosing import Fit
from ..home.device import Device
from ..home.kinds import verbs_of
from ..home.problem import ProblemError
from ..language.answers import claims_a_change
from ..language.clause import Mood
from ..model.errors import Fault, ModelError
from ..model.messages import Call, Message, Offer, Reply
from ..tools import control
from ..tools.tool import Situation
from ..tools.toolbox import READERS, TOOLS
from ..tools.use import USE, tool_action
from .brevity import completed, shortened
from .entity_ids import without_ids
from .narrowing import MOST_CALLS, SPEECH_ONLY
from .profile import Profile
from .turn import Proposal, Turn

_LOGGER = logging.getLogger(__name__)

MOST_ROUNDS = 4
_CALL_IT = "Nothing has changed yet. To change a device, call control."
_NOT_FOUND = "This home has no such device. Answer from what you know yourself."
_NOTHING_TO_CHANGE = "Error: the user asked a question. Answer it from the states."
_ANSWER_NOW = "Answer the user now, in one sentence."
# If the user said the value, the model cannot mend these; it could only invent another.
_ABOUT_THE_VALUE = frozenset({"out_of_range", "bad_option", "needs_range"})


class ToolLoop:
    """One turn's exchange with the model."""

    def __init__(
        self,
        turn: Turn,
        situation: Situation,
        profile: Profile,
        context: tuple[Sequence[Message], Sequence[Message]],
    ) -> None:
        """`context` is the prefix and the history."""
        self._turn = turn
        self._situation = situation
        self._dialect = profile.dialect
        self._tight = profile.tight
        self._prefix, self._history = context
        # Speech cannot be taken back, and "what about closing it?" may be an order.
        request = situation.request
        chats = self._tight and request.only_chats
        self._streams = chats or (
            request.only_asks
            and not any(part.clause.cue and part.devices for part in request.parts)
        )
        self._messages: list[Message] = []
        self._tried: list[Call] = []
        self._problems: list[ProblemError] = []
        self._failed: set[Device] = set()
        self._has_result = False

    async def async_run(self, opening: Message, offer: Offer) -> Proposal:
        """Go on until there is a plan, an answer, or no more rounds."""
        request = self._situation.request
        self._messages.append(opening)
        nudged = False
        for rounds_left in reversed(range(MOST_ROUNDS)):
            # A small model that may search twice searches until the rounds run out.
            if (
                (request.only_asks or self._has_result)
                and self._tight
                and self._tried
                and not offer.last
            ):
                offer = Offer()
            if request.only_asks and not rounds_left:
                offer = SPEECH_ONLY
            reply = await self._async_ask(offer)
            calls = [
                call
                for i, call in enumerate(reply.calls)
                if call not in reply.calls[:i]
            ]
            if len(calls) > MOST_CALLS:
                return Proposal(problems=(ProblemError("too_many", limit=MOST_CALLS),))
            if not calls:
                missing = not reply.text or (
                    request.orders and not reply.text.endswith("?")
                )
                if not missing or nudged or self._problems:
                    return self._without_a_plan(reply.text)
                nudged = True
                self._messages.append(
                    Message("user", _CALL_IT if request.orders else _ANSWER_NOW)
                )
            elif all(call in self._tried for call in calls):
                if offer is SPEECH_ONLY or request.orders:
                    break
                offer = SPEECH_ONLY
                self._messages.append(Message("user", _ANSWER_NOW))
            elif proposal := await self._async_use(calls, final=bool(offer.slots)):
                return proposal
        return self._without_a_plan("")

    async def _async_ask(self, offer: Offer) -> Reply:
        spoken = self._turn.transcript.speech
        try:
            return await self._async_generate(offer)
        except ModelError as error:
            # Ollama now and then fails to parse its own model's call.
            if (
                error.fault is not Fault.SERVER_ERROR
                or self._turn.transcript.speech != spoken
            ):
                raise
            _LOGGER.debug("Asking again after: %s", error)
        return await self._async_generate(offer)

    async def _async_generate(self, offer: Offer) -> Reply:
        reply = Reply()
        usage = self._turn.usage
        usage.model_calls += 1
        stream = self._dialect.async_stream(
            self._prefix, self._history, self._messages, shortened(offer), reply
        )
        async with aclosing(stream):
            if self._streams:
                await self._turn.transcript.async_stream(
                    without_ids(piece) async for piece in stream
                )
            else:
                async for _ in stream:
                    pass
        reply.text = without_ids(reply.text)
        reply.calls = completed(offer, reply.calls)
        usage.prompt_tokens += reply.prompt_tokens
        usage.output_tokens += reply.output_tokens
        _LOGGER.debug("The model replied %s", reply)
        return reply

    async def _async_use(self, calls: list[Call], *, final: bool) -> Proposal | None:
        """Return the plan if the calls hold one; else give the model their results."""
        self._tried += calls
        retrying = set(self._failed)
        actions: list[Action] = []
        problems: list[ProblemError] = []
        results: list[tuple[Call, str, bool]] = []
        for call in calls:
            try:
                if call.tool == control.CONTROL.name:
                    actions += self._propose(call, retrying)
                elif use := self._as_use(call):
                    action = tool_action(self._situation, use)
                    if action.outside.tool.annotations.read_only:
                        self._has_result = True
                        text, failed = await async_read_outside(action)
                        results.append(
                            (call, f"Error: {text}" if failed else text, failed)
                        )
                    else:
                        actions.append(action)
                elif reader := READERS.get(call.tool):
                    results.append(
                        (call, await reader.run(self._situation, call.arguments), False)
                    )
                else:
                    raise ProblemError("unknown_tool", name=call.tool)  # noqa: TRY301
            except ProblemError as problem:
                results.append((call, self._explain(call, problem), True))
                # A search that finds nothing is a result, and nothing to report.
                problems += [] if call.tool in READERS else [problem]
                final = final or self._is_users_value(problem)
        if results:
            await self._turn.transcript.async_record(results)
        if actions or final:
            actions, left_out = _of_one_kind(actions)
            problems += left_out
            problems += self._skipped(actions) if actions and not problems else []
            plan = (
                Plan(tuple(actions), Source.MODEL, self._situation.request)
                if actions
                else None
            )
            return Proposal(plan, problems=tuple(problems))
        self._problems = self._problems or problems
        self._messages.append(Message("assistant", calls=tuple(calls)))
        self._messages += [
            Message("tool", text, tool=call.tool) for call, text, _ in results
        ]
        return None

    def _as_use(self, call: Call) -> Mapping[str, Any] | None:
        """Return the arguments of `use`, also if a tool was called by its name."""
        if call.tool in self._situation.outside:
            return {"name": call.tool, "arguments": call.arguments}
        return call.arguments if call.tool == USE.name else None

    def _propose(self, call: Call, retrying: set[Device]) -> list[Action]:
        situation = self._situation
        devices = control.targets(situation, call.arguments)
        if retrying and not set(devices) <= {*retrying, *situation.request.named}:
            # Told that the door cannot do it, a model may try the garage.
            raise ProblemError("no_device")
        try:
            return control.propose(situation, devices, call.arguments)
        except ProblemError:
            self._failed |= set(devices)
            raise

    def _is_users_value(self, problem: ProblemError) -> bool:
        language = self._situation.view.language
        said = set(language.words(self._situation.request.text))
        return (
            problem.key in _ABOUT_THE_VALUE
            and set(language.words(problem.values.get("value", "-"))) & said != set()
        )

    def _explain(self, call: Call, problem: ProblemError) -> str:
        """Return an error with what the model needs to mend it."""
        view, shortlist = self._situation.view, self._situation.shortlist
        text = f"Error: {problem.spoken(view.language)}"
        if call.tool in READERS:
            return _NOT_FOUND
        if self._situation.request.only_asks and self._as_use(call) is None:
            return _NOTHING_TO_CHANGE
        if problem.key == "unknown_tool":
            return f"{text} The tools are: {', '.join(tool.name for tool in TOOLS)}."
        if problem.key in {"unsupported", "unknown_action"}:
            verbs = {
                name: None for d in self._failed for name in verbs_of(view.state(d))
            }
            return f"{text} Its actions are: {', '.join(verbs)}."
        if (
            problem.key in {"unknown_device", "no_device", "too_broad"}
            and shortlist.entries
        ):
            return f"{text} Use one of: {', '.join(shortlist.entries)}."
        return text

    def _without_a_plan(self, prose: str) -> Proposal:
        """Decide what may be said when nothing was proposed."""
        view, request = self._situation.view, self._situation.request
        language = view.language
        claims = claims_a_change(language, prose)
        if prose and self._streams:
            return Proposal()
        if (
            (request.only_asks or (self._has_result and not request.named))
            and prose
            and not claims
        ):
            return Proposal(speech=prose)
        unknown = [
            ProblemError("unknown_device", name=part.phrase)
            for part in request.orders
            if part.fit is Fit.UNKNOWN
        ]
        if problems := unknown or self._problems[:1]:
            return Proposal(problems=tuple(problems))
        # "Preheat the oven" may be an order, and "the oven is preheated" is a claim.
        verbs = tuple(
            part.clause.tokens[0].text
            for part in request.in_mood(Mood.COMMAND)
            if part.clause.nouns[:1] == (0,)
            and any(
                t.has("determiner") and not t.has("quantity")
                for t in part.clause.tokens
            )
        )
        claims = claims or any(word.startswith(verbs) for word in language.words(prose))
        asks_back = prose.endswith("?") and not any(mark in prose for mark in ".!")
        if not prose or claims or (request.orders and not asks_back):
            key = "no_answer" if request.only_asks and not claims else "no_plan"
            return Proposal(speech=language.say(key), gave_up=True)
        about_devices = (
            request.orders
            or verbs
            or self._situation.shortlist.entries
            or not view.understood
        )
        return Proposal(
            speech=f"{language.say('nothing_changed')} {prose}"
            if about_devices
            else prose
        )

    def _skipped(self, actions: list[Action]) -> list[ProblemError]:
        """Name the orders that a plan leaves out."""
        moved = {action.device for action in actions} | self._failed
        return [
            ProblemError("skipped", name=part.phrase or part.devices[0].name)
            for part in self._situation.request.orders
            if part.sure
            and part.said.explained
            and part.devices
            and moved.isdisjoint(part.devices)
        ]


def _of_one_kind(actions: list[Action]) -> tuple[list[Action], list[ProblemError]]:
    """Keep the devices' actions, or else one outside tool: a plan is never both."""
    kept = [
        action for action in actions if not isinstance(action, ToolAction)
    ] or actions[:1]
    return kept, [
        ProblemError("skipped", name=a.device.name) for a in actions if a not in kept
    ]
