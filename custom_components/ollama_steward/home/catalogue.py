"""The exposed entities at one moment, and the words that lead to them."""

from collections import defaultdict
from collections.abc import Iterable
from difflib import get_close_matches
from itertools import pairwise
from os.path import commonprefix

from ..speech.language import Language
from ..speech.text import slips
from .entity import ExposedEntity, Place, Stems

_ROOT = 4
_LONGEST_ENDING = 3
_MOST_COMPARED = 200


class Catalogue:
    """One language's way into the home."""

    def __init__(self, language: Language) -> None:
        self._language = language
        self.entities: dict[str, ExposedEntity] = {}
        self.places: dict[str, Place] = {}
        """The areas, by id."""
        self.by_word: defaultdict[str, set[ExposedEntity]] = defaultdict(set)
        self.by_place_word: defaultdict[str, set[ExposedEntity]] = defaultdict(set)
        self.by_sort: defaultdict[str, set[ExposedEntity]] = defaultdict(set)
        self.by_name: defaultdict[Stems, list[ExposedEntity]] = defaultdict(list)
        self.phrases: set[Stems] = set()
        """Every whole name of an entity or a place."""
        self.joined: dict[str, Stems] = {}
        """Neighbouring words of a name, by how they read when run together."""
        self.words: set[str] = set()
        self._by_start: defaultdict[str, list[str]] = defaultdict(list)
        self._by_sound: defaultdict[str, list[str]] = defaultdict(list)

    def add(self, entity: ExposedEntity) -> None:
        """Make an entity findable."""
        entity.rank = len(self.entities)
        self.entities[entity.entity_id] = entity
        for name in entity.names:
            for word in name:
                self.by_word[word].add(entity)
        for place in filter(None, (entity.area, entity.floor)):
            for word in {word for name in place.names for word in name}:
                self.by_place_word[word].add(entity)
        for sort in entity.sorts:
            self.by_sort[sort].add(entity)
        for name in {*entity.names, self._language.stems(entity.name)}:
            self.by_name[name].append(entity)
        self.add_names(entity.names)

    def add_place(self, place: Place) -> None:
        """Make an area or a floor known, even if nothing is in it."""
        for name in place.names:
            for word in name:
                self.by_place_word.setdefault(word, set())
        self.add_names(place.names)

    def add_names(self, names: Iterable[Stems]) -> None:
        """Record whole names, and their words."""
        for name in names:
            self.phrases.add(name)
            self.joined.update({"".join(pair): pair for pair in pairwise(name)})
            for word in set(name) - self.words:
                self.words.add(word)
                self._by_start[word[:1]].append(word)
                self._by_sound[self._language.sound(word)].append(word)

    def inflected(self, word: str) -> list[str]:
        """Return the words of names that a word is a form or a compound of."""
        forms = [
            known
            for known in self._by_start.get(word[:1], ())
            if (shared := len(commonprefix([word, known]))) >= _ROOT  # noqa: RUF071
            and len(known) - shared < _LONGEST_ENDING
            and (shared == len(known) or len(word) - shared <= _LONGEST_ENDING + 1)
        ]
        tails = (word[cut:] for cut in range(_LONGEST_ENDING, len(word) - _ROOT + 1))
        return [*forms, *(tail for tail in tails if tail in self.words)]

    def alike(self, word: str) -> list[str]:
        """Return the words of names that a word may have been meant for."""
        if sounding := self._by_sound.get(self._language.sound(word)):
            return sounding
        near = self._by_start.get(word[:1], [])[:_MOST_COMPARED]
        if not word[_ROOT:]:
            return [k for k in near if len(k) == len(word) + 1 and word in slips(k)]
        return (
            [known for known in near if known.startswith(word[:_ROOT])]
            or get_close_matches(word, near, cutoff=0.8)
            or get_close_matches(
                word, [k for k in near if k[1:2] == word[1]], cutoff=0.75
            )
        )
