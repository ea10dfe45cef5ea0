"""From a sentence to a proposal: by code where that is enough, else by the model."""

import asyncio
from dataclasses import replace
import logging

from ..home.choosing import Fit
from ..home.problem import ProblemError
from ..home.request import Request
from ..home.shortlist import make_shortlist
from ..home.view import HomeView
from ..language.clauses import Mood
from ..model.errors import Fault, ModelError
from ..model.server import Server
from ..tools.tool import Situation
from . import prompt
from .fast_path import async_fast_path
from .loop import ToolLoop
from .narrowing import narrow_offer, open_offer
from .profile import Profile, choose_profile
from .settings import Settings
from .states import tell_states
from .turn import Proposal, Turn
from .which import Choice

_LOGGER = logging.getLogger(__name__)

TURN_SECONDS = 120.0
_STAYS_WARM_SECONDS = 60
# "What is on Chores?" asks for no state.
_NOT_ON_OR_OFF = frozenset({"todo", "calendar"})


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
        fast = self._settings.fast_path
        if fast and as_spoken and (proposal := await async_fast_path(turn, request)):
            return proposal
        if proposal := _by_code(turn.view, request, answer=fast):
            return proposal
        try:
            async with asyncio.timeout(TURN_SECONDS):
                return await self._async_by_model(turn, request)
        except TimeoutError:
            turn.usage.fault = Fault.TIMEOUT
        except ModelError as error:
            _LOGGER.warning("%s gave no answer: %s", self._settings.model, error)
            turn.usage.fault = error.fault
        return Proposal(fault=turn.usage.fault)

    async def _async_profile(self) -> Profile:
        if self._profile is None:
            facts = await self._server.async_facts(self._settings.model)
            self._profile = choose_profile(self._server, self._settings, facts)
        return self._profile

    async def _async_by_model(self, turn: Turn, request: Request) -> Proposal:
        view = turn.view
        profile = await self._async_profile()
        situation = Situation(
            view, request, make_shortlist(request, profile.shortlist_size)
        )
        offer, problems = (
            narrow_offer(situation) if profile.tight else (open_offer(), [])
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
        opening = await prompt.async_last_message(
            profile, situation, turn.user_input.extra_system_prompt
        )
        proposal = await ToolLoop(turn, situation, profile, context).async_run(
            opening, offer
        )
        self._warm_until = view.hass.loop.time() + _STAYS_WARM_SECONDS
        return replace(proposal, problems=(*problems, *proposal.problems))


def _by_code(view: HomeView, request: Request, *, answer: bool) -> Proposal | None:
    """Settle what a model could only get wrong."""
    language = view.language
    if any(part.clause.later for part in request.orders):
        return Proposal(
            speech=f"{language.say('refusal.later')} {language.say('nothing_changed')}",
            gave_up=True,
        )
    negated = request.in_mood(Mood.NEGATED)
    if (
        negated
        and len(negated) == len(request.parts)
        and any(part.clause.cue for part in negated)
    ):
        return Proposal(speech=language.say("nothing_changed"))
    for part in request.orders:
        if part.fit is Fit.AMBIGUOUS:
            return Proposal(choice=Choice(request.text, part.devices, part.as_set))

    # "Is the porch light on?"
    if request.parts and all(part.clause.checks_a_state for part in request.parts):
        if unknown := [
            part for part in request.parts if part.fit is Fit.UNKNOWN and part.devices
        ]:
            return Proposal(
                problems=(ProblemError("unknown_device", name=unknown[0].phrase),)
            )
        named = all(part.fit is Fit.NAMED for part in request.parts)
        if (
            answer
            and named
            and not any(d.domain in _NOT_ON_OR_OFF for d in request.named)
        ):
            return Proposal(speech=tell_states(view, request.named))
    return None
