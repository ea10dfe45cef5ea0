"""One sentence, cut into parts, each with the entities that it may mean."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise

from ..home.entity import ExposedEntity
from ..home.kinds import KINDS
from ..home.resolve import prefer
from ..home.verb import DIRECTIONS
from ..home.view import HomeView
from ..request.requests import Amount
from ..speech.language import Language
from ..speech.lexicon import Token
from .checks import find_subject
from .free_text import set_aside
from .options import options_for
from .parts import Part, Role, split
from .tagging import retagged, tag
from .targets import Candidate, Finder, Fit

_BY_UNIT = {"°": "climate", "°C": "climate", "°F": "climate", "K": "light"}
_SIGNATURE = ("supported_features", "supported_color_modes", "device_class")


@dataclass(frozen=True)
class Before:
    """What a sentence may lean on."""

    entities: Sequence[ExposedEntity] = ()
    part: Part | None = None
    """The last order or question, for "and the hall too"."""


_NOTHING = Before()


@dataclass
class Reading:
    """What the words of a sentence point to. It is no request."""

    text: str
    tokens: list[Token] = field(default_factory=list)
    parts: list[Part] = field(default_factory=list)
    leans: bool = False
    """Something in it was taken from the last turn."""

    def in_role(self, *roles: Role) -> list[Part]:
        """Return the parts that have one of some roles."""
        return [part for part in self.parts if part.role in roles]

    def has(self, *tags: str) -> bool:
        """Tell whether any token has any of these tags."""
        return any(token.has(*tags) for token in self.tokens)

    def words_of(self, tokens: Sequence[Token]) -> str:
        """Return a stretch of the sentence as it was written."""
        return self.text[tokens[0].start : tokens[-1].end] if tokens else ""

    @property
    def untimed(self) -> str:
        """Return its words, less those of its times."""
        return " ".join(token.text for token in self.tokens if not token.has("timed"))

    @property
    def orders(self) -> list[Part]:
        """Return the parts that may ask for a change."""
        return [
            part
            for part in self.in_role(Role.ORDER)
            if (part.candidates or part.cues) and not (part.is_refused or part.replaced)
        ]

    @property
    def only_asks(self) -> bool:
        """Tell whether it is a question, and holds nothing that reads as an order."""
        return bool(self.in_role(Role.QUESTION)) and not any(
            part.acts or (part.has("set") and part.has("name")) for part in self.orders
        )

    @property
    def is_doubted(self) -> bool:
        """Tell "the kettle on?" from a polite order and from a plain question."""
        marked = bool(self.tokens) and self.tokens[-1].text == "?"
        acts = any(part.acts for part in self.parts) or not self.has(
            "hint:more", "hint:less"
        )
        return (
            marked and acts and not (self.has("polite") or self.in_role(Role.QUESTION))
        )

    @property
    def entities(self) -> list[ExposedEntity]:
        """Return what it names."""
        return [
            entity
            for part in self.in_role(Role.ORDER, Role.QUESTION)
            for candidate in part.candidates[:1]
            if candidate.fit is Fit.NAMED
            for entity in candidate.entities
        ]


async def async_read(
    view: HomeView,
    text: str,
    before: Before = _NOTHING,
    language: Language | None = None,
    *,
    as_offer: bool = False,
) -> Reading:
    """Read a text. `as_offer`: it is an automation's "shall I turn it off?"."""
    tokens, times = tag(view, text, language or view.language)
    tokens = set_aside(view, tokens)
    if any(token.has("routine") for token in tokens):
        tokens = _as_a_routine(tokens)
    if as_offer:
        tokens = _as_an_order(tokens)
    reading = Reading(text, tokens, split(tokens, times, text))
    parts, recent = reading.parts, before.entities
    for at, part in enumerate(parts):
        if at:
            # Each part can take some milliseconds in a very large home.
            await asyncio.sleep(0)
        if before.part and part.has("onward", "overshot") and not part.of("kind"):
            _step_on(part, before.part)
        if part.role is Role.ORDER and not part.acts:
            _borrow_verb(reading, at, before)
        own = () if part.role is Role.EXCEPTION else recent
        part.candidates = _with_shared_noun(view, reading, at, own)
        found = part.candidates[0] if part.candidates else None
        if (
            found
            and found.entities
            and not found.covered
            and found.entities[0] in recent
        ):
            reading.leans |= recent is before.entities
        if found and part.role is not Role.EXCEPTION and found.fit is Fit.NAMED:
            recent = found.entities
        # "I'll go and shut it"
        is_theirs = at and "and" in part.opener and parts[at - 1].has("reported")
        part.replaced = bool(
            (is_theirs and not parts[at - 1].acts)
            or (as_offer and (part.has("is") or not part.acts))
        )
    _link(reading)
    return reading


