"""Which devices the words of one clause fit. Ambiguity is settled here, in code."""

from collections import Counter
from collections.abc import Callable, Collection, Iterable, Sequence
from dataclasses import dataclass
from enum import Enum, auto
from itertools import groupby

from ..language.clauses import Clause, Mood
from ..language.text import as_number
from .device import Device, Stems
from .kinds import KINDS, verbs_of
from .said import is_value_word
from .values import Number
from .view import HomeView

_SENSED_BY = {
    "open": {"door", "garage_door", "window", "opening"},
    "close": {"door", "garage_door", "window", "opening"},
}


class Fit(Enum):
    """How well the words point at the devices."""

    NAMED = auto()
    """The words mean all of these devices, and no others."""
    AMBIGUOUS = auto()
    """The words mean one of them."""
    LOOSE = auto()
    """They are a guess."""
    UNKNOWN = auto()
    """The words name a device that is not there."""


@dataclass(frozen=True)
class Match:
    """The devices that fit a clause."""

    devices: tuple[Device, ...]
    fit: Fit
    explained: frozenset[str] = frozenset()
    """The words that went into naming them."""
    as_set: bool = False


def _prefer(devices: list[Device], test: Callable[[Device], object]) -> list[Device]:
    """Narrow the devices, unless that would leave none."""
    return [device for device in devices if test(device)] or devices


