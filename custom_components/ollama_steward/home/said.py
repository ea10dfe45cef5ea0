"""The verbs and values that the words of a clause support for a device.

Narrowing offers the model exactly these, and the gate doubts anything else.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from homeassistant.const import UnitOfTemperature
from homeassistant.core import State
from homeassistant.util.unit_conversion import TemperatureConverter

from ..language.amounts import Amount
from ..language.clause import Clause
from ..language.language import Language
from ..language.text import as_number
from .kinds import verbs_of
from .values import Colour, Mode, Number, Range, is_colour
from .verb import DIRECTIONS, Verb
from .word_values import OneOf, Text, TimeOfDay

_SCALES = {
    "celsius": UnitOfTemperature.CELSIUS,
    "fahrenheit": UnitOfTemperature.FAHRENHEIT,
}
_LOWEST_KELVIN = 1000
_LAST_HOUR = 24
_STEPPING = frozenset(
    {"up", "down", "brighter", "dimmer", "warmer", "cooler", "louder", "quieter"}
)
_ENDING = frozenset({"off", "out", "stop", "pause", "mute"})
_TOGGLES = frozenset({"turn_on", "turn_off", "open", "close"})
# A setpoint or a volume does not switch a device on by itself. These do.
_WAKING = frozenset({"turn_on", "set_percentage", "set_hvac_mode"})


@dataclass(frozen=True)
class Option:
    """A verb, with the value that was said for it."""

    verb: Verb
    value: float | str | None = None


def is_value_word(word: str, language: Language) -> bool:
    """Tell whether a word could be a number, a level, a colour or a mode."""
    return (
        as_number(word) is not None
        or word in language.levels
        or word in language.factors
        or is_colour(word)
        or any(word in name.split() for name in language.whites)
        or any(
            word in names
            for names in (*language.modes.values(), *language.manners.values())
        )
    )


def options_said(
    clause: Clause,
    explained: frozenset[str],
    language: Language,
    choice: OneOf,
    state: State,
) -> str | None:
    """Return the longest of an entity's own options that a clause names."""
    tokens = clause.tokens
    if choice.named_by and not any(
        choice.named_by in language.sorts(language.stem(t.text)) for t in tokens
    ):
        return None
    goal = next((i for i, token in enumerate(tokens) if token.has("goal")), len(tokens))
    # Before any "to", a word is an option only if it is no verb and names nothing.
    said = {
        stem
        for i, token in enumerate(tokens)
        for stem in language.stems(token.text)
        if i > goal
        or (
            stem not in explained
            and clause.cue not in _ENDING
            and not token.has("name", "filler")
            and (not token.cue or (clause.has("mode") and not token.has("locative")))
        )
    }
    fitting = [
        o
        for o in choice.options(state)
        if (stems := language.stems(o)) and said.issuperset(stems)
    ]
    return max(fitting, key=len, default=None)


