"""Learned phrases: the model's calls for a sentence, made again without the model.

They go through the tools, the evidence and the gate as they did the first time.
"""

from collections.abc import Iterable, Mapping, Sequence
from dataclasses import replace
from hashlib import blake2b
from typing import Any

from homeassistant.loader import async_get_loaded_integration
from homeassistant.util.ulid import ulid_now

from ..const import DOMAIN
from ..gate.doubt import is_doubtful
from ..gate.plan import Source
from ..home.action import Action
from ..home.entity import ExposedEntity
from ..home.problem import ProblemError
from ..home.view import HomeView
from ..model.messages import Call
from ..request.requests import Control, Query, Request
from ..tools.tool import ToolContext
from ..tools.toolbox import async_request
from ..words.reading import Reading
from ..words.targets import Candidate
from .notebook import owner_of
from .phrasebook import Phrase, async_get_phrasebook
from .turn import Proposal

_ANYWHERE = "*"


async def async_recall(
    context: ToolContext, reading: Reading, settings: str
) -> Proposal | None:
    """Return what a sentence led to before, if all that it rested on still holds."""
    view, book = context.view, await async_get_phrasebook(context.view.hass)
    words = _words(reading)
    for owner in dict.fromkeys([owner_of(view.caller), None]):
        for phrase in book.find((owner, view.language.code, words)):
            if phrase.dead_end:
                if found := await _async_dead_end(context, reading, phrase, settings):
                    return found
                continue
            calls = [_placed(context, row) for row in phrase.calls]
            fits = phrase.settings == settings and phrase.occasion[0] in {
                _ANYWHERE,
                _area_id(view),
            }
            if not (fits and all(calls)):
                continue
            try:
                requests = [
                    await async_request(context, c) for c in filter(None, calls)
                ]
            except ProblemError:
                requests = None
            if (
                requests is None
                or _basis(context, phrase.calls, requests) != phrase.basis
            ):
                book.remove(phrase.__eq__)
                return None
            if phrase.occasion[1:] in ([], _states(view, requests)):
                return Proposal(
                    tuple(requests),
                    Source.LEARNED,
                    reading,
                    tuple(filter(None, calls)),
                    phrase.confidence,
                    phrase=phrase,
                )
    return None


async def _async_dead_end(
    context: ToolContext, reading: Reading, phrase: Phrase, settings: str
) -> Proposal | None:
    """Return the same miss, unless the model could now do better."""
    if (phrase.settings, phrase.basis) != (settings, _choices(context)):
        return None
    problems = []
    for row in phrase.calls:
        try:
            await async_request(context, Call(row["tool"], row["arguments"]))
        except ProblemError as problem:
            problems.append(problem)
    if [each.key for each in problems] != ["unknown_device"] * len(phrase.calls):
        return None
    gave_up = not (problems or phrase.refusal)
    return Proposal(
        source=Source.LEARNED,
        reading=reading,
        speech=context.view.language.say("no_plan") if gave_up else phrase.refusal,
        problems=tuple(problems),
        gave_up=gave_up,
        phrase=phrase,
    )


def _choices(context: ToolContext) -> str:
    """Digest what a miss rested on. An update may offer the model more."""
    version = async_get_loaded_integration(context.view.hass, DOMAIN).version
    return digest(str(version), list(context.shortlist))