def _as_a_routine(tokens: list[Token]) -> list[Token]:
    """Mark where the orders begin in "…bedtime I mean" and "…called bedtime that"."""
    leads = ("means", "content", "ask:which") if tokens[0].has("naming") else ("means",)
    start = next(
        (at for at, t in enumerate(tokens) if t.has(*leads) and not t.has("naming")),
        len(tokens),
    )
    orders = [
        retagged(token, "mark", "means")
        if token.has("means") or token is tokens[start]
        # "That turns off the lamp"
        else retagged(token, *(f"verb:{key}" for key in token.of("state")))
        if token.has("becomes") and tokens[0].has("naming")
        else token
        for token in tokens[start:]
    ]
    return [*tokens[:start], *orders]


def _as_an_order(tokens: list[Token]) -> list[Token]:
    """Keep what an automation offers, less its instructions for a no."""
    branches = (
        at
        for at, token in enumerate(tokens)
        if token.has("if", "otherwise") and (not at or tokens[at - 1].text == ".")
    )
    framing = ("question", "what", "subject", "mark", "if", "reported", "tell")
    return [
        replace(token, tags=frozenset({"polite", *(token.tags & {"mark"})}))
        if token.has(*framing) and not token.has("is")
        else token
        for token in tokens[: next(branches, None)]
    ]


def candidates_for(
    view: HomeView, reading: Reading, part: Part, recent: Sequence[ExposedEntity]
) -> list[Candidate]:
    """Return what a part may mean: for an order, only what could carry it out."""
    if part.role is not Role.ORDER:
        return find_subject(view, part, recent)
    known: dict[object, int] = {}

    def able(entity: ExposedEntity) -> int:
        """Return 2 if the words are its own, and 1 if only near: "open" for a light."""
        attributes = view.state(entity).attributes
        own = (
            "options" in attributes
            or "source_list" in attributes
            or "preset_modes" in attributes
        )
        key = own and entity, entity.domain, repr([*map(attributes.get, _SIGNATURE)])
        if key not in known:
            options = options_for(view, part, entity, reading.text)
            known[key] = max((1 + option.is_exact for option in options), default=0)
        return known[key]

    implied = [d for d, kind in KINDS.items() if set(kind.implied_by) & set(part.cues)]
    for each in () if implied else part.said:
        is_colour = (
            isinstance(each.value, str)
            and not each.tokens[0].of("kind")
            and not each.tokens[0].of("state")
        )
        unit = (
            each.value.unit
            if isinstance(each.value, Amount)
            else "K"
            if is_colour
            else ""
        )
        implied += [_BY_UNIT[unit]] if unit in _BY_UNIT else []
    valued = {token for each in part.said for token in each.tokens if token.of("kind")}
    tokens = [token for token in part.tokens if token not in valued]
    if "clean" in part.cues and not part.of("kind")[1:]:
        # The room is where to clean, and not where the vacuum stands.
        places = view.catalogue.by_place_word
        tokens = [token for token in tokens if token.stem not in places]
    found = Finder(view, tokens, recent).find(able, implied)
    if not found and (tagged := [token for token in tokens if token.tags]) != tokens:
        # In "the fan in sleep mode", "sleep" is one of its own options, and no room.
        found = [
            each
            for each in Finder(view, tagged).find(able)
            for option in options_for(view, part, each.entities[0], reading.text)[:1]
            if {*tokens} - {*tagged} <= {*option.tokens}
        ]
    if (
        part.has("frees")
        and not part.cues[0].startswith(("add", "play"))
        and not part.of("kind")
    ):
        # The item tells which list.
        found = [replace(each, one_of=False) for each in found]
    if part.said and not part.of("kind") and not implied and len(found) > 1:
        # A bare number for a room is its temperature, if that could be one.
        def is_setpoint(candidate: Candidate) -> bool:
            entity = candidate.entities[0]
            options = options_for(view, part, entity, reading.text)
            return entity.domain == "climate" and any(
                option.action for option in options
            )

        found = prefer(found, is_setpoint)
    return found


