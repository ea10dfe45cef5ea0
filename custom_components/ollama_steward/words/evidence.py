"""Holding an action against the sentence. Words can force a question, and no more."""

from dataclasses import dataclass
from itertools import pairwise, takewhile

from ..home.action import Action
from ..home.resolve import prefer
from ..home.scripts import arguments_were_said, script_of
from ..home.verb import DIRECTIONS
from ..home.view import HomeView
from ..request.evidence import Evidence
from ..request.requests import Amount, Control, Say
from ..request.when import NOW, When
from ..speech.lexicon import Token
from .options import Option, options_for
from .parts import Part, Role
from .reading import Reading
from .targets import Fit
from .telling import CUES, tellings
from .times import combined

# The most words in an aside such as "he said".
_ASIDE = 3
_REFERRING = ("it", "again", "other", "set")
_SWITCHING = ("turn_on", "turn_off")
_OF_A_TIME = ("time:second", "time:minute", "time:hour")
# In an order, these belong to a time that could not be read.
_STRAY_MARKERS = ("time:hence", "time:until", "time:since", "time:ago", "past")
GUARDS = (
    "negation",
    "retraction",
    "later",
    "when",
    "if",
    "unless",
    "except",
    "reported",
)


def _leads(token: Token | None) -> bool:
    """Tell whether a word begins an order. "Grandma put it on" may be the past."""
    if token is None or token.has("put"):
        return False
    return token.has("set", "polite", "filler") or bool(token.of("verb"))


def _as_words(tokens: list[Token]) -> list[Token]:
    """Keep one of each run of signs, in a script that has no spaces."""
    return tokens[:1] + [b for a, b in pairwise(tokens) if a.end != b.start]


def _tells_a_state(part: Part) -> bool:
    """Spot "the kettle is still on"."""
    return part.is_remark and bool(part.of("verb")) and not part.of("hint")


def _overshoots(part: Part, control: Control) -> bool:
    """Spot a level for "a bit", and "dim" taken all the way."""
    value = control.value
    if part.said or not (isinstance(value, Amount) and control.verb.startswith("set")):
        return False
    steps = part.has("verb:dimmer", "verb:brighter", "verb:louder", "verb:quieter")
    return part.has("slightly") or (steps and value.number in {0, 100})


def tells_of(reading: Reading, when: When) -> bool:
    """Tell whether the sentence itself holds a rule's event, phrase or repeat."""
    parts = reading.in_role(Role.EVENT, Role.CONDITION)
    if when.event:
        named = {e.entity_id for p in parts for c in p.candidates for e in c.entities}
        return bool(parts) and all(
            named.issuperset(check.entity_ids) for check in when.event.checks
        )
    if when.entry or when.phrase:
        return bool(parts)
    said = [phrase.when for part in reading.parts for phrase, _ in part.times]
    return bool(said) and (when.repeat is None or any(each.repeat for each in said))


