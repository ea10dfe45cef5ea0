"""From a sentence to requests: by a whole match if there is one, else by the model."""

import asyncio
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from dataclasses import replace
import logging

from ..gate.outside import async_outside_tools
from ..gate.plan import Outcome, Source
from ..home.entity import ExposedEntity
from ..home.problem import ProblemError
from ..home.view import HomeView
from ..model.errors import Fault, ModelError
from ..model.messages import Call, Message, Offer
from ..model.server import Server
from ..speech.answers import Answer, read_answer
from ..tools.tool import ToolContext
from ..tools.toolbox import async_request
from ..tools.use import shortlist_tools
from ..words.reading import Before, Reading, async_read
from . import prompt
from .camera import async_look
from .intents import async_match_intent
from .learning import async_recall, digest
from .loop import ToolLoop
from .memory import Memory
from .notes import Bearing, async_bearing_on
from .offers import Offers
from .open_offers import full_offer, small_offer
from .profile import Profile, choose_profile
from .recognition import has_timers
from .responses import async_worded_response, is_a_sentence, plain_response
from .sentences import async_match_sentence
from .settings import Settings
from .tell_offers import async_tell_offers
from .turn import Proposal, Turn

_LOGGER = logging.getLogger(__name__)

TURN_SECONDS = 120.0
_STAYS_WARM_SECONDS = 60
_FEW_TOOLS = 3
_MOST_TOOLS = 8


class Interpreter:
    """One agent's way to its model."""

    def __init__(self, server: Server, settings: Settings) -> None:
        self._server = server
        self._settings = settings
        self.digest = digest(settings)
        """What a learned phrase rests on."""
        self._profile: Profile | None = None
        self._warming = asyncio.Lock()
        self._warm_until = 0.0

    async def async_warm(self, view: HomeView) -> None:
        """Load the model and its prefix, so that the next turn need not."""
        clock = view.hass.loop.time
        async with self._warming:
            if clock() >= self._warm_until:
                profile = await self._async_profile()
                await profile.dialect.async_warm(self._prefix(profile, view))
                self._warm_until = clock() + _STAYS_WARM_SECONDS

    async def async_interpret(self, turn: Turn, memory: Memory) -> Proposal:
        """Work out what the turn's sentence asks for."""
        view, text, fast = turn.view, turn.user_input.text, self._settings.fast_path
        if (read := await _async_read(turn, memory)) is None:
            return Proposal(speech=view.language.say("nothing_changed"))
        if seen := await async_look(turn, self._async_profile, TURN_SECONDS):
            # The picture may have taken the prefix's place in the cache.
            self._warm_until = 0
            return seen
        reading, recent = read
        offers = await Offers(view, reading).async_gather()
        context = ToolContext(view, reading.text, offers.shortlist, recent)
        told = await async_tell_offers(context, reading)
        offers.told = told.shapes
        whole = [told.whole] if told.whole else await offers.async_whole(context)
        whole = whole if fast else None
        notes = await async_bearing_on(view, reading)
        learned = (
            fast
            and not (
                whole or notes or reading.leans or turn.user_input.extra_system_prompt
            )
            and await async_recall(context, reading, self.digest)
        )
        if learned and learned.requests:
            return learned
        if reading.text == text and (
            matched := await _async_match(turn, context, reading, whole, fast=fast)
        ):
            return matched
        if notes and notes.answers and fast and not (whole and reading.entities):
            whole = [Call("note", {"action": "recall", "text": text})]
        if whole:
            return await _async_proposal(context, reading, whole)
        # A dead end comes last, and hides nothing that the first hearing lacked.
        follows = len(memory.own_turns) > 1
        if learned and not (follows or self._settings.listed_tools):
            return learned
        return await self._async_in_time(
            turn,
            reading,
            self._async_by_model(turn, memory, offers, context, notes),
        )

    async def _async_in_time(
        self, turn: Turn, reading: Reading, exchange: Awaitable[Proposal]
    ) -> Proposal:
        """Return what comes of an exchange with the model, or its fault."""
        try:
            async with asyncio.timeout(TURN_SECONDS):
                return await exchange
        except TimeoutError:
            turn.usage.fault = Fault.TIMEOUT
        except ModelError as error:
            _LOGGER.warning("%s gave no answer: %s", self._settings.model, error)
            turn.usage.fault = error.fault
        return Proposal(reading=reading, fault=turn.usage.fault)

    async def async_tell_response(
        self, turn: Turn, outcome: Outcome, sentence: str
    ) -> str:
        """Put a script's response into words, with the model if it will answer."""
        if not is_a_sentence(outcome):
            with suppress(TimeoutError, ModelError):
                async with asyncio.timeout(TURN_SECONDS):
                    profile = await self._async_profile()
                    prefix = self._prefix(profile, turn.view)
                    return await async_worded_response(
                        turn, profile, prefix, outcome, sentence
                    )
        return plain_response(outcome)

    def _prefix(self, profile: Profile, view: HomeView) -> list[Message]:
        return prompt.prefix(profile, self._settings.instructions, view)

    async def _async_profile(self) -> Profile:
        if self._profile is None:
            facts = await self._server.async_facts(self._settings.model)
            self._profile = choose_profile(self._server, self._settings, facts)
        return self._profile

    async def _async_by_model(
        self,
        turn: Turn,
        memory: Memory,
        offers: Offers,
        context: ToolContext,
        notes: Bearing | None,
    ) -> Proposal:
        view, reading, profile = turn.view, offers.reading, await self._async_profile()
        if listed := self._settings.listed_tools:
            tools = await async_outside_tools(view.hass, view.caller, listed)
            limit = _FEW_TOOLS if profile.tight else _MOST_TOOLS
            outside = shortlist_tools(
                view.language, reading.text, tools, limit, only_fitting=profile.tight
            )
            context = replace(context, outside=outside)
        offer: Offer = (
            small_offer(offers, context, notes)
            if profile.tight
            else full_offer(context)
        )
        history = turn.transcript.history(
            profile.history_turns,
            memory.own_turns,
            anonymous=view.caller.context.user_id is None,
        )
        shown = notes.texts if notes and (notes.is_sought or not profile.tight) else []
        opening = prompt.last_message(profile, context, reading, turn.user_input, shown)
        messages = (
            self._prefix(profile, view),
            prompt.shown_history(profile, history, reading),
        )
        proposal = await ToolLoop(turn, context, offers, profile, messages).async_run(
            opening, offer
        )
        self._warm_until = view.hass.loop.time() + _STAYS_WARM_SECONDS
        read_outside = proposal.outside_text or (
            bool(shown)
            if profile.tight
            else bool(
                notes or (history and memory.holds_outside_text) or '"' in opening.text
            )
        )
        return replace(
            proposal,
            reading=reading,
            outside_text=read_outside,
            context=None
            if notes or turn.user_input.extra_system_prompt
            else proposal.context,
            saw_history=bool(messages[1]),
            tools=tuple(context.outside.values()),
        )


