"""From a sentence to a proposal: by code where that is enough, else by the model."""

import asyncio
from contextlib import suppress
from dataclasses import replace
import logging

from ..facts.conditions import settle_conditions
from ..facts.fact import Fact
from ..facts.questions import async_facts
from ..gate.outside import OutsideTool, async_outside_tools
from ..gate.plan import Outcome
from ..home.choosing import Fit
from ..home.lookups import async_look_up
from ..home.request import Request
from ..home.shortlist import make_shortlist
from ..home.view import HomeView
from ..model.errors import Fault, ModelError
from ..model.messages import Offer
from ..model.server import Server
from ..tools.tool import Situation
from ..tools.use import shortlist_tools
from . import prompt
from .by_code import by_code
from .fast_path import async_fast_path
from .loop import ToolLoop
from .narrowing import narrow_offer, open_offer
from .notes import async_recall
from .profile import Profile, choose_profile
from .responses import async_worded_response, is_a_sentence, plain_response
from .settings import Settings
from .turn import Proposal, Turn

_LOGGER = logging.getLogger(__name__)

TURN_SECONDS = 120.0
_STAYS_WARM_SECONDS = 60
_FEW_TOOLS = 3
_MOST_TOOLS = 8


class Planner:
    """One agent's way to its model."""

    def __init__(self, server: Server, settings: Settings) -> None:
        self._server = server
        self._settings = settings
        self._profile: Profile | None = None
        self._warming = asyncio.Lock()
        self._warm_until = 0.0

    async def async_warm(self, view: HomeView) -> None:
        """Load the model and its prefix, so that the next turn need not."""
        clock = view.hass.loop.time
        async with self._warming:
            if clock() >= self._warm_until:
                profile = await self._async_profile()
                await profile.dialect.async_warm(
                    prompt.prefix(profile, self._settings.instructions, view)
                )
                self._warm_until = clock() + _STAYS_WARM_SECONDS

    async def async_propose(
        self, turn: Turn, request: Request, *, as_spoken: bool = True
    ) -> Proposal:
        """Work out what to do. `as_spoken`: the request is the turn's own sentence."""
        view, fast = turn.view, self._settings.fast_path
        # Only Home Assistant can set a timer, so that much is never switched off.
        recognises = fast or "timer" in view.language.topics(request.text)
        if (
            recognises
            and as_spoken
            and (proposal := await async_fast_path(turn, request))
        ):
            return await _async_looked_up(view, proposal)
        settled = settle_conditions(view, request)
        if request.orders and not settled.request.orders:
            return Proposal(
                speech=" ".join(
                    [*settled.remarks, view.language.say("condition.so_nothing")]
                )
            )
        proposal = await self._async_propose(turn, settled.request)
        speech = " ".join(filter(None, [*settled.remarks, proposal.speech]))
        return await _async_looked_up(view, replace(proposal, speech=speech))

    async def async_tell_response(
        self, turn: Turn, outcome: Outcome, sentence: str
    ) -> str:
        """Put a script's response into words, with the model if it will answer."""
        if not is_a_sentence(outcome):
            with suppress(TimeoutError, ModelError):
                async with asyncio.timeout(TURN_SECONDS):
                    profile = await self._async_profile()
                    prefix = prompt.prefix(
                        profile, self._settings.instructions, turn.view
                    )
                    return await async_worded_response(
                        turn, profile, prefix, outcome, sentence
                    )
        return plain_response(outcome)

    async def _async_propose(self, turn: Turn, request: Request) -> Proposal:
        view, fast = turn.view, self._settings.fast_path
        note = await async_recall(view, request)
        tools = await self._async_tools(view, request)
        fitting = shortlist_tools(
            view.language, request.text, tools, _FEW_TOOLS, only_fitting=True
        )
        fact = await async_facts(view, request) if request.only_asks else None
        if note and note.exact and not (fact and fact.exact):
            fact, note = note, None
        if fact and fact.exact and fast:
            return Proposal(speech=fact.text)
        if not fitting and (
            proposal := by_code(view, request, answer=fast and not fact)
        ):
            return proposal
        try:
            async with asyncio.timeout(TURN_SECONDS):
                # A small model reads a list worse than the user hears it.
                if (
                    fact
                    and fact.whole
                    and fast
                    and not fitting
                    and (await self._async_profile()).tight
                ):
                    return Proposal(speech=fact.text)
                return await self._async_by_model(turn, request, (fact, note), tools)
        except TimeoutError:
            turn.usage.fault = Fault.TIMEOUT
        except ModelError as error:
            _LOGGER.warning("%s gave no answer: %s", self._settings.model, error)
            turn.usage.fault = error.fault
        return Proposal(fault=turn.usage.fault)

    async def _async_tools(self, view: HomeView, request: Request) -> list[OutsideTool]:
        """Return the listed tools, unless the sentence is all about named devices."""
        listed = self._settings.listed_tools
        plain = request.parts and all(
            part.fit in {Fit.NAMED, Fit.AMBIGUOUS} and not part.said.unread
            for part in request.parts
        )
        return (
            await async_outside_tools(view.hass, view.caller, listed)
            if listed and not plain
            else []
        )

    async def _async_profile(self) -> Profile:
        if self._profile is None:
            facts = await self._server.async_facts(self._settings.model)
            self._profile = choose_profile(self._server, self._settings, facts)
        return self._profile

    async def _async_by_model(
        self,
        turn: Turn,
        request: Request,
        known: tuple[Fact | None, Fact | None],
        tools: list[OutsideTool],
    ) -> Proposal:
        view = turn.view
        profile = await self._async_profile()
        fact, note = known
        limit = _FEW_TOOLS if profile.tight else _MOST_TOOLS
        outside = shortlist_tools(
            view.language, request.text, tools, limit, only_fitting=profile.tight
        )
        situation = Situation(
            view, request, make_shortlist(request, profile.shortlist_size), outside
        )
        offer, problems = (
            narrow_offer(situation) if profile.tight else (open_offer(situation), [])
        )
        if problems and not offer.slots:
            return Proposal(problems=tuple(problems))

        # Code has resolved "it" already, and a small model copies what it is shown.
        self_contained = profile.tight and bool(request.named or offer.slots)
        history = (
            [] if self_contained else turn.transcript.history(profile.history_turns)
        )
        if profile.tight:
            history = [m for m in history if m.role != "tool" and not m.calls]
        context = prompt.prefix(profile, self._settings.instructions, view), history
        # A small model can do nothing with a note but be led astray by it.
        facts = [fact, None if profile.tight and not request.only_asks else note]
        opening = prompt.last_message(
            profile,
            situation,
            turn.user_input.extra_system_prompt,
            [f.text for f in facts if f],
        )
        if profile.tight and fact and fact.whole and not outside:
            offer = Offer()
        proposal = await ToolLoop(turn, situation, profile, context).async_run(
            opening, offer
        )
        self._warm_until = view.hass.loop.time() + _STAYS_WARM_SECONDS
        return replace(proposal, problems=(*problems, *proposal.problems))


async def _async_looked_up(view: HomeView, proposal: Proposal) -> Proposal:
    if proposal.plan is None:
        return proposal
    actions, problems = await async_look_up(
        view, proposal.plan.actions, proposal.plan.request.text
    )
    plan = replace(proposal.plan, actions=tuple(actions)) if actions else None
    return replace(proposal, plan=plan, problems=(*proposal.problems, *problems))