@dataclass
class Witness:
    """Gathers the evidence for the actions of one turn."""

    view: HomeView
    reading: Reading
    recent: frozenset[str] = frozenset()
    confidence: float = 1
    outside_text: bool = False

    def __post_init__(self) -> None:
        self._fits = {
            part: {e: c.fit for c in reversed(part.candidates) for e in c.entities}
            for part in self.reading.parts
        }
        self._options: dict[tuple[Part, str], list[Option]] = {}

    def evidence(self, control: Control, action: Action) -> Evidence:
        """Return what the sentence says for an action, and against it."""
        view, reading, entity = self.view, self.reading, action.entity
        about = [p for p in reading.parts if entity in self._fits[p] and not p.replaced]
        ordered = [p for p in about if p.role is Role.ORDER]
        fitting = [p for p in ordered if self._is_option(p, control, action)]
        parts = prefer(prefer(fitting, lambda p: p.acts), lambda p: not p.is_refused)
        parts = parts or prefer(ordered, lambda p: p.acts)
        # What was just talked about is named only by words that refer to it.
        fits = {
            self._fits[part][entity]
            for part in parts
            if part.acts
            or part.has(*_REFERRING)
            or any(c.covered for c in part.candidates)
            or part.of("hint")
        }
        parts = parts[-1:] or reading.in_role(Role.ORDER)
        named = (
            Fit.NAMED in fits
            or self._names_it(action)
            or any(p.has("any") and p.has(f"kind:{entity.domain}") for p in parts)
            or (
                entity.entity_id in self.recent
                and (reading.has(*_REFERRING) or not view.language.has_file)
                and not any(p.candidates and p.candidates[0].covered for p in parts)
            )
        )
        # An order for something else is no hint at this.
        strays = not fits and any(
            p.cues and p.meant[1:] and not p.has("all") for p in parts
        )
        is_near = entity.area in {None, view.area} or self._is_in_named_place(action)
        asked = reading.only_asks or (
            any(p.role is Role.QUESTION for p in about) and not ordered
        )
        reads = entity.domain == "script" and script_of(view, entity).only_reads
        return Evidence(
            named=named or (asked and reads and bool(about)),
            hinted=is_near and not strays and Fit.LOOSE not in fits,
            in_set=len(control.target.entity_ids) > 1,
            value_said=self._value_said(control, action, bool(fitting)),
            guarded=(asked and not reads)
            or (not about and any(entity in fits for fits in self._fits.values()))
            or self._sentence_doubts(control, parts, about)
            or any(self._part_doubts(part, control, action) for part in parts),
            question=asked and entity.domain != "script",
            outside_text=self.outside_text,
            confidence=self.confidence,
            left_over=max((self._left_over(part, action) for part in parts), default=0)
            + self._has_afterthought(parts),
        )

    def _has_afterthought(self, parts: list[Part]) -> bool:
        """Spot "…, belay that": words after an order that are no order or reason."""
        every = self.reading.parts
        position = max(map(every.index, parts), default=len(every))
        return self.view.language.has_file and any(
            self._is_unexplained(part)
            for part in every[position + 1 :]
            if part.role is Role.ORDER and part.meant
        )

    def _is_unexplained(self, part: Part) -> bool:
        if part.has("is", "subject"):
            # "I'll do it myself" and "it's fine" give no reason.
            is_empty = not any(t.is_content or t.of("state") for t in part.tokens)
            return part.has("it") and (is_empty or part.has("reported"))
        if part.has("keep") and part.has("it"):
            return True
        view, text = self.view, self.reading.text
        return not any(
            each.covered
            or (part.acts and options_for(view, part, each.entities[0], text))
            for each in part.candidates
        )

    def _left_over(self, part: Part, action: Action) -> int:
        """Count the words of an order that nothing accounts for."""
        language, tokens = self.view.language, part.tokens
        if action.entity.domain == "script":
            return 0
        used = {*language.stems(f"{action.value} {action.label}")}
        used |= {word for name in action.entity.names for word in name}
        own = [each for each in part.candidates if action.entity in each.entities]
        forms = self.view.catalogue.inflected
        named = {
            t for t in tokens if t.stem in used or not used.isdisjoint(forms(t.stem))
        }.union(*(c.covered for c in own))
        if not language.has_file:
            # Any word but the verb may be a "not" or a "later".
            unknown = _as_words([t for t in tokens if t.is_content and t not in named])
            return len(unknown) > (not part.acts)
        if not self._names_it(action):
            # The "maker" of "coffee maker", for a Coffee Machine.
            named |= {after for token, after in pairwise(tokens) if token in named}
        left = [
            token
            for token, after in zip(tokens, [*tokens[1:], None], strict=True)
            if token.is_content and token.number is None and not token.of("hint")
            # An adjective, or the name that the assistant is called by.
            if not (token in named or after in named or token.of("kind"))
            if not (token is part.meant[0] and (not part.acts or _leads(after)))
        ]
        left = _as_words(left)
        if part.acts:
            ways = {DIRECTIONS.get(cue, 0) for cue in part.cues}
            is_other_verb = (
                part.cues
                and action.verb.cues
                and not (
                    {*part.cues} & {*action.verb.cues}
                    or action.verb.direction in ways
                    or action.value
                )
            )
            by_degree = part.has("slightly") and action.verb.name in _SWITCHING
            # "Kettle still on" tells or asks.
            is_bare = part.has("vague") and not any(
                t.has("set", "polite") or (t.of("verb") and not t.has("weak"))
                for t in tokens
            )
            is_told = not part.has("unwanted") and any(
                t.has("subject", "is", "tell") for t in part.meant
            )
            return len(left) + bool(is_other_verb or by_degree or is_bare or is_told)
        if part.has("set"):
            # They may be a value that the model has dropped.
            return len(left) * (1 + (action.value is None))
        return 0 if part.of("hint") else min(len(left), 1)

    def of_a_match(
        self, control: Control, action: Action, *, is_ours: bool
    ) -> Evidence:
        """Return the evidence for a whole match. Home Assistant's ignores a "?"."""
        said = "item" not in action.data or self._value_said(
            control, action, is_option=False
        )
        doubted = self.reading.is_doubted or (
            (
                self.reading.has("if", "unless")
                or any(map(_tells_a_state, self.reading.parts))
            )
            and not is_ours
            and "todo" not in action.entity.sorts
        )
        return Evidence(named=True, in_set=True, value_said=said, guarded=doubted)

    def of_a_text(self, say: Say, action: Action) -> Evidence:
        """Return the evidence for a reminder, an announcement or a message."""
        reading, language = self.reading, self.view.language
        words = f"{say.text} {action.entity.name if say.to else ''}"
        has_a_time = reading.has("timed", "when", "later", "becomes", "routine")
        is_exact = any(
            each.is_whole
            and each.verb == say.verb
            and bool(each.when) == bool(say.when)
            and language.words(each.text) == language.words(say.text)
            for each in tellings(reading)
        )
        # Only the user's own words, all of them and no more, go to others unasked.
        is_doubted = (
            say.verb in {"announce", "message"}
            or self.outside_text
            or bool(say.when) != has_a_time
            or any(
                t.has("negation") and not t.has("remind") for t in reading.tokens[:3]
            )
        )
        return Evidence(
            named=reading.has(*CUES) or not language.has_file,
            value_said=language.content(words) <= language.content(reading.text),
            guarded=is_doubted and not is_exact,
            timed=tells_of(reading, say.when),
            outside_text=self.outside_text,
            confidence=self.confidence,
        )

    def of_a_tool(self, title: str, arguments: list[str]) -> Evidence:
        """Return the evidence for another integration's tool."""
        reading, language = self.reading, self.view.language
        said = {token.stem for token in reading.tokens}
        others = ("timed", "undo", "verb:stop", "verb:remove")
        return Evidence(
            named=said >= language.content(title),
            value_said=all(said.issuperset(language.stems(each)) for each in arguments),
            guarded=reading.only_asks
            or not language.has_file
            or any(
                t.has(*GUARDS, *others) and t.stem not in language.stems(title)
                for t in reading.tokens
            )
            or bool(reading.in_role(Role.CONDITION, Role.EVENT, Role.EXCEPTION)),
            confidence=self.confidence,
        )

    def _is_option(self, part: Part, control: Control, action: Action) -> bool:
        """Tell whether the words lead to this very verb and value."""
        key = part, action.entity.domain
        if key not in self._options:
            self._options[key] = options_for(
                self.view, part, action.entity, self.reading.text
            )
        return any(
            (option.word, option.value) == (control.verb, control.value)
            or (option.action and option.action.key[1:3] == action.key[1:3])
            for option in self._options[key]
        )

    def _names_it(self, action: Action) -> bool:
        said = {token.stem for token in self.reading.tokens}
        return any(said.issuperset(name) for name in action.entity.names)

    def _is_in_named_place(self, action: Action) -> bool:
        catalogue = self.view.catalogue
        words = (
            word
            for token in self.reading.tokens
            if token.is_content
            for word in (token.stem, *catalogue.inflected(token.stem))
        )
        return any(
            action.entity in catalogue.by_place_word.get(word, ()) for word in words
        )

    def _value_said(self, control: Control, action: Action, is_option: bool) -> bool:  # noqa: FBT001
        language, text, value = self.view.language, self.reading.text, control.value
        if action.entity.domain == "script":
            return arguments_were_said(
                self.view, action, self.reading.untimed if control.when else text
            )
        if "item" in action.data:
            # "Butter" is not "peanut butter".
            return language.content(action.label) <= language.content(text)
        numbers = {token.number for token in self.reading.tokens}
        if isinstance(value, Amount):
            return is_option or value.number in numbers
        if isinstance(value, tuple):
            return numbers.issuperset(value)
        said = set(language.stems(text))
        return (
            is_option
            or not isinstance(value, str)
            or said.issuperset(language.stems(value))
        )

    def _has_a_doer(self, part: Part) -> bool:
        """Spot "Sam put it on" and "see that nobody turns it on"."""
        catalogue = self.view.catalogue
        people = catalogue.by_sort.get("person", ())
        lead = takewhile(lambda token: not token.of("verb"), part.meant)
        if any(t.has("kind:person") and t.has("none", "any") for t in lead):
            return True
        return any(
            token.has("kind:person")
            or not catalogue.by_word.get(token.stem, set()).isdisjoint(people)
            for token in part.meant[:1]
            if part.acts and not part.has("polite")
            if not any(token in each.covered for each in part.candidates)
        )

    def _part_doubts(self, part: Part, control: Control, action: Action) -> bool:
        is_told = any(
            first.has("subject") and (second.has("set") or second.of("verb"))
            for first, second in pairwise(part.tokens)
            if not (first.has("is", "polite") or second.has("weak"))
        )
        is_told |= any(t.has("what") and not t.of("kind") for t in part.meant)
        is_told |= _tells_a_state(part) or self._has_a_doer(part)
        if (
            is_told
            or part.is_refused
            or part.has("negation", "reported", "or", "timer")
            or action.entity in part.spared
        ):
            return True
        value = control.value
        figures = {
            each.tokens[0]: each.value.number
            for each in part.said
            if isinstance(each.value, Amount) and not each.value.rough
        }
        if action.entity.domain == "script":
            return False
        if self._is_option(part, control, action):
            options = self._options[part, action.entity.domain]
            used = {each.aspect: each.tokens for each in options}.values()
            return not figures.keys() <= set().union(*used)
        if _overshoots(part, control):
            return True
        if figures and not isinstance(value, str | tuple):
            number = value.number if isinstance(value, Amount) else None
            if not (number in figures.values() or (number and part.has("by"))):
                return True
        direction = action.direction(self.view.state(action.entity))
        ways = {DIRECTIONS.get(cue, 0) for cue in part.cues}
        return bool(direction) and ways == {-direction} and not self.reading.leans

    def _sentence_doubts(
        self, control: Control, parts: list[Part], about: list[Part]
    ) -> bool:
        reading = self.reading
        position = max((reading.parts.index(part) for part in parts), default=0)
        # "No, yellow" corrects the last turn; "…, no wait" takes this one back.
        retracted = any(
            p.has("retraction")
            or (
                p.has("negation")
                and not p.said
                and not any(c.covered for c in p.candidates)
            )
            for p in reading.parts[position + 1 :]
            if not (
                p.candidates
                and p.candidates[0].covered
                and p.acts
                and not p.is_refused
                and p.has("again")
            )
        )
        quoted = any(p.has("reported") and not p.meant[_ASIDE:] for p in reading.parts)
        excepted = any(
            not part.candidates or part in about
            for part in reading.in_role(Role.EXCEPTION)
        )
        waits = control.when != NOW
        conditional = reading.in_role(Role.CONDITION) and not (
            control.condition or waits
        )
        # "Should the alarm go off, …" sets a condition, and "the fan rule" is no fan.
        conditional = conditional or (
            not waits
            and (
                reading.has("rule")
                or any(
                    p.has("advice")
                    for p in reading.parts[:position]
                    if p.role is Role.QUESTION
                )
            )
        )
        waits |= control.verb == "add"
        put_off = (reading.in_role(Role.EVENT) or reading.has("later")) and not waits
        return bool(
            retracted
            or all(
                t.has("yes", "no", "retraction", "filler", "mark", "or")
                for t in reading.tokens
            )
            or quoted
            or excepted
            or conditional
            or put_off
            or reading.is_doubted
        ) or self._time_doubts(control, parts)

    def _time_doubts(self, control: Control, parts: list[Part]) -> bool:
        """Spot a time that only the sentence has, or only the request."""
        reading = self.reading
        if isinstance(control.value, str) and ":" in control.value:
            return False
        others = [
            p
            for p in reading.in_role(Role.ORDER)
            if not (p.replaced or (p in reading.orders and p.acts))
        ]
        phrases = [phrase for part in (*parts, *others) for phrase, _ in part.times]
        timed = control.when != NOW or control.until != NOW
        if any(p.has(*_OF_A_TIME) for p in (*parts, *others)) or any(
            t.has(*_STRAY_MARKERS) and not t.has("later")
            for p in parts
            for t in p.tokens
        ):
            return True
        if not phrases:
            vague = reading.in_role(Role.EVENT) or reading.has("later") or reading.leans
            return (
                timed
                and self.view.language.has_file
                and not vague
                and not any(t.number for t in reading.tokens)
            )
        start = combined([phrase.when for phrase in phrases if phrase.role == "start"])
        if start.delay and not start.sun:
            return start.delay != control.when.delay
        if start.clock and control.when.clock:
            return (start.clock[0] - control.when.clock[0]) % 12 != 0
        return not timed or (start != NOW and control.when == NOW)
