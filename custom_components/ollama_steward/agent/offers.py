"""The calls that a sentence's words leave open.

A small model may write only these. If there is one call for each part and no word
is left over, they are the sentence's whole meaning, and no model is needed.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace
from typing import Any

from ..home.entity import ExposedEntity
from ..home.problem import ProblemError
from ..home.resolve import prefer
from ..home.scripts import said_values, script_of
from ..home.view import HomeView
from ..model.messages import Call, Offer, Schema, Shape
from ..queries.calendar import async_find_events
from ..queries.lists import async_find_items
from ..request.requests import Amount, Ask
from ..request.when import NOW
from ..speech.lexicon import Token
from ..tools.tool import ToolContext
from ..tools.toolbox import async_request
from ..words.checks import find_tests, own_word_test, read_check, unexplained
from ..words.options import Option, options_for
from ..words.parts import PADDING, Part, Role
from ..words.reading import Reading
from ..words.targets import Candidate, Fit

LATER = "later"
TEXT: Schema = {"type": "string", "minLength": 1, "maxLength": 80}
_OPEN_WORDS = ("on", "off", "up", "down", "set", "start", "stop", "open", "close")
_ASKS = "difference count duration highest lowest when mean next which".split()  # noqa: SIM905
_IN_AN_ORDER = (
    *PADDING,
    *(
        "set",
        "article",
        "general",
        "it",
        "again",
        "other",
        "all",
        "here",
        "in",
        "to",
        "by",
    ),
    *("timed", "frees"),
)
_AROUND_AN_ITEM = ("in", "what", "frees", "vague", "future", "ask:next", "question")
_LONGEST_SOUGHT = 2
_GUARDS = (
    "negation",
    "unwanted",
    "retraction",
    "later",
    "when",
    "reported",
    "keep",
    "guessed",
)


def shape(tool: str, **arguments: Any) -> Shape:
    """Return a shape in which each argument is fixed, unless it is a schema."""
    given = {key: value for key, value in arguments.items() if value not in (None, "")}
    return Shape(
        tool, {k: v if isinstance(v, dict) else {"const": v} for k, v in given.items()}
    )


def _is_a_time(option: Option) -> bool:
    """Tell whether the sentence's time is the value, as for a time helper."""
    return isinstance(option.value, str) and ":" in option.value and not option.tokens