@dataclass(frozen=True)
class Said:
    """What is left of a clause once its device has been named."""

    clause: Clause
    explained: frozenset[str]
    language: Language
    temperature_unit: str

    @cached_property
    def amounts(self) -> list[Amount]:
        """Return the numbers that are values. "Off" takes none but a goal."""
        ending = self.clause.cue in _ENDING
        return [
            amount
            for amount in self.clause.amounts
            if (amount.marked or amount.text not in self.explained)
            and (amount.absolute or not ending)
        ]

    @cached_property
    def phrases(self) -> list[str]:
        """Return the words that may be values: pairs first, as in "warm white"."""
        tokens = self.clause.tokens
        # The second "heat" in "set the heat to heat" is a value.
        goals = {i + 1 for i, token in enumerate(tokens) if token.has("goal")}
        words = [
            token.text
            for i, token in enumerate(tokens)
            if not token.has("name")
            and (i in goals or self.language.stem(token.text) not in self.explained)
        ]
        if self.clause.cue in _ENDING and not goals:
            return []
        return [*(" ".join(pair) for pair in pairwise(words)), *words]

    @cached_property
    def unread(self) -> list[str]:
        """Return the words that are neither grammar, nor the device, nor a value."""
        language = self.language
        words = (self.clause.tokens[i].text for i in self.clause.nouns)
        return [
            word
            for word in words
            if language.stem(word) not in self.explained
            and not (
                is_value_word(word, language) or language.hints(language.stem(word))
            )
        ]

    @property
    def muddles_time(self) -> bool:
        """Tell whether there is more about time in the words than was understood."""
        tokens = self.clause.tokens
        times = [token.when for token in tokens if token.when]
        for fields in (
            ("clock", "sun"),
            ("day", "weekday", "date"),
            ("delay",),
            ("span",),
        ):
            said = {tuple(getattr(when, field) for field in fields) for when in times}
            if len(said - {(None,) * len(fields)}) > 1:
                return True
        if self.clause.when.clock and any(not amount.marked for amount in self.amounts):
            return True
        # "Off at 23" and "to 18 at 22" have no use for a level.
        has_level = (
            self.clause.cue in _ENDING or sum(a.absolute for a in self.amounts) > 1
        )
        hours = {
            a.text for a in self.amounts if a.unit is None and a.number <= _LAST_HOUR
        }
        return has_level and any(
            at.has("clock") and hour.text in hours for at, hour in pairwise(tokens)
        )

    @property
    def hints_at_a_time(self) -> bool:
        """Tell whether "at" leads to unknown words, as in "at the end of the film"."""
        tokens = [token for token in self.clause.tokens if not token.has("determiner")]
        return any(
            at.has("clock") and word.text in self.unread
            for at, word in pairwise(tokens)
        )

    @property
    def gives_a_value(self) -> bool:
        """Tell whether a value was said, whatever the device takes."""
        return bool(self.amounts or self.odd_value) or any(map(is_colour, self.phrases))

    @property
    def names_a_value(self) -> bool:
        """Tell whether any number, level, colour or mode was said."""
        return bool(self.amounts) or any(
            is_value_word(word, self.language)
            for word in self.phrases
            if as_number(word) is None
        )

    @property
    def odd_value(self) -> str | None:
        """Return the word that something is set to, as in "set it to sparkly"."""
        clause = self.clause
        if clause.cue is None and clause.has_verb:
            for before, token in pairwise(clause.tokens):
                if before.has("goal") and token.text in self.unread:
                    return token.text
        return None

    @property
    def steps_freely(self) -> bool:
        """Tell whether more or less was asked for, with no amount."""
        return self._relative and not self.gives_a_value

    @property
    def _relative(self) -> bool:
        return self.clause.cue in _STEPPING or self.clause.has("slightly", "step")

    def converted(self, number: object) -> float | None:
        """Return a temperature that was said in the other scale, in the home's."""
        for amount in self.amounts:
            if amount.number == number != self._in_home_unit(amount):
                return self._in_home_unit(amount)
        return None

    def opposes(self, direction: int) -> bool:
        """Tell whether the clause's verb points the other way."""
        return DIRECTIONS.get(self.clause.cue or "", 0) * direction < 0

    def options(self, state: State) -> list[Option]:
        """Return everything that the words can mean for an entity."""
        verbs = list(verbs_of(state).values())
        if self.clause.free is not None:
            return self._with_free_words(verbs, state)
        if state.domain == "script" and self.clause.cue is None:
            # Any values are for its fields.
            return [Option(verb) for verb in verbs]
        if chosen := self._chosen(verbs, state):
            return chosen
        if self.clause.cue == "toggle":
            return [
                Option(v)
                for v in verbs
                if v.name in _TOGGLES and v.shows_done(state) is False
            ]
        manners = self.language.manners
        if picked := [
            v
            for v in verbs
            if not set(self.phrases).isdisjoint(manners.get(v.name, ()))
        ]:
            return [Option(verb) for verb in picked if not self.opposes(verb.direction)]
        valued = [
            Option(verb, value) for verb in verbs for value in self._values(verb, state)
        ]
        if any(isinstance(option.verb.value, Range) for option in valued):
            valued = [
                option for option in valued if not isinstance(option.verb.value, Number)
            ]
        asleep = self.clause.cue == "on" and state.state == "off"
        if (
            valued
            and asleep
            and _WAKING.isdisjoint(option.verb.service for option in valued)
        ):
            valued[:0] = [Option(verb) for verb in verbs if verb.name == "turn_on"]
        if valued or self.gives_a_value:
            return valued
        plain = self._plain(verbs)
        if self.clause.cue is None and state.domain not in {
            "lock",
            "alarm_control_panel",
        }:
            # "The fan, please" does not ask to turn off what is off.
            plain = [v for v in plain if not (v.direction < 0 and v.shows_done(state))]
        return [Option(verb) for verb in plain]

    def _with_free_words(self, verbs: list[Verb], state: State) -> list[Option]:
        free, stems = self.clause.free, self.language.stems
        # "Play Spotify on the TV" means its source.
        sources = [
            Option(verb, option)
            for verb in verbs
            if isinstance(verb.value, OneOf) and free
            for option in verb.value.options(state)
            if self.language.content(option) == self.language.content(free)
            and stems(option)
        ]
        return sources[:1] or [
            Option(verb, free or None)
            for verb in verbs
            if self.clause.cue in verb.cues
            and (isinstance(verb.value, Text) or verb.name == "run")
        ]

    def _chosen(self, verbs: list[Verb], state: State) -> list[Option]:
        """Return the entity's own option that was said, and any number beside it."""
        for verb in sorted(
            verbs, key=lambda verb: not getattr(verb.value, "named_by", None)
        ):
            choice = verb.value
            if not isinstance(choice, OneOf):
                continue
            said = options_said(
                self.clause, self.explained, self.language, choice, state
            )
            if said is None or (
                said in state.attributes.get("hvac_modes", ()) and not choice.named_by
            ):
                continue
            own = {as_number(word) for word in self.language.words(said)}
            return [
                Option(verb, said),
                *(
                    Option(other, value)
                    for other in verbs
                    if isinstance(other.value, Number)
                    for value in self._numbers(other, other.value)
                    if value not in own
                ),
            ]
        return []

    def _plain(self, verbs: list[Verb]) -> list[Verb]:
        cue = self.clause.cue
        plain = [
            verb for verb in verbs if verb.value is None or verb.name == "add_item"
        ]
        if cue is None and self.clause.has("mode"):
            # "Party mode" is a setting, even if this device has none of that name.
            return [] if self.unread else [verb for verb in plain if not verb.steps]
        if cue is None:
            return [verb for verb in plain if not verb.steps]
        fitting = [verb for verb in plain if cue in verb.cues]
        # "Blinds up" opens them; "blinds up a bit" does not.
        slightly = self.clause.has("slightly")
        return [verb for verb in fitting if bool(verb.steps) is slightly] or fitting

    def _values(self, verb: Verb, state: State) -> Iterator[float | str]:
        language, phrases = self.language, self.phrases
        white = next((name for name in phrases if name in language.whites), None)
        match verb.steps.value if verb.steps else verb.value:
            case Number() as number:
                yield from self._numbers(verb, number)
                if number.unit == "kelvin" and white:
                    yield white
                if number.unit == "percent" and not verb.steps and not self.amounts:
                    yield from self._levels(number.current(state))
            case Range() if len(self.amounts) == 2:  # noqa: PLR2004
                low, high = (self._in_home_unit(amount) for amount in self.amounts)
                yield f"{low:g} to {high:g}"
            case TimeOfDay():
                yield from self._time_of_day()
            case Colour() if not white:
                yield from list(filter(is_colour, phrases))[:1]
            case Mode():
                called = {name for names in language.modes.values() for name in names}
                yield from [name for name in phrases if name in called][:1]

    def _time_of_day(self) -> Iterator[str]:
        when = self.clause.when
        numbers = [int(amount.number) for amount in self.amounts]
        if clock := when.clock or (numbers and (*numbers, 0)[:2]):
            hour, minute = clock
            if when.half or when.part:
                hour = hour % 12 + (
                    0 if when.half == "am" or when.part == "morning" else 12
                )
            yield f"{hour:02}:{minute:02}"

    def _levels(self, current: float | None) -> Iterator[float]:
        language = self.language
        for word in self.phrases:
            if word in language.levels:
                yield float(language.levels[word])
            elif word in language.factors and current is not None:
                yield float(min(round(current * language.factors[word]), 100))

    def _numbers(self, verb: Verb, number: Number) -> Iterator[float]:
        for amount in self.amounts:
            unit = "degrees" if amount.unit in _SCALES else amount.unit
            if unit is None and amount.number >= _LOWEST_KELVIN:
                unit = "kelvin" if verb.service == "turn_on" else None
            if number.unit not in {unit, "plain"} and (
                unit is not None or number.unit == "kelvin"
            ):
                continue
            relative = self._relative and not amount.absolute
            if relative and self.clause.cue in verb.cues and verb.steps:
                yield amount.number
            elif not relative and not verb.steps:
                yield self._in_home_unit(amount)

    def _in_home_unit(self, amount: Amount) -> float:
        units = {other.unit for other in self.amounts}
        scale = next((_SCALES[unit] for unit in _SCALES if unit in units), None)
        if scale is None or scale == self.temperature_unit or amount.unit == "percent":
            return amount.number
        exact = TemperatureConverter.convert(
            amount.number, scale, self.temperature_unit
        )
        return round(exact * 2) / 2
