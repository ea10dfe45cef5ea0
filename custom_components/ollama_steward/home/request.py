"""A sentence read against the home: its parts, and the devices that each means."""

from collections.abc import Collection, Sequence
from dataclasses import dataclass, replace

from ..language.answers import Answer, read_answer
from ..language.clauses import Clause, Mood, read_clauses
from .device import Device
from .matching import Fit, Match, Matcher
from .said import Said
from .spelling import name_positions, respell
from .view import HomeView

_LONGEST_PROMPT = 1500


@dataclass(frozen=True)
class Part:
    """One clause and its devices."""

    said: Said
    devices: tuple[Device, ...]
    fit: Fit
    as_set: bool

    @property
    def clause(self) -> Clause:
        """Return the clause."""
        return self.said.clause

    @property
    def mood(self) -> Mood:
        """Return the clause's mood."""
        return self.clause.mood

    @property
    def phrase(self) -> str:
        """Return the words that the speaker used for the devices."""
        values = {amount.text for amount in self.clause.amounts if amount.marked}
        tokens = self.clause.tokens
        nouns = [i for i in self.clause.nouns if tokens[i].text not in values]
        span = tokens[nouns[0] : nouns[-1] + 1] if nouns else ()
        return " ".join(token.text for token in span)

    @property
    def orders(self) -> bool:
        """Tell whether this part is plainly an order for a device."""
        clause = self.clause
        if self.mood is not Mood.COMMAND:
            return False
        if self.fit is Fit.NAMED or self.fit is Fit.AMBIGUOUS:
            return True
        return bool(clause.cue or (clause.has_verb and clause.amounts))


@dataclass(frozen=True)
class Request:
    """What the user said, as far as code can tell."""

    text: str
    parts: tuple[Part, ...]

    def in_mood(self, *moods: Mood) -> list[Part]:
        """Return the parts in any of these moods."""
        return [part for part in self.parts if part.mood in moods]

    @property
    def orders(self) -> list[Part]:
        """Return the parts that are plainly orders."""
        return [part for part in self.parts if part.orders]

    @property
    def only_asks(self) -> bool:
        """Tell whether the sentence is a question that orders nothing."""
        return bool(self.in_mood(Mood.QUESTION)) and not any(
            part.orders or (part.mood is Mood.COMMAND and part.clause.has_verb)
            for part in self.parts
        )

    @property
    def named(self) -> list[Device]:
        """Return the devices that a later "it" or "them" can mean."""
        parts = (
            p for p in self.parts if p.fit is Fit.NAMED and p.mood is not Mood.EXCEPTION
        )
        return list(dict.fromkeys(device for part in parts for device in part.devices))


def read_request(
    view: HomeView,
    text: str,
    recent: Sequence[Device] = (),
    chosen: Collection[str] = (),
) -> Request:
    """Read a sentence.

    `recent` are the devices last talked about. `chosen` are the entity ids that
    the user gave in answer to "which one?".
    """
    language, catalogue = view.language, view.catalogue
    pieces = respell(language.pieces(text), catalogue, language)
    clauses = read_clauses(
        language, pieces, name_positions(pieces, catalogue, language)
    )
    if listing := _list_order(view, clauses):
        return Request(text, (listing,))

    parts: list[Part] = []
    for position, clause in enumerate(clauses):
        match = _match(view, clauses, position, recent)
        if not view.understood:
            match = replace(match, fit=Fit.LOOSE)
            clause = replace(clause, cue=None, has_verb=False, later=False)  # noqa: PLW2901
        picked = tuple(device for device in match.devices if device.entity_id in chosen)
        if match.fit is Fit.AMBIGUOUS and picked:
            match = replace(
                match, devices=picked, fit=Fit.NAMED, as_set=len(picked) > 1
            )
        part = _part(view, clause, match)
        if clause.mood in {Mood.EXCEPTION, Mood.NEGATED}:
            parts = [_less(earlier, part) for earlier in parts]
        elif match.fit is Fit.NAMED:
            recent = match.devices
        parts.append(part)
    return Request(text, tuple(parts))


def read_prompted(view: HomeView, text: str, prompt: str) -> Request:
    """Read the answer in a conversation that an automation began with a prompt.

    A yes makes an order of whatever change the prompt names. Any other answer
    stands by itself, but its "it" and "them" are the prompt's devices.
    """
    prompted = read_request(view, prompt[:_LONGEST_PROMPT])
    if read_answer(view.language, text) is not Answer.YES:
        return read_request(view, text, prompted.named)
    offered = [
        replace(
            part,
            said=replace(
                part.said, clause=replace(part.clause, mood=Mood.COMMAND, hedged=False)
            ),
        )
        for part in prompted.parts
        if part.mood is not Mood.NEGATED
        and part.devices
        and (part.clause.cue or part.said.amounts)
        and not part.clause.checks_a_state
    ]
    return Request(text, tuple(offered))


def _part(view: HomeView, clause: Clause, match: Match) -> Part:
    unit = view.hass.config.units.temperature_unit
    said = Said(clause, match.explained, view.language, unit)
    return Part(said, match.devices, match.fit, match.as_set)


def _match(
    view: HomeView, clauses: list[Clause], position: int, recent: Sequence[Device]
) -> Match:
    """Match a clause, with its neighbour's kind of device if it names none."""
    clause = clauses[position]
    match = Matcher(view, clause, recent).match()
    if _kind_words(view, clause) or not match.explained:
        return match
    whole = any(
        match.explained.issuperset(name) for d in match.devices for name in d.names
    )
    neighbours = [
        *(
            other
            for other in clauses[position + 1 : position + 3]
            if not other.has_verb
        ),
        *(() if clause.has_verb else reversed(clauses[:position])),
    ]
    borrowed = next(
        filter(None, (_kind_words(view, other) for other in neighbours)), None
    )
    if borrowed and not whole:
        shared = Matcher(view, clause, recent, borrowed).match()
        if shared.fit in {Fit.NAMED, Fit.AMBIGUOUS}:
            return shared
    return match


def _kind_words(view: HomeView, clause: Clause) -> list[str]:
    words = (clause.tokens[i].text for i in clause.nouns)
    return [word for word in words if view.language.sorts(view.language.stem(word))]


def _less(part: Part, exception: Part) -> Part:
    """Take the devices of "except the landing" out of a set."""
    if not part.as_set or part.mood is not Mood.COMMAND:
        return part
    rest = tuple(device for device in part.devices if device not in exception.devices)
    unclear = exception.fit is Fit.UNKNOWN or not exception.devices
    if exception.fit is Fit.UNKNOWN:
        rest = part.devices
    return replace(part, devices=rest, fit=Fit.LOOSE if unclear else part.fit)


def _list_order(view: HomeView, clauses: list[Clause]) -> Part | None:
    """Read "add bread and turn off the oven to my list" as one order for the list."""
    if not clauses or clauses[0].mood is not Mood.COMMAND:
        return None
    first, last = clauses[0], clauses[-1]
    starts = [i for i, token in enumerate(last.tokens) if token.has("goal", "locative")]
    if not first.has_verb or not (first.cue == "add" or first.has("put")):
        return None
    for start in reversed(starts):
        nouns = tuple(i for i in last.nouns if i > start)
        target = replace(
            last,
            mood=Mood.COMMAND,
            cue="add",
            nouns=nouns,
            amounts=(),
            later=False,
            hedged=False,
        )
        match = Matcher(view, target).match()
        if match.devices and all(device.domain == "todo" for device in match.devices):
            return _part(view, target, match)
    return None