async def _async_read(
    turn: Turn, memory: Memory
) -> tuple[Reading, Sequence[ExposedEntity]] | None:
    """Return the reading and what "it" means; None for a no to an automation's offer.

    After a yes, the offer itself is what is read.
    """
    view, text = turn.view, turn.user_input.text
    before = Before(view.lookup(memory.recent[:500]), memory.last_part)
    if extra := (turn.user_input.extra_system_prompt or "")[
        : prompt.EXTRA_PROMPT_LIMIT
    ]:
        offered = await async_read(view, extra, as_offer=True)
        answer = read_answer(view.language, text) if offered.orders else None
        before = Before(offered.entities or before.entities)
        if answer is Answer.YES:
            return offered, before.entities
        if answer is Answer.NO and not extra[offered.tokens[-1].end :].strip():
            return None
    return await async_read(view, text, before), before.entities


async def _async_match(
    turn: Turn,
    context: ToolContext,
    reading: Reading,
    whole: list[Call] | None,
    *,
    fast: bool,
) -> Proposal | None:
    """Try our own sentences, and then Home Assistant's."""
    if call := await async_match_sentence(turn.view, reading):
        return await _async_proposal(context, reading, [call])
    if (
        whole
        and whole[0].tool == "tell"
        and not (reading.has("timer") and has_timers(turn.view))
    ):
        return None
    # A device's timers are Home Assistant's, so that much is never switched off.
    if not (fast or reading.has("timer", "timed")):
        return None
    matched = await async_match_intent(turn, reading, fast=fast)
    is_outdone = matched and matched.source is Source.SENTENCE and reading.only_asks
    return None if whole and is_outdone else matched


async def _async_proposal(
    context: ToolContext, reading: Reading, calls: list[Call]
) -> Proposal:
    requests, problems = [], []
    for call in calls:
        try:
            requests.append(await async_request(context, call))
        except ProblemError as problem:
            problems.append(problem)
    return Proposal(
        tuple(requests), Source.WORDS, reading, tuple(calls), problems=tuple(problems)
    )
