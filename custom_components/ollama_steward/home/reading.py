"""From a sentence to a request."""

import asyncio
from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace
from itertools import islice
import re

from ..language.answers import Answer, read_answer
from ..language.clauses import Clause, Mood, leaning_on, read_clauses
from .choosing import Fit, Match
from .device import Device
from .kinds import KINDS
from .matching import match_clause
from .request import Part, Request
from .said import Said, is_value_word
from .spelling import name_positions, respellings
from .view import HomeView

_LONGEST_PROMPT = 1500
_MOST_GUESSES = 8
_CLEAR = 2
_CERTAIN = (
    "name",
    "determiner",
    "verb",
    "negation",
    "filler",
    "goal",
    "locative",
    "pronoun",
    "copula",
)
_SENTENCE_END = re.compile(r"(?<=[.!?])\s+")


@dataclass(frozen=True)
class Before:
    """What a sentence may lean on."""

    devices: Sequence[Device] = ()
    """What "it" and "them" mean."""
    said: Said | None = None
    """The last order or question, for "and the hall too"."""
    chosen: Collection[str] = ()
    """Entity ids given in answer to "which one?"."""


def read_as_written(
    view: HomeView, text: str, recent: Sequence[Device] = ()
) -> Request:
    """Read a text that nobody misheard: a model's or an automation's."""
    return Request(text, tuple(_read(view, view.language.pieces(text), Before(recent))))


async def async_read_request(view: HomeView, text: str, before: Before) -> Request:
    """Read a sentence, mending a misheard word where that makes it clear."""
    pieces = view.language.pieces(text)
    parts = _read(view, pieces, before)
    for _ in range(2 if view.understood else 0):
        suspects = {
            word
            for part in parts
            if _suspect(view, part)
            for word in _loose_words(part)
        }
        guesses = respellings(pieces, suspects, view.catalogue, view.language)
        for guess in islice(guesses, _MOST_GUESSES):
            # In a large home, each reading takes as long as the loop should wait.
            await asyncio.sleep(0)
            mended = _read(view, guess, before)
            if _clarity(view, mended) > _clarity(view, parts):
                pieces, parts = guess, [_cautious(part, parts) for part in mended]
                break
        else:
            break
    return Request(text, tuple(parts))


async def async_read_prompted(view: HomeView, text: str, prompt: str) -> Request:
    """Read the answer in a conversation that an automation began with a prompt.

    A yes makes an order of each change that the prompt names. Any other answer
    stands by itself, but its "it" and "them" are the prompt's devices.
    """
    offered: list[Part] = []
    named: list[Device] = []
    for sentence in _SENTENCE_END.split(prompt[:_LONGEST_PROMPT]):
        request = read_as_written(view, sentence, named)
        named = request.named or named
        tokens = view.language.tokens(view.language.words(sentence))
        conditional = any(token.has("condition") for token in tokens)
        offered += [
            replace(
                part,
                said=replace(
                    part.said,
                    clause=replace(part.clause, mood=Mood.COMMAND, hedged=conditional),
                ),
            )
            for part in request.parts
            if part.devices
            and part.clause.cue
            and not (part.spares or part.clause.checks_a_state)
        ]
    if read_answer(view.language, text) is Answer.YES:
        # The words around the change are the automation's, and say nothing more.
        return Request(text, tuple(map(_without_unread, offered)))
    return await async_read_request(view, text, Before(named))


def _without_unread(part: Part) -> Part:
    clause = part.clause
    nouns = tuple(
        i for i in clause.nouns if clause.tokens[i].text not in part.said.unread
    )
    return replace(part, said=replace(part.said, clause=replace(clause, nouns=nouns)))


def _sense(view: HomeView, part: Part) -> int:
    """Return 2 for a part that is clear, 1 if it leads to devices, else 0."""
    said = part.said
    if (
        not part.devices
        or part.fit is Fit.UNKNOWN
        or not (said.explained or part.orders)
    ):
        return 0
    if part.mood is not Mood.COMMAND:
        return 1 if part.fit is Fit.LOOSE and said.unread else _CLEAR
    meant = (
        part.orders
        and (said.clause.cue or said.names_a_value)
        and said.options(view.state(part.devices[0]))
    )
    return _CLEAR if meant and part.fit is not Fit.LOOSE else 1


def _suspect(view: HomeView, part: Part) -> bool:
    """Tell whether a part may be about a device, but does not make sense."""
    about_a_thing = part.devices or part.orders or part.clause.has("determiner")
    vague = (
        part.mood is Mood.QUESTION and len(part.devices) > 1 and bool(part.said.unread)
    )
    return bool(about_a_thing) and (vague or _sense(view, part) < _CLEAR)