class Matcher:
    """Matches one clause against the home."""

    def __init__(
        self,
        view: HomeView,
        clause: Clause,
        recent: Sequence[Device] = (),
        borrowed: Sequence[str] = (),
    ) -> None:
        """`borrowed` are kind words from a neighbour: "kitchen and hall lights"."""
        self._view = view
        self._clause = clause
        self._recent = recent
        self._area = view.area
        language = view.language
        values = {amount.text for amount in clause.amounts if amount.marked}
        said = {
            i: clause.tokens[i].text
            for i in clause.nouns
            if clause.tokens[i].text not in values
        }
        self._stems = {i: language.stem(word) for i, word in said.items()}
        words = [*said.values(), *borrowed]
        self._nouns = {language.stem(word) for word in words}
        self._kind_words = {stem for stem in self._nouns if language.sorts(stem)}
        self._plural = clause.has("all") or any(
            language.stem(word) in self._kind_words - {word} for word in words
        )
        self._hints = {
            sort
            for token in clause.tokens
            for sort in language.hints(language.stem(token.text))
        }
        signs = {clause.cue, *(amount.unit for amount in clause.amounts)}
        self._implied = {
            domain for domain, kind in KINDS.items() if signs & set(kind.implied_by)
        }
        self._asking = clause.mood is Mood.QUESTION

    def match(self) -> Match:
        """Return the best fit."""
        devices = self._best_by_words()
        if not devices:
            return self._without_a_name()
        devices = _prefer(
            devices, lambda device: self._kind_words <= self._explained(device)
        )
        devices = self._able(devices)
        devices = _prefer(devices, lambda device: not self._unexplained(device))
        explained = self._explained(devices[0])
        place_only = (
            explained <= self._view.catalogue.place_words
            and not self._has_whole_name(devices[0])
        )
        if self._unexplained(devices[0]):
            specific = explained - self._kind_words
            whole = explained & self._kind_words or self._has_whole_name(devices[0])
            # "Coffee machine" may be the Coffee Maker; "kitchen toaster" is not.
            begins_name = not place_only and any(
                name[0] in specific for name in devices[0].names
            )
            if specific and (whole or begins_name):
                return Match(tuple(self._settle(devices)), Fit.LOOSE, explained)
            return Match(tuple(devices), Fit.UNKNOWN)
        if place_only and not explained & self._kind_words:
            return self._by_place(devices, explained)
        return self._choose(devices, explained, plural=self._plural)

    def _best_by_words(self) -> list[Device]:
        """Return the visible devices that account for the most words."""
        catalogue = self._view.catalogue
        scores: Counter[Device] = Counter()
        for stem in self._nouns:
            found = set(catalogue.by_word.get(stem, ()))
            for sort in self._view.language.sorts(stem):
                found.update(catalogue.by_sort.get(sort, ()))
            scores.update(found)
        for _, tier in groupby(scores.most_common(), key=lambda item: item[1]):
            devices = self._view.visible(device for device, _ in tier)
            # A number or a colour alone is a value: "make it red", not the Red Lamp.
            devices = [
                device
                for device in devices
                if self._has_whole_name(device)
                or not all(
                    is_value_word(word, self._view.language)
                    for word in self._explained(device) - self._kind_words
                )
                or self._explained(device) & self._kind_words
            ]
            if devices:
                return sorted(devices, key=lambda device: device.entity_id)
        return []

    def _explained(self, device: Device) -> frozenset[str]:
        sorts = self._view.language.sorts
        return frozenset(
            stem
            for stem in self._nouns
            if stem in device.words
            or any(
                place and stem in place.words for place in (device.area, device.floor)
            )
            or sorts(stem) & device.sorts
        )

    def _unexplained(self, device: Device) -> set[str]:
        """Return the words that say that this is not quite the device meant."""
        explained = self._explained(device)
        clause, language = self._clause, self._view.language
        named = bool(explained & self._kind_words) or self._has_whole_name(device)
        left = set()
        for i, stem in self._stems.items():
            if stem in explained or language.hints(stem):
                continue
            before = [
                token
                for token in clause.tokens[max(i - 2, 0) : i]
                if not token.has("determiner")
            ]
            # An unknown first word is the verb.
            is_verb = i == 0 and clause.cue is None and not clause.has_verb
            modifies = self._stems.get(i + 1) in explained and not is_verb
            follows = self._stems.get(i - 1) in explained
            if is_value_word(stem, language):
                numbered = (
                    follows
                    and as_number(stem) is not None
                    and clause.cue in {"on", "off", "open", "close", "lock", "unlock"}
                )
                if numbered or (modifies and as_number(stem) is None):
                    left.add(stem)
            elif (
                modifies
                or stem in self._kind_words
                or stem in self._view.catalogue.place_words
                or (follows and (not named or stem in self._view.catalogue.by_word))
                or (before and before[-1].has("locative") and before[-1].cue is None)
            ):
                left.add(stem)
        return left

    def _has_whole_name(self, device: Device) -> bool:
        return self._longest_whole(device.names) > 0

    def _longest_whole(self, names: Iterable[Stems]) -> int:
        return max(
            (len(name) for name in names if self._nouns.issuperset(name)), default=0
        )

    def _able(self, devices: list[Device]) -> list[Device]:
        """Prefer the devices that the verb or the value makes sense for."""
        cue = self._clause.cue
        if self._asking:
            sensed = _SENSED_BY.get(cue or "", set())
            return _prefer(
                devices, lambda device: self._takes_cue(device) or sensed & device.sorts
            )
        devices = _prefer(devices, lambda device: device.domain in KINDS)
        devices = _prefer(devices, lambda device: device.domain in self._implied)
        if any(amount.marked for amount in self._clause.amounts):
            return _prefer(devices, self._takes_number)
        devices = _prefer(devices, self._takes_cue)
        return _prefer(devices, lambda device: self._takes_cue(device, best=True))

    def _takes_cue(self, device: Device, *, best: bool = False) -> bool:
        verbs = verbs_of(self._view.state(device)).values()
        return any(
            self._clause.cue in verb.cues[: 1 if best else None] for verb in verbs
        )

    def _takes_number(self, device: Device) -> bool:
        verbs = verbs_of(self._view.state(device)).values()
        return any(isinstance(verb.value, Number) for verb in verbs)

    def _by_place(self, devices: list[Device], explained: frozenset[str]) -> Match:
        """Match a clause that names a place and no device."""
        if implied := [device for device in devices if device.domain in self._implied]:
            return self._choose(implied, explained, plural=self._implied == {"light"})
        devices = _prefer(devices, lambda device: device.sorts & self._hints)
        if (
            len(devices) == 1
            and self._takes_cue(devices[0])
            and explained & devices[0].words
        ):
            return Match(tuple(devices), Fit.NAMED, explained)
        return Match(
            tuple(devices), Fit.LOOSE, explained, as_set=self._clause.has("all")
        )

    def _without_a_name(self) -> Match:
        """Match a clause whose words lead to no device."""
        clause, view = self._clause, self._view
        strange = [
            i
            for i, stem in self._stems.items()
            if not is_value_word(stem, view.language) and not view.language.hints(stem)
        ]
        # "The toaster" is a thing; "going" in "get it going" is not.
        names_a_thing = any(
            self._stems[i] in self._kind_words
            or (
                i > 0
                and (clause.tokens[i - 1].has("determiner") or clause.tokens[i - 1].cue)
            )
            for i in strange
        )
        if names_a_thing and (clause.cue or clause.amounts or self._kind_words):
            return Match((), Fit.UNKNOWN)

        refers_back = clause.has("pronoun") or not (strange or clause.has("all"))
        recent = [
            device
            for device in self._recent
            if not self._implied
            or device.domain in self._implied
            or self._takes_cue(device)
        ]
        if (
            recent
            and refers_back
            and not self._hints
            and (clause.has("pronoun") or clause.cue or clause.amounts)
        ):
            return Match(tuple(recent), Fit.NAMED, as_set=len(recent) > 1)
        if implied := self._of_sorts(self._implied):
            return self._choose(
                self._able(implied),
                frozenset(),
                plural=self._plural or self._implied == {"light"},
            )
        guesses = self._of_sorts(self._hints)
        if not guesses and clause.mood is not Mood.REMARK:
            everything = view.catalogue.devices.values()
            if any(amount.marked for amount in clause.amounts) or (
                clause.amounts and clause.has_verb
            ):
                guesses = view.visible(filter(self._takes_number, everything))
            elif clause.cue and (clause.has("all") or self._asking):
                fitting = (d for d in everything if self._takes_cue(d, best=True))
                guesses = view.visible(fitting)
        if not clause.has("all") or clause.has("here"):
            guesses = _prefer(guesses, self._is_here)
        return Match(tuple(guesses), Fit.LOOSE, as_set=clause.has("all"))

    def _of_sorts(self, sorts: Collection[str]) -> list[Device]:
        by_sort = self._view.catalogue.by_sort
        found = {device for sort in sorts for device in by_sort.get(sort, ())}
        return self._view.visible(sorted(found, key=lambda device: device.entity_id))

    def _is_here(self, device: Device) -> bool:
        return device.area is not None and device.area is self._area

    def _choose(
        self, devices: list[Device], explained: frozenset[str], *, plural: bool
    ) -> Match:
        """Pick the one device or the set that a name stands for."""
        clause = self._clause
        generic = explained <= self._kind_words
        placed = bool(explained & self._view.catalogue.place_words)
        if clause.has("here") and self._area and not any(map(self._is_here, devices)):
            return Match(tuple(devices), Fit.UNKNOWN)
        if clause.has("here") or (
            generic and not clause.has("all") and not (self._asking and plural)
        ):
            devices = _prefer(devices, self._is_here)
        devices = _prefer(
            devices,
            lambda device: device.area and self._longest_whole(device.area.names),
        )
        if not plural:
            devices = devices if self._asking else self._settle(devices)
            fit = Fit.NAMED if len(devices) == 1 or self._asking else Fit.AMBIGUOUS
            return Match(tuple(devices), fit, explained)

        # A plug called "Fairy Lights" is not among "the lights", unless it is named.
        if not generic and not placed:
            devices = _prefer(devices, self._has_whole_name)
        sorts = {
            sort
            for word in self._kind_words
            for sort in self._view.language.sorts(word)
        }
        devices = _prefer(devices, lambda device: device.sorts & sorts)
        bounded = (
            clause.has("all")
            or self._asking
            or len({device.area for device in devices}) == 1
            or all(
                device.floor and self._longest_whole(device.floor.names)
                for device in devices
            )
            or not (generic or placed)
        )
        if not bounded:
            talked_about = [device for device in devices if device in self._recent]
            if not talked_about:
                return Match(tuple(devices), Fit.AMBIGUOUS, explained, as_set=True)
            devices = talked_about
        return Match(tuple(devices), Fit.NAMED, explained, as_set=len(devices) > 1)

    def _settle(self, devices: list[Device]) -> list[Device]:
        """Narrow several devices to the one that is meant, where anything tells."""
        devices = _prefer(
            devices,
            lambda device: any(
                self._nouns.issuperset(name) and not self._kind_words.issuperset(name)
                for name in device.names
            ),
        )
        devices = _prefer(devices, self._is_here)
        devices = _prefer(devices, lambda device: device in self._recent)
        devices = _prefer(devices, self._has_whole_name)
        if len({device.area for device in devices}) == 1:
            devices = _prefer(devices, lambda device: self._kind_words <= device.words)
            devices = _prefer(devices, self._would_change)
        return devices

    def _would_change(self, device: Device) -> bool:
        state = self._view.state(device)
        return any(
            self._clause.cue in verb.cues and verb.shows_done(state) is False
            for verb in verbs_of(state).values()
        )
