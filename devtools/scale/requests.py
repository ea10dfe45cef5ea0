"""Generate requests that each have one right device."""

from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import cycle, islice
from random import Random
import re

from .homes import Home, Thing
from .things import TEMPERATURE, THERMOSTAT

_SHORTEST_MISSPELT = 5
_SHARE_OF_COMMANDS = 0.7
# People seldom ask about a plug's voltage.
_WEIGHT_OF_MAIN_ENTITIES = 8
_MOST_TRIES = 1000


@dataclass(frozen=True, kw_only=True)
class Request:
    """A sentence, and what it means."""

    style: str
    sentence: str
    thing: Thing
    action: str | None
    """None for a question."""
    heard_in: str | None


@dataclass(frozen=True)
class _Mention:
    """Words for a device, and the room that the speaker must be in for them to do."""

    words: str
    heard_in: str | None = None


class _Speaker:
    """Finds words that single a thing out, or None if a style has none for it."""

    def __init__(self, home: Home, random: Random) -> None:
        self._things = home.things
        self._random = random

    def by_name(self, thing: Thing) -> _Mention | None:
        def fits(other: Thing) -> bool:
            # "The light" is also a word for the Bedroom Light, and for any lamp.
            return (
                other.name in {thing.name, f"{other.room} {thing.name}"}
                or thing.name.lower() in other.sort.nouns
            )

        return self._singled_out(thing, thing.name, fits)

    def by_alias(self, thing: Thing) -> _Mention | None:
        if thing.alias is None:
            return None
        return self._singled_out(thing, thing.alias, lambda t: t.alias == thing.alias)

    def by_area(self, thing: Thing) -> _Mention | None:
        if not self._only_one_in_room(thing):
            return None
        noun = self._random.choice(thing.sort.nouns)
        return self._random.choice(
            [
                _Mention(f"the {thing.room} {noun}"),
                _Mention(f"the {noun} in the {thing.room}"),
                _Mention(f"the {noun}", thing.room),
            ]
        )

    def misspelt(self, thing: Thing) -> _Mention | None:
        mention = self._random.choice([self.by_name, self.by_area])(thing)
        if mention is None:
            return None
        words = re.findall(rf"\b[A-Za-z]{{{_SHORTEST_MISSPELT},}}\b", mention.words)
        if not words:
            return None
        word = self._random.choice(words)
        at = self._random.randrange(1, len(word) - 1)
        slips = [
            word[:at] + word[at + 1 :],
            word[:at] + word[at] + word[at:],
            word[:at] + word[at + 1] + word[at] + word[at + 2 :],
            word[:at] + self._random.choice("aeiou") + word[at + 1 :],
        ]
        slip = self._random.choice([s for s in slips if s.lower() != word.lower()])
        return _Mention(mention.words.replace(word, slip, 1), mention.heard_in)

    def by_place_alone(self, thing: Thing) -> _Mention | None:
        if not (thing.sort.loose and self._only_one_in_room(thing)):
            return None
        return self._random.choice(
            [_Mention(f"in the {thing.room}"), _Mention("in here", thing.room)]
        )

    def _only_one_in_room(self, thing: Thing) -> bool:
        # A thermostat knows the temperature too.
        rivals = {thing.sort, THERMOSTAT} if thing.sort is TEMPERATURE else {thing.sort}
        return thing.room is not None and not any(
            other.room == thing.room and other.sort in rivals and other is not thing
            for other in self._things
        )

    def _singled_out(
        self, thing: Thing, name: str, fits: Callable[[Thing], bool]
    ) -> _Mention | None:
        words = name if "'" in name else f"the {name}"
        others = [other for other in self._things if fits(other) and other is not thing]
        if not others:
            return _Mention(words)
        if thing.room is None or any(other.room == thing.room for other in others):
            return None
        return self._random.choice(
            [_Mention(f"{words} in the {thing.room}"), _Mention(words, thing.room)]
        )


_LOOSE = "loose wording"
STYLES: dict[str, Callable[[_Speaker, Thing], _Mention | None]] = {
    "name": _Speaker.by_name,
    "alias": _Speaker.by_alias,
    "area and kind": _Speaker.by_area,
    "misspelling": _Speaker.misspelt,
    _LOOSE: _Speaker.by_place_alone,
}


def generate_requests(home: Home, number: int, random: Random) -> list[Request]:
    """Return requests in each style in turn, less the styles that the home lacks."""
    return list(islice(_requests(home, random), number))


def _requests(home: Home, random: Random) -> Iterator[Request]:
    speaker = _Speaker(home, random)
    weights = [_WEIGHT_OF_MAIN_ENTITIES if t.main else 1 for t in home.things]
    for style, mention_of in cycle(STYLES.items()):
        for thing in random.choices(home.things, weights, k=_MOST_TRIES):
            if mention := mention_of(speaker, thing):
                template, action = random.choice(_sentences(thing, style, random))
                yield Request(
                    style=style,
                    sentence=template.format(mention.words.lower()),
                    thing=thing,
                    action=action,
                    heard_in=mention.heard_in,
                )
                break


def _sentences(
    thing: Thing, style: str, random: Random
) -> list[tuple[str, str | None]]:
    sort = thing.sort
    if style == _LOOSE:
        return list(sort.loose.items())
    if sort.commands and random.random() < _SHARE_OF_COMMANDS:
        return list(sort.commands.items())
    return [(question, None) for question in sort.questions]