def lesson(
    view: HomeView, proposal: Proposal, actions: Sequence[Action], settings: str
) -> Phrase | None:
    """Return what could be learned from a turn, if the sentence alone led to it."""
    context, reading, requests = proposal.context, proposal.reading, proposal.requests
    end = proposal.dead_end
    if (
        context is None
        or reading.leans
        or reading.has("retraction")
        or proposal.outside_text
        or (proposal.saw_history if end else proposal.problems or not requests)
        or not all(isinstance(request, Control | Query) for request in requests)
        or not all(action.evidence.value_said for action in actions)
    ):
        return None
    said = set(view.language.stems(reading.text))
    for call in proposal.calls:
        # "Tomorrow at 6:45" for "at quarter to seven" was only right that day.
        times = " ".join(str(call.arguments.get(key) or "") for key in ("when", "for"))
        if not said.issuperset(set(view.language.stems(times)) - {"now"}):
            return None
    targets = [_entities(view, request) for request in requests]
    unnamed = [each for each in targets if not _is_named(reading, each)]
    if unnamed and proposal.saw_history:
        return None
    rows = [
        _row(context, call, each, is_named=each not in unnamed)
        for call, each in zip(proposal.calls, targets, strict=True)
    ]
    follows = sum("here" in row for row in rows) == len(unnamed)
    # With no verb said, the model went by how things stood, or by the last turn.
    by_state = bool(actions) and not any(part.acts for part in reading.orders)
    is_loose = rows[1:] or (unnamed and len(actions) > 1 and not follows)
    if by_state and (is_loose or proposal.saw_history):
        return None
    phrase = Phrase(
        id=ulid_now(),
        owner=owner_of(view.caller),
        language=view.language.code,
        words=_words(reading),
        sentence=reading.text,
        calls=rows,
        confidence=proposal.confidence,
        doubted=any(is_doubtful(view, action) for action in actions),
        settings=settings,
        basis=_basis(context, rows, requests),
        occasion=[
            _ANYWHERE if follows else _area_id(view),
            *(_states(view, requests) if by_state else ()),
        ],
    )
    if end is None:
        return phrase
    return replace(
        phrase,
        calls=[{"tool": c.tool, "arguments": dict(c.arguments)} for c in end.calls],
        basis=_choices(context),
        dead_end=True,
        refusal=end.refusal,
    )


def digest(*things: object) -> str:
    """Return a short text that changes when any of some things does."""
    return blake2b(repr(things).encode(errors="ignore"), digest_size=8).hexdigest()


def _words(reading: Reading) -> str:
    """Return a sentence without case, accents or any mark but that of a question."""
    return " ".join(
        t.text for t in reading.tokens if t.text not in {",", ".", "!", ";"}
    )


def _area_id(view: HomeView) -> str | None:
    return view.area.id if view.area else None


def _entities(view: HomeView, request: Request) -> list[ExposedEntity]:
    ids = getattr(getattr(request, "target", request), "entity_ids", ())
    return [view.catalogue.entities[entity_id] for entity_id in ids]


def _states(view: HomeView, requests: Iterable[Request]) -> list[str]:
    return sorted({view.state(e).state for r in requests for e in _entities(view, r)})


def _is_named(reading: Reading, entities: list[ExposedEntity]) -> bool:
    """Tell whether the words would lead to these entities from any room."""
    if reading.has("here"):
        return False
    said = {t.stem for t in reading.tokens if not (t.of("kind") or t.has("general"))}
    return reading.has("all") or all(
        any(
            not said.isdisjoint(name)
            for name in (*e.names, *(e.area.names if e.area else ()))
        )
        for e in entities
    )


def _row(
    context: ToolContext, call: Call, entities: list[ExposedEntity], *, is_named: bool
) -> dict[str, Any]:
    row = {"tool": call.tool, "arguments": dict(call.arguments)}
    domain = entities[0].domain
    found = None if is_named else _here(context, domain)
    return (
        row | {"here": domain} if found and {*entities} == {*found[1].entities} else row
    )


def _here(context: ToolContext, domain: str) -> tuple[str, Candidate] | None:
    """Return the candidate of a kind that is in the speaker's area."""
    area = context.view.area
    for label, candidate in context.shortlist.items():
        if area and all(
            e.domain == domain and e.area is area for e in candidate.entities
        ):
            return label, candidate
    return None


def _placed(context: ToolContext, row: Mapping[str, Any]) -> Call | None:
    call = Call(row["tool"], row["arguments"])
    if "here" not in row:
        return call
    found = _here(context, row["here"])
    return found and replace(call, arguments={**call.arguments, "device": found[0]})


def _basis(
    context: ToolContext, rows: Sequence[Mapping[str, Any]], requests: Sequence[Request]
) -> str:
    """Digest what was chosen, and what else the words named."""
    chosen = (
        entity
        for row, request in zip(rows, requests, strict=True)
        if "here" not in row
        for entity in _entities(context.view, request)
    )
    others = (
        entity
        for candidate in context.shortlist.values()
        if any(not token.of("kind") for token in candidate.covered)
        for entity in candidate.entities
    )
    return digest(
        sorted(
            {
                (e.name, *sorted(e.names), e.area and e.area.name)
                for e in (*chosen, *others)
            },
            key=repr,
        )
    )
