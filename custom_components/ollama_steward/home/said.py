"""The verbs and values that the words of a clause support for a device.

Narrowing offers the model exactly these, and the gate doubts anything else.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from homeassistant.const import UnitOfTemperature
from homeassistant.core import State
from homeassistant.util.unit_conversion import TemperatureConverter

from ..language.clauses import Amount, Clause
from ..language.language import Language
from ..language.text import as_number
from .kinds import verbs_of
from .values import Colour, Mode, Number, Range, Text, is_colour
from .verb import DIRECTIONS, Verb

_SCALES = {
    "celsius": UnitOfTemperature.CELSIUS,
    "fahrenheit": UnitOfTemperature.FAHRENHEIT,
}
_LOWEST_KELVIN = 1000
_STEPPING = frozenset(
    {"up", "down", "brighter", "dimmer", "warmer", "cooler", "louder", "quieter"}
)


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
        or is_colour(word)
        or any(word in name.split() for name in language.whites)
        or any(word in names for names in language.modes.values())
    )


@dataclass(frozen=True)
class Said:
    """What is left of a clause once its device has been named."""

    clause: Clause
    explained: frozenset[str]
    language: Language
    temperature_unit: str

    @property
    def amounts(self) -> list[Amount]:
        """Return the numbers that are values."""
        return [
            a for a in self.clause.amounts if a.marked or a.text not in self.explained
        ]

    @property
    def _phrases(self) -> list[str]:
        """Return the words that may be values: pairs first, as in "warm white"."""
        words = [
            token.text
            for token in self.clause.tokens
            if not token.has("name")
            and (
                self.language.stem(token.text) not in self.explained
                or token is self._last
            )
        ]
        return [*(" ".join(pair) for pair in pairwise(words)), *words]

    @property
    def _last(self) -> object:
        """Return the word after the last "to": "heat" in "set the heat to heat"."""
        pairs = pairwise(self.clause.tokens)
        return next(
            (after for before, after in reversed(list(pairs)) if before.has("goal")),
            None,
        )

    @property
    def gives_a_value(self) -> bool:
        """Tell whether a value was said, whatever the device takes."""
        return bool(self.amounts or self.odd_value) or any(
            map(is_colour, self._phrases)
        )

    @property
    def odd_value(self) -> str | None:
        """Return the word that something is set to, as in "set it to sparkly"."""
        clause = self.clause
        if clause.cue is None and clause.has_verb:
            for i in clause.nouns:
                word = clause.tokens[i].text
                if (
                    i
                    and clause.tokens[i - 1].has("goal")
                    and self.language.stem(word) not in self.explained
                ):
                    return word
        return None

    def converted(self, number: object) -> float | None:
        """Return a temperature that was said in the other scale, in the home's."""
        for amount in self.amounts:
            if amount.number == number != self._in_home_unit(amount):
                return self._in_home_unit(amount)
        return None

    def options(self, state: State) -> list[Option]:
        """Return everything that the words can mean for an entity."""
        verbs = list(verbs_of(state).values())
        cue = self.clause.cue
        valued = [Option(verb, value) for verb in verbs for value in self._values(verb)]
        if any(isinstance(option.verb.value, Range) for option in valued):
            valued = [
                option for option in valued if not isinstance(option.verb.value, Number)
            ]
        if cue in {"off", "stop"} and not self.amounts:
            valued = []
        if valued and cue == "on" and state.state == "off":
            # A setpoint or a volume does not switch a device on by itself.
            waking = ("turn_on", "set_percentage", "set_hvac_mode")
            if not any(option.verb.service in waking for option in valued):
                valued[:0] = [Option(verb) for verb in verbs if verb.name == "turn_on"]
        if valued or self.gives_a_value:
            return valued
        plain = [
            verb for verb in verbs if verb.value is None or isinstance(verb.value, Text)
        ]
        if cue is None:
            return [Option(verb) for verb in plain if not verb.steps]
        return [Option(verb) for verb in plain if cue in verb.cues]

    @property
    def steps_freely(self) -> bool:
        """Tell whether more or less was asked for, with no amount."""
        return self.clause.cue in _STEPPING and not self.gives_a_value

    def opposes(self, direction: int) -> bool:
        """Tell whether the clause's verb points the other way."""
        return DIRECTIONS.get(self.clause.cue or "", 0) * direction < 0

    def _values(self, verb: Verb) -> Iterator[float | str]:
        language, phrases = self.language, self._phrases
        white = next((name for name in phrases if name in language.whites), None)
        match verb.steps.value if verb.steps else verb.value:
            case Number() as number:
                yield from self._numbers(verb, number)
                if number.unit == "kelvin" and white:
                    yield white
                if number.unit == "percent" and not verb.steps:
                    yield from (name for name in phrases if name in language.levels)
            case Range() if len(self.amounts) == 2:  # noqa: PLR2004
                low, high = (self._in_home_unit(amount) for amount in self.amounts)
                yield f"{low:g} to {high:g}"
            case Colour() if not white:
                yield from list(filter(is_colour, phrases))[:1]
            case Mode():
                called = {name for names in language.modes.values() for name in names}
                yield from [name for name in phrases if name in called][:1]

    def _numbers(self, verb: Verb, number: Number) -> Iterator[float]:
        cue = self.clause.cue
        for amount in self.amounts:
            unit = "degrees" if amount.unit in _SCALES else amount.unit
            if unit is None and amount.number >= _LOWEST_KELVIN:
                unit = "kelvin" if verb.service == "turn_on" else None
            if unit != number.unit and (unit is not None or number.unit == "kelvin"):
                continue
            relative = cue in _STEPPING and not amount.absolute
            if relative and cue in verb.cues:
                yield amount.number
            elif not relative and not verb.steps:
                yield self._in_home_unit(amount)

    def _in_home_unit(self, amount: Amount) -> float:
        units = {other.unit for other in self.amounts}
        scale = next((_SCALES[unit] for unit in _SCALES if unit in units), None)
        if scale is None or scale == self.temperature_unit or amount.unit == "percent":
            return amount.number
        return (
            round(
                TemperatureConverter.convert(
                    amount.number, scale, self.temperature_unit
                )
                * 2
            )
            / 2
        )
