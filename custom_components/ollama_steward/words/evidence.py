"""Holding an action against the sentence. Words can force a question, and no more."""

from dataclasses import dataclass

from ..home.action import Action
from ..home.resolve import prefer
from ..home.scripts import arguments_were_said, script_of
from ..home.verb import DIRECTIONS
from ..home.view import HomeView
from ..request.evidence import Evidence
from ..request.requests import Amount, Control, Say
from ..request.when import When
from .doubts import only_tells, sentence_doubts, tells_a_state
from .leftovers import has_afterthought, left_over, names_in_full
from .options import Option, options_for
from .parts import Part, Role
from .reading import Reading
from .targets import Fit
from .telling import CUES, tellings

_REFERRING = ("it", "again", "other", "set")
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
            or names_in_full(reading, action)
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
            or sentence_doubts(view, reading, control, parts, about)
            or any(self._part_doubts(part, control, action) for part in parts),
            question=asked and entity.domain != "script",
            outside_text=self.outside_text,
            confidence=self.confidence,
            left_over=max(
                (left_over(view, reading, part, action) for part in parts), default=0
            )
            + has_afterthought(view, reading, parts),
        )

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
                or any(map(tells_a_state, self.reading.parts))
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

    def _part_doubts(self, part: Part, control: Control, action: Action) -> bool:
        if (
            only_tells(self.view, part)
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