def _step_on(part: Part, last: Part) -> None:
    """Take "more" and "too much" from the way that the last order went."""
    ways = {DIRECTIONS.get(cue, 0) for cue in last.cues} - {0}
    own = any(t.of("verb") and not t.has("onward", "overshot") for t in part.tokens)
    if len(ways) == 1 and not own:
        is_up = (ways == {1}) != part.has("overshot")
        part.cues = ["up" if is_up else "down"]


def _borrow_verb(reading: Reading, at: int, before: Before) -> None:
    """Give "the fan" of "turn off the lamp and the fan" its neighbour's verb."""
    part, parts = reading.parts[at], reading.parts
    is_listed = parts[at + 1 :] and parts[at + 1].opener & {"and", "except"}
    own = part.has("is", "subject", "keep", "negation", "reported")
    if (own and not part.has("again")) or (
        part.has("set") and not (is_listed or part.has("again"))
    ):
        return
    corrects = "retraction" in part.opener and any(
        token.is_content or token.has("other") for token in part.tokens
    )
    # "Me too" and "thanks again" repeat nothing.
    is_bare = all(token.has("again") for token in part.meant)
    if is_bare and any(
        t.has("filler") and not t.has("polite", "now") for t in part.tokens
    ):
        return
    leans = part.has("again", "other") or "and" in part.opener or corrects
    leans |= at > 0 and parts[at - 1].role is Role.EXCEPTION and part.has("all")
    earlier = [
        p for p in parts[:at] if p.role is Role.ORDER and p.acts and not p.is_refused
    ]
    later = [p for p in parts[at + 1 : at + 3] if p.acts and p.role is Role.ORDER]
    if split_off := [
        p for p in parts[at + 1 : at + 2] if p.role is Role.EXCEPTION and p.acts
    ]:
        # A verb that comes last: "all lights but the lamp off".
        source = split_off[0]
    elif earlier and (leans or is_listed):
        source = earlier[-1]
    elif later and is_listed:
        source = later[0]
    elif before.part and leans and not earlier and not later:
        source, reading.leans = before.part, True
        part.role = source.role
        part.tokens += [
            t
            for t in source.tokens
            if source.role is Role.QUESTION and not t.has("name") and t.tags
        ]
    else:
        return
    if not source.has("frees"):
        part.cues, part.said = source.cues, source.said


def _with_shared_noun(
    view: HomeView, reading: Reading, at: int, recent: Sequence[ExposedEntity]
) -> list[Candidate]:
    """Give "the kitchen" of "the kitchen and hall lights" its neighbour's noun."""
    part, parts = reading.parts[at], reading.parts
    found = candidates_for(view, reading, part, recent)
    named = [
        token
        for token in part.tokens
        if token.is_content and token.stem in view.catalogue.words
    ]
    if part.of("kind") or part.of("hint") or not named or part.role is Role.CONDITION:
        return found
    own = len(found[0].covered) if found and found[0].fit is Fit.NAMED else 0
    for other in (*parts[at + 1 : at + 2], *reversed(parts[:at])):
        nouns = [t for t in other.tokens if t.of("kind")] or [
            t for t in other.tokens if t.has("name")
        ][-1:]
        alike = (part.role is Role.QUESTION) is (other.role is Role.QUESTION)
        if (
            nouns
            and alike
            and (
                not own
                or other.cues is part.cues
                or not other.acts
                or part.role is Role.EXCEPTION
            )
        ):
            both = replace(part, tokens=[*part.tokens, *nouns])
            shared = candidates_for(view, reading, both, recent)
            if shared and shared[0].covered > {*named}:
                return shared
    if not own and recent and (part.has("it", "again") or (reading.leans and not at)):
        # "The bedroom one too"
        kind = Token("", "", 0, 0, frozenset({f"kind:{recent[0].domain}"}))
        reading.leans = True
        both = replace(part, tokens=[*part.tokens, kind])
        return candidates_for(view, reading, both, ()) or found
    return found