def _loose_words(part: Part) -> list[str]:
    """Return the words that may be wrong. A last "of" can be "off"."""
    tokens = part.clause.tokens
    return [
        token.text
        for i, token in enumerate(tokens)
        if not (token.cue or token.has(*_CERTAIN))
        and (
            not token.has("common") or i == len(tokens) - 1 or tokens[i - 1].has("verb")
        )
    ]


def _cautious(mended: Part, heard: list[Part]) -> Part:
    """Doubt a device that only the mended word points at."""
    words = {
        mended.said.language.stem(token.text)
        for part in heard
        for token in part.clause.tokens
    }
    explained = mended.said.explained
    if len(explained) != 1 or explained & words:
        return mended
    return replace(
        mended, said=replace(mended.said, clause=replace(mended.clause, hedged=True))
    )


def _clarity(view: HomeView, parts: list[Part]) -> tuple[int, int]:
    asked = sum(len(p.said.explained) for p in parts if p.mood is Mood.QUESTION)
    return sum(_sense(view, part) for part in parts), asked


def _read(view: HomeView, pieces: list[str], before: Before) -> list[Part]:
    language = view.language
    clauses = read_clauses(
        language, pieces, name_positions(pieces, view.catalogue, language)
    )
    if clauses and before.said:
        clauses[0] = _following_up(clauses[0], before.said)
    recent = before.devices
    parts: list[Part] = []
    position = 0
    while position < len(clauses):
        if listing := _list_order(view, clauses[position:], recent):
            part, length = listing
        else:
            match = _match(view, clauses, position, recent)
            part, length = (
                _part(view, clauses[position], _as_chosen(match, before.chosen)),
                1,
            )
        if (
            part.fit is Fit.NAMED
            and part.mood is not Mood.EXCEPTION
            and (part.orders or not any(p.orders for p in parts))
        ):
            recent = part.devices
        parts.append(part)
        position += length
    for spared in [part for part in parts if part.spares]:
        parts = [_less(part, spared) for part in parts]
    return parts


def _following_up(clause: Clause, last: Said) -> Clause:
    """Give "and the hall too" the verb, the value and the mood of the last turn."""
    own_value = any(
        is_value_word(clause.tokens[i].text, last.language)
        for i in clause.nouns
        if not clause.tokens[i].is_number and not clause.tokens[i].has("name")
    )
    if (
        not (clause.continues or clause.has("other"))
        or clause.cue
        or own_value
        or clause.mood not in {Mood.COMMAND, Mood.QUESTION}
    ):
        return clause
    if clause.mood is Mood.QUESTION and clause.tokens[0].has("question"):
        return clause
    values = [
        token
        for token in last.clause.tokens
        if token.text in last.phrases
        and is_value_word(token.text, last.language)
        and not token.is_number
    ]
    leaning = leaning_on(clause, last.clause)
    if last.clause.mood is Mood.QUESTION:
        hinting = [
            token
            for token in last.clause.tokens
            if token.has("attribute") or last.language.hints(token.text)
        ]
        nouns = (
            *clause.nouns,
            *range(len(clause.tokens), len(clause.tokens) + len(hinting)),
        )
        return replace(
            leaning, mood=Mood.QUESTION, tokens=(*clause.tokens, *hinting), nouns=nouns
        )
    return replace(leaning, mood=Mood.COMMAND, tokens=(*clause.tokens, *values))


def _as_chosen(match: Match, chosen: Collection[str]) -> Match:
    picked = tuple(device for device in match.devices if device.entity_id in chosen)
    if match.fit is Fit.AMBIGUOUS and picked:
        return replace(match, devices=picked, fit=Fit.NAMED, as_set=len(picked) > 1)
    return match


def _part(view: HomeView, clause: Clause, match: Match) -> Part:
    def said(clause: Clause) -> Said:
        return Said(
            clause,
            match.explained,
            view.language,
            view.hass.config.units.temperature_unit,
        )

    fit = match.fit
    if not view.understood:
        fit, clause = Fit.LOOSE, replace(clause, cue=None, has_verb=False, later=False)
    own = replace(clause, cue=None, amounts=(), elliptic=False)
    if clause.elliptic and not clause.continues and said(own).gives_a_value:
        # In "sconces off, screen blue", the screen has a value of its own.
        clause = own
    fixed = match.devices and not any(
        device.domain in KINDS for device in match.devices
    )
    measured = fixed or any(clause.tokens[i].has("attribute") for i in clause.nouns)
    if (
        clause.mood is Mood.COMMAND
        and measured
        and not (clause.cue or said(clause).names_a_value or said(clause).odd_value)
    ):
        # "The kitchen temperature, please" can only be a question.
        clause = replace(clause, mood=Mood.QUESTION)
        match = match_clause(view, clause)
        fit = match.fit
    return Part(said(clause), match.devices, fit, match.as_set)


