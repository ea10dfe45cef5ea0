"""The calls that a sentence's words leave open.

A small model may write only these. If there is one call for each part and no word
is left over, they are the sentence's whole meaning, and no model is needed.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field, replace

from ..home.problem import ProblemError
from ..home.resolve import prefer
from ..home.scripts import script_of
from ..home.view import HomeView
from ..model.messages import Call, Offer, Shape
from ..request.when import NOW
from ..tools.tool import ToolContext
from ..tools.toolbox import async_request
from ..words.checks import own_word_test, read_check, unexplained
from ..words.options import Option, options_for
from ..words.parts import PADDING, Part, Role
from ..words.reading import Reading
from ..words.targets import Candidate, Fit
from .order_words import is_a_time, timings, written_value
from .question_words import async_by_contents, read_arguments
from .shapes import TEXT, shape

LATER = "later"
_OPEN_WORDS = ("on", "off", "up", "down", "set", "start", "stop", "open", "close")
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
        return not part.is_remark and any(o.tokens or is_a_time(o) for o in options)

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
            "control",
            action=word,
            device=TEXT,
            value=value,
            **timings(self.reading, part)[0],
        )

    def _control(
        self, part: Part, candidate: Candidate, option: Option
    ) -> Iterator[Shape]:
        entity = candidate.entities[0]
        written = written_value(self.view, self.reading, entity, option)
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
            [{}]
            if is_a_time(option) or takes_the_words
            else timings(self.reading, part)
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

    async def _async_add_question(self, part: Part, *, alone: bool) -> None:
        shapes: list[Shape] = []
        candidates = part.candidates
        # "When is the boiler service?" is not about the boiler.
        if not candidates or (
            part.has("ask:when") and unexplained(part, candidates[0])
        ):
            candidates = await async_by_contents(self.view, part) or candidates
        for candidate in candidates:
            entity = candidate.entities[0]
            rest = unexplained(part, candidate)
            if entity.domain == "script":
                shapes += self._control(part, candidate, Option("start"))
                self.is_whole &= not rest and script_of(self.view, entity).only_reads
            else:
                device = self.label(replace(candidate, one_of=False))
                asked = read_arguments(self.view, self.reading, part, candidate, rest)
                shapes.append(shape("read", device=device, **asked))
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