def _link(reading: Reading) -> None:
    """Tie corrections, exceptions, conditions and times to their orders."""
    orders = reading.orders
    for at, part in enumerate(reading.parts):
        earlier = [order for order in orders if order in reading.parts[:at]]
        if part.role is Role.EXCEPTION or (
            part.role is Role.ORDER and (part.is_refused or part.has("keep"))
        ):
            spared = {e for c in part.candidates[:1] if c.covered for e in c.entities}
            for order in (order for order in orders if order is not part):
                order.spared |= spared
        elif (
            part in orders
            and earlier
            and "retraction" in part.opener
            and part.candidates
        ):
            last = earlier[-1]
            same = (
                last.candidates
                and last.candidates[0].entities == part.candidates[0].entities
            )
            last.replaced = bool(same or part.cues is last.cues) and part.acts
            part.times = part.times or last.times
        elif part.times and not part.meant:
            # "In an hour, set the heating to 21"
            for order in orders:
                own = any(
                    phrase.when.repeat or phrase.when.day for phrase, _ in order.times
                )
                only_days = not any(p.when.clock or p.when.delay for p, _ in part.times)
                adds = not order.times or (only_days and not own)
                order.times = [*part.times, *order.times] if adds else order.times
    _share_times(orders)
    _link_conditions(reading, orders)


def _share_times(orders: list[Part]) -> None:
    for first, second in pairwise(orders):
        apart = (
            second.opener & {"then"}
            or second.has("it")
            or first.candidates == second.candidates
        )
        if any(p.when.clock for p, _ in first.times) and any(
            p.when.delay for p, _ in second.times
        ):
            # "…and off an hour later" counts from then. Both together are unclear.
            second.times = [*first.times, *second.times]
        elif not apart and not first.times:
            first.times = second.times
        elif not apart and not second.times and second.cues is first.cues:
            second.times = first.times


def _link_conditions(reading: Reading, orders: list[Part]) -> None:
    parts = reading.parts
    tests = reading.in_role(Role.CONDITION, Role.EVENT)
    if not (tests or reading.has("otherwise")):
        return
    # "If it is open for ten minutes" cannot be told from how things are now.
    events = [
        part
        for part in tests
        if part.role is Role.EVENT
        or part.has("becomes")
        or any(phrase.role == "end" and phrase.when.span for phrase, _ in part.times)
    ]
    provisos = [p for p in tests if p not in events and p.opener & {"if", "unless"}]
    if events:
        provisos = tests[tests.index(provisos[0]) :] if provisos else []
        provisos = [part for part in provisos if part not in events]
        events = [part for part in tests if part not in provisos]
    key = "unless" if any("unless" in part.opener for part in tests) else "if"
    # "Check whether it is open, and if so close it"
    asked = [] if tests and tests[0].meant else reading.in_role(Role.QUESTION)
    tokens = [
        token
        for part in (provisos if events else asked or tests)
        for token in part.tokens
        if not (asked and token.has("question"))
    ]
    while tokens and tokens[0].has("mark"):
        tokens.pop(0)
    words = reading.words_of(tokens).lstrip(", ") or ("" if events else "so")
    when = " ".join(reading.words_of(part.tokens) for part in events).strip(", ")
    for part in asked:
        part.role = Role.CONDITION
    after = parts[parts.index(tests[0]) if tests else 0 :]
    for part in after if any(part in orders for part in after) else parts:
        if "otherwise" in part.opener:
            key = "unless" if key == "if" else "if"
        if part in orders:
            part.condition = {k: v for k, v in {"when": when, key: words}.items() if v}