def _match(
    view: HomeView, clauses: list[Clause], position: int, recent: Sequence[Device]
) -> Match:
    """Match a clause, with its neighbour's noun if it names only a place."""
    clause = clauses[position]
    recent = () if clause.mood is Mood.EXCEPTION else recent
    match = match_clause(view, clause, recent)
    whole = any(
        match.explained.issuperset(name) for d in match.devices for name in d.names
    )
    if (
        _kind_words(view, clause)
        or not match.explained
        or (whole and match.fit is Fit.NAMED)
    ):
        return match
    neighbours = [
        *(
            other
            for other in clauses[position + 1 : position + 3]
            if not other.has_verb
        ),
        *(() if clause.has_verb else reversed(clauses[:position])),
    ]
    for other in neighbours[:2]:
        last = [
            other.tokens[i].text
            for i in other.nouns
            if not is_value_word(other.tokens[i].text, view.language)
        ][-1:]
        if borrowed := _kind_words(view, other) or last:
            shared = match_clause(view, clause, recent, borrowed)
            if (
                shared.fit in {Fit.NAMED, Fit.AMBIGUOUS}
                and shared.explained > match.explained
            ):
                return shared
    return match


def _kind_words(view: HomeView, clause: Clause) -> list[str]:
    words = (clause.tokens[i].text for i in clause.nouns)
    return [word for word in words if view.language.sorts(view.language.stem(word))]


def _less(part: Part, spared: Part) -> Part:
    """Take the devices of "except the landing" out of a set."""
    if not part.as_set or part.mood is not Mood.COMMAND:
        return part
    if spared.fit is Fit.UNKNOWN or not spared.devices:
        unclear = spared.mood is Mood.EXCEPTION or spared.fit is Fit.UNKNOWN
        return replace(part, fit=Fit.LOOSE) if unclear else part
    # "Don't turn them off, dim them" speaks of one set twice.
    rest = tuple(device for device in part.devices if device not in spared.devices)
    return (
        replace(part, devices=rest) if rest or spared.mood is not Mood.NEGATED else part
    )


def _list_order(
    view: HomeView, clauses: list[Clause], recent: Sequence[Device]
) -> tuple[Part, int] | None:
    """Read "add bread and turn off the oven to my list" as one order for the list.

    Return it with the number of clauses that it spans.
    """
    first = clauses[0]
    lead = next(
        (token for token in first.tokens if not token.has("filler", "polite")),
        first.tokens[0],
    )
    if first.mood is not Mood.COMMAND or not (lead.cue == "add" or lead.has("put")):
        return None
    for length, last in enumerate(clauses, start=1):
        starts = [
            i for i, token in enumerate(last.tokens) if token.has("goal", "locative")
        ]
        for start in reversed(starts):
            nouns = tuple(i for i in last.nouns if i > start)
            target = Clause(
                last.tokens, Mood.COMMAND, "add", has_verb=True, nouns=nouns, amounts=()
            )
            match = match_clause(view, target) if nouns else Match((), Fit.LOOSE)
            if not nouns and any(
                token.has("there", "pronoun") for token in last.tokens[start:]
            ):
                match = Match(tuple(recent), Fit.NAMED)
            if (
                (match.explained or not nouns)
                and match.devices
                and all(d.domain == "todo" for d in match.devices)
            ):
                bare = replace(
                    target,
                    tokens=tuple(last.tokens[i] for i in nouns) or (lead,),
                    nouns=tuple(range(len(nouns))),
                )
                return _part(view, bare, match), length
        if length > 1 and lead.cue != "add":
            break
    # "Add eggs" needs no name in a home with one list.
    lists = view.visible(view.catalogue.by_sort.get("todo", ()))
    lists = [device for device in lists if device in recent] or lists
    if (
        lead.cue == "add"
        and len(lists) == 1
        and not first.amounts
        and not first.has("goal")
    ):
        bare = Clause((lead,), Mood.COMMAND, "add", has_verb=True, nouns=(), amounts=())
        return _part(
            view,
            bare,
            Match(tuple(lists), Fit.NAMED if lists[0] in recent else Fit.LOOSE),
        ), len(clauses)
    return None