@dataclass
class Offers:
    """Works out one sentence's shortlist, and the calls for each of its parts."""

    view: HomeView
    reading: Reading
    shortlist: dict[str, Candidate] = field(default_factory=dict)
    slots: list[list[Shape]] = field(default_factory=list)
    """One of each is meant, if anything is."""
    extras: list[Shape] = field(default_factory=list)
    """Or else one of these."""
    told: list[Shape] = field(default_factory=list)
    """Or a reminder or a message, whose text may read like an order."""
    is_whole: bool = True
    """No word is left over so far."""
    is_open: bool = False
    """Words that no list has may mean another entity altogether."""

    async def async_gather(self) -> Offers:
        """Go through the parts."""
        reading = self.reading
        orders = [
            part
            for part in reading.orders
            if part.candidates and (part.acts or self._says_an_option(part))
        ]
        for part in reading.parts:
            if part in orders:
                self._add_order(part)
            elif part.role is Role.QUESTION:
                await self._async_add_question(part, alone=not orders)
            elif part.role is Role.CONDITION and (part.has("becomes") or part.times):
                continue
            elif part.role is Role.CONDITION and part.meant:
                it = orders[0].candidates[0].entities if orders else ()
                self.is_whole &= bool(
                    read_check(self.view, part, it, reading.text).test
                )
            elif part.role is Role.EXCEPTION and len(part.candidates) == 1:
                self.is_whole &= self._explains(part, part.candidates[0], ())
            elif part.meant and part.role is not Role.EVENT:
                self.is_whole = False
                if part in reading.orders:
                    self._add_remark(part, alone=not orders)
        self.is_whole &= not any(part.has("later", "when") for part in orders)
        return self

    async def async_whole(self, context: ToolContext) -> list[Call] | None:
        """Return the calls, if the words leave no choice and none is left over."""
        reading = self.reading
        if not self.is_whole or reading.is_doubted or not (calls := self.only_calls):
            return None
        if not any(
            part.role is Role.EVENT
            or (part.role is Role.CONDITION and part.times)
            or part.has("later", "when", "becomes")
            for part in reading.parts
            if part.role is not Role.QUESTION
        ):
            return calls
        for call in calls:
            try:
                when = getattr(await async_request(context, call), "when", NOW)
            except ProblemError:
                return None
            if call.tool != "control" or not (when.event or when.entry or when.phrase):
                return None
        return calls

    @property
    def only_calls(self) -> list[Call] | None:
        """Return the calls, if the words leave no choice."""
        return Offer(slots=self.slots).only_calls

    def offer(self, *more: Shape) -> Offer:
        """Return what a small model may write. "Later" and "no order" stay open."""
        slots, extras = self.slots, [*self.extras, *more]
        if len(slots) == 1:
            slots, extras = [], [*slots[0], *extras]
        later = [
            Shape(each.tool, {**each.arguments, "when": {"const": LATER}})
            for each in ([slot[0] for slot in slots[:1]] or extras)
            if each.tool == "control"
            and not self.reading.only_asks
            and not each.arguments.keys() & {"when", "for", "if", "unless"}
        ]
        if not self.view.language.has_file:
            later = [Shape(s.tool, {**s.arguments, "when": TEXT}) for s in later]
        unique = {repr(each): each for each in (*extras, *later)}
        return Offer(shapes=list(unique.values()), slots=slots)

    def label(self, candidate: Candidate) -> str:
        """Return the name under which the model is shown a candidate."""
        first = candidate.entities[0]
        if not candidate.entities[1:]:
            name = first.name
        elif covered := sorted(
            (t for t in candidate.covered if t.text), key=lambda t: t.start
        ):
            name = " ".join(self.reading.words_of([token]) for token in covered)
            name += (
                ""
                if any(t.of("kind") or t.has("name") for t in covered)
                else f" {first.domain}s"
            )
        else:
            mixed = len({entity.domain for entity in candidate.entities}) > 1
            name = "everything" if mixed else f"{first.domain.replace('_', ' ')}s"
        if not candidate.entities[1:]:
            candidate = replace(candidate, by_area=False)
        while self.shortlist.setdefault(name, candidate).target != candidate.target:
            name = f"other {name}"
        return name

    def _explains(
        self, part: Part, candidate: Candidate, options: Sequence[Option]
    ) -> bool:
        """Tell whether each word is the target's, the value's, the verb or padding."""
        used = {
            *candidate.covered,
            *(token for each in options for token in each.tokens),
        }
        steps = not all(each.word in {"on", "off"} for each in options)
        return all(
            not token.has(*_GUARDS)
            and (
                token in used
                or (steps and token.has("slightly"))
                or token.has(*_IN_AN_ORDER)
                or (token.of("verb") and not token.has("vague"))
            )
            and not (token.has("is", "subject") and not token.has("polite"))
            for token in part.tokens
        )

    def _options(self, part: Part, candidate: Candidate) -> list[Option]:
        """Return the options of a few members that may differ."""
        members = {
            (e.domain, self.view.state(e).state): e
            for e in reversed(candidate.entities[:30])
        }
        found = {
            (option.word, option.value): option
            for entity in members.values()
            for option in options_for(self.view, part, entity, self.reading.text)
        }
        return list(found.values())

    def _says_an_option(self, part: Part) -> bool:
        """Spot "the fan to sleep mode", whose value only that fan knows."""
        options = self._options(part, part.candidates[0])
        return not part.is_remark and any(o.tokens or _is_a_time(o) for o in options)

    def _add_order(self, part: Part) -> None:
        slots: defaultdict[str, list[Shape]] = defaultdict(list)
        known = {each: self._options(part, each) for each in part.candidates}
        part.candidates = prefer(
            part.candidates, lambda each: self._explains(part, each, known[each])
        )
        for candidate in part.candidates:
            options = known[candidate]
            if (
                not options
                and not part.said
                and all(t.has("weak") for t in part.tokens if t.of("verb"))
            ):
                # The "down" of "settle down" may be no verb at all.
                options = self._options(replace(part, cues=[]), candidate)
                self.is_whole = False
            if free := tuple(t for t in part.tokens if t.has("free") and not options):
                options = [Option(part.cues[0], self.reading.words_of(free), free)]
            elif not options:
                # It cannot be done, which the user needs to hear.
                said = next(iter(part.said), None)
                options = [
                    Option("set", said.value, said.tokens)
                    if said
                    else Option(part.cues[0])
                ]
                # After an order, "skip it" may take that back.
                self.is_whole &= bool(candidate.covered) or not self.slots
            for option in options:
                is_one_of_two = option.tokens and not part.candidates[1:]
                aspect = option.aspect if is_one_of_two else ""
                slots[aspect] += self._control(part, candidate, option)
            is_sure = candidate.fit is Fit.NAMED and (
                candidate.covered or not part.has("frees")
            )
            self.is_whole &= bool(is_sure) and self._explains(part, candidate, options)
            self.is_whole &= part.has(
                "set", "frees", "verb:on", "verb:off"
            ) or not part.has("vague")
        self.slots += slots.values()

    def _add_remark(self, part: Part, *, alone: bool) -> None:
        """Offer what a part with no verb, or with no known target, may be after."""
        shapes: list[Shape] = []
        if any(other.is_refused for other in self.reading.parts) and not part.acts:
            return
        for candidate in part.candidates:
            options = self._options(part, candidate) if alone else []
            if alone and part.has("set") and unexplained(part, candidate):
                # A value that no list of ours has.
                shapes.append(
                    shape(
                        "control",
                        action="set",
                        device=self.label(candidate),
                        value=TEXT,
                    )
                )
            for option in options:
                shapes += self._control(part, candidate, option)
            if alone and not (part.has("set", "polite") or part.of("hint")):
                shapes.append(shape("read", device=self.label(candidate)))
        if not part.candidates and part.cues and (alone or part.has("set")):
            shapes = [self._open(part, word) for word in part.cues]
        if alone:
            self.extras += shapes
            self.is_open |= bool(unexplained(part, next(iter(part.candidates), None)))
        elif shapes:
            self.slots.append(shapes)

    def open_shapes(self) -> list[Shape]:
        """Return calls in which the model names the entity: by its kind, in English."""
        parts = self.reading.parts or [Part(Role.ORDER)]
        words = [word for word in _OPEN_WORDS if parts[0].said or word != "set"]
        changes = (
            []
            if self.reading.only_asks
            else [self._open(parts[0], word) for word in words]
        )
        return [*changes, shape("read", device=TEXT)]

    def _open(self, part: Part, word: str) -> Shape:
        value = self.reading.words_of(part.said[-1].tokens) if part.said else None
        return shape(
            "control", action=word, device=TEXT, value=value, **self._timings(part)[0]
        )

    def _control(
        self, part: Part, candidate: Candidate, option: Option
    ) -> Iterator[Shape]:
        entity, value = candidate.entities[0], option.value
        written: Any = value
        if entity.domain == "script":
            written = self._fields(entity)
        elif value == "":
            written = TEXT
        elif isinstance(value, Amount):
            written = f"{value.number:g}{value.unit}"
            written = (
                self.reading.words_of(option.tokens)
                if value.rough and option.tokens
                else written
            )
        elif isinstance(value, tuple):
            written = f"{value[0]:g} to {value[1]:g}"
        spared = tuple(e for e in candidate.entities if e in part.spared)
        if len(spared) == len(candidate.entities):
            spared = ()
        excepted = (
            {"except": self.label(Candidate(spared, Fit.NAMED))} if spared else {}
        )
        takes_the_words = entity.domain == "script" and (
            part.role is Role.QUESTION
            or (written and TEXT in written["properties"].values())
        )
        for timing in (
            [{}] if _is_a_time(option) or takes_the_words else self._timings(part)
        ):
            device = self.label(candidate)
            yield shape(
                "control",
                action=option.word,
                device=device,
                value=written,
                **excepted,
                **timing,
            )

    def _timings(self, part: Part) -> list[dict[str, str]]:
        """Return the ways to take a part's times: a bare length may be either."""
        texts = {
            role: " ".join(words for phrase, words in part.times if phrase.role == role)
            for role in ("start", "end", "either")
        }
        is_timed = texts["start"] or texts["either"] or "add" in part.cues
        parts = (each for each in self.reading.parts if each.role is not Role.EVENT)
        if any(each.has("later") for each in parts) and not is_timed:
            texts["start"] = "later"
        timing = {"when": texts["start"], "for": texts["end"], **part.condition}
        if texts["start"] and "when" in part.condition:
            timing["when"] = f"{texts['start']} {part.condition['when']}"
        either = texts["either"]
        if either and "when" in part.condition:
            # "Ten minutes after the film ends"
            return [timing | {"when": f"{either} {timing['when']}"}]
        return (
            [timing | {"when": either}, timing | {"for": either}]
            if either
            else [timing]
        )

    def _fields(self, script: ExposedEntity) -> Schema | None:
        """Return the fields that the sentence can fill, each with only what it says."""
        view, text = self.view, self.reading.text
        said = set(view.language.stems(text))
        fields: dict[str, Schema] = {}
        for each in script_of(view, script).fields:
            if values := said_values(view, each, self.reading.untimed):
                fields[each.key] = {"enum": values}
            elif each.kind == "boolean" and (
                each.required or said & view.language.content(each.name)
            ):
                fields[each.key] = {"type": "boolean"}
            elif each.kind in {"text", "time", "date"} and (
                each.required or each.default is None
            ):
                fields[each.key] = TEXT
        shut = {"required": list(fields), "additionalProperties": False}
        return {"type": "object", "properties": fields, **shut} if fields else None

    async def _async_add_question(self, part: Part, *, alone: bool) -> None:
        shapes: list[Shape] = []
        candidates = part.candidates or await self._async_by_contents(part)
        for candidate in candidates:
            entity = candidate.entities[0]
            rest = unexplained(part, candidate)
            if entity.domain == "script":
                shapes += self._control(part, candidate, Option("start"))
                self.is_whole &= not rest and script_of(self.view, entity).only_reads
            else:
                shapes.append(self._read(part, candidate, rest))
                words = " ".join(token.text for token in rest)
                searched = (
                    entity.domain in {"calendar", "todo"}
                    and candidate.fit is Fit.NAMED
                    and not rest[_LONGEST_SOUGHT:]
                )
                self.is_whole &= bool(
                    not rest
                    or searched
                    or own_word_test(self.view, candidate.entities, words)
                )
                self.is_whole &= candidate.fit is not Fit.LOOSE and not part.has(
                    "advice", "put", "guessed"
                )
        if shapes and (alone or any(c.covered for c in candidates)):
            self.slots.append(shapes)
        else:
            self.is_whole = False

    async def _async_by_contents(self, part: Part) -> list[Candidate]:
        """Return the calendars or lists that hold what a question asks about."""
        view = self.view
        calendars, lists, weather = (
            tuple(view.readable(view.catalogue.by_sort.get(domain, ())))
            for domain in ("calendar", "todo", "weather")
        )
        words = " ".join(token.text for token in unexplained(part, None))
        found = []
        if part.of("kind"):
            return []
        try:
            if part.has("ask:highest", "ask:lowest") and not words:
                found = [weather]
            elif not words:
                found = [calendars, weather] if part.times else []
            elif part.has("ask:when", "ask:duration", "subject") or part.times:
                found = (
                    [calendars]
                    if await async_find_events(view, calendars, words)
                    else []
                )
            if (
                words
                and not found
                and part.has("question")
                and await async_find_items(view, lists, words)
            ):
                found = [lists]
        except ProblemError:
            return []
        return [Candidate(entities, Fit.NAMED) for entities in found if entities]

    def _read(self, part: Part, candidate: Candidate, rest: list[Token]) -> Shape:
        domain = candidate.entities[0].domain
        ask: str = next((ask for ask in _ASKS if part.has(f"ask:{ask}")), "")
        is_a_choice = self.reading.has("or") and not candidate.entities[1:]
        if not ask and (
            is_a_choice or any(t.has("what") and not t.of("kind") for t in part.tokens)
        ):
            ask = (
                Ask.WHICH
                if candidate.entities[1:] and domain != "weather"
                else Ask.STATE
            )
        elif not ask:
            ask = Ask.ALL if part.has("all") and candidate.entities[1:] else Ask.WHETHER
        tested = [
            token
            for token in part.tokens
            if token not in candidate.covered
            and (
                token in rest
                or token.number is not None
                or find_tests(self.view, [token])
                or token.has(
                    "above",
                    "below",
                    "at_least",
                    "at_most",
                    "negation",
                    "celsius",
                    "fahrenheit",
                )
            )
        ]
        if domain in {"calendar", "todo"}:
            tested = [t for t in part.tokens if t.has("state:done", "state:free")] or [
                t
                for t in part.tokens
                if t in rest
                or t.has("free")
                or (t.number is not None and not t.tags)
                or (t.of("verb") and not t.has(*_AROUND_AN_ITEM) and not t.of("hint"))
            ]
        elif ask == Ask.STATE:
            tested = [token for token in tested if token.has("celsius", "fahrenheit")]
        about = (
            self.reading.words_of(tested)
            if domain in {"calendar", "todo"}
            else " ".join(self.reading.words_of([t]) for t in tested)
        )
        when = " ".join(words for _, words in part.times)
        if not when and part.has("past") and ask not in {Ask.WHEN, Ask.DURATION}:
            when = "today"
        elif not when and domain == "weather" and part.has("ask:when"):
            when = "for 7 days"
        elif not when and domain == "calendar" and part.has("now"):
            when = "for 1 minute"
        return shape(
            "read",
            device=self.label(replace(candidate, one_of=False)),
            ask=str(ask),
            about=about,
            when=when,
        )
