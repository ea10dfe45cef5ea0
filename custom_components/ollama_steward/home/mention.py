"""What the nouns of one clause say about a device."""

from collections.abc import Collection, Iterable, Sequence

from ..language.clause import STATE_CUES, Clause, Mood
from ..language.text import as_number
from .device import Device, Stems
from .kinds import KINDS, verbs_of
from .said import is_value_word, options_said
from .values import Number
from .view import HomeView
from .word_values import OneOf


class Mention:
    """A clause's words for a device, and the tests that a device can meet."""

    def __init__(
        self,
        view: HomeView,
        clause: Clause,
        recent: Sequence[Device] = (),
        borrowed: Sequence[str] = (),
    ) -> None:
        """`borrowed` are nouns from a neighbour: "kitchen and hall lights"."""
        self.view = view
        self.clause = clause
        self.recent = recent
        self.area = view.area
        self.asking = clause.mood in {Mood.QUESTION, Mood.CONDITION}
        language = view.language
        values = {amount.text for amount in clause.amounts if amount.marked}
        said = {
            i: clause.tokens[i].text
            for i in clause.nouns
            if clause.tokens[i].text not in values
        }
        self.stems = {i: language.stem(word) for i, word in said.items()}
        words = [*said.values(), *borrowed]
        self.nouns = {language.stem(word) for word in words}
        self._sorts = {
            stem: sorts for stem in self.nouns if (sorts := language.sorts(stem))
        }
        self.kind_words = set(self._sorts)
        self.sorts = {sort for sorts in self._sorts.values() for sort in sorts}
        self.plural = clause.has("all") or any(
            language.stem(word) in self.kind_words - {word} for word in words
        )
        self.hints = {
            sort
            for token in clause.tokens
            for sort in language.hints(language.stem(token.text))
        }
        signs = {clause.cue, *(amount.unit for amount in clause.amounts)}
        self.implied = {
            domain for domain, kind in KINDS.items() if signs & set(kind.implied_by)
        }
        # "The bedroom one too" is of the kind that was just talked about.
        leans = (clause.continues or clause.has("pronoun")) and not (
            self.kind_words
            or self.implied
            or self.hints
            or clause.mood is Mood.CONDITION
        )
        self.akin = {device.domain for device in recent} if leans else set()
        self._explained: dict[Device, frozenset[str]] = {}

    def kind_word_is(self, tag: str) -> list[bool]:
        """Tell for each word that names a kind whether a word list holds it."""
        return [
            self.clause.tokens[i].has(tag)
            for i, stem in self.stems.items()
            if stem in self.kind_words
        ]

    def explained(self, device: Device) -> frozenset[str]:
        """Return the nouns that the device's names, place and kind account for."""
        if device not in self._explained:
            found = self.nouns & device.words
            for place in (device.area, device.floor):
                found |= self.nouns & place.words if place else set()
            found.update(
                stem
                for stem, sorts in self._sorts.items()
                if not sorts.isdisjoint(device.sorts)
            )
            self._explained[device] = frozenset(found)
        return self._explained[device]

    def objections(self, device: Device) -> set[str]:
        """Return the words that say that this is not quite the device meant."""
        explained = self.explained(device)
        named = bool(explained & self.kind_words) or self.has_whole_name(device)
        objections = {
            stem
            for i, stem in self.stems.items()
            if stem not in explained and self._objects(i, explained, named=named)
        }
        return objections - self._option_words(device) if objections else objections

    def _option_words(self, device: Device) -> set[str]:
        """Return the words for one of its own settings, as in "fan to quiet"."""
        state, language = self.view.state(device), self.view.language
        words: set[str] = set()
        for verb in verbs_of(state).values():
            if isinstance(choice := verb.value, OneOf) and (
                said := options_said(self.clause, frozenset(), language, choice, state)
            ):
                words.update(language.stems(said))
                words.update(
                    s for s in self.kind_words if choice.named_by in language.sorts(s)
                )
        return words

    def _objects(self, i: int, explained: frozenset[str], *, named: bool) -> bool:
        clause, stem = self.clause, self.stems[i]
        language, catalogue = self.view.language, self.view.catalogue
        # An unknown first word is the verb.
        is_verb = i == 0 and clause.cue is None and not clause.has_verb
        modifies = self.stems.get(i + 1) in explained and not is_verb
        follows = self.stems.get(i - 1) in explained
        if as_number(stem) is not None:
            return follows and clause.cue in STATE_CUES
        if is_value_word(stem, language):
            return (
                modifies
                and stem not in language.levels
                and stem not in language.factors
            )
        if language.hints(stem) or (
            self.asking
            and stem not in catalogue.by_word
            and language.topics(stem) & {"vague", "highest", "lowest", "mean"}
        ):
            return False
        before = [
            t for t in clause.tokens[max(i - 2, 0) : i] if not t.has("determiner")
        ]
        return (
            modifies
            or stem in self.kind_words
            or stem in catalogue.place_words
            or (follows and (not named or stem in catalogue.by_word))
            or bool(before and before[-1].has("locative") and before[-1].cue is None)
        )

    def longest_whole(self, names: Iterable[Stems]) -> int:
        """Return the length of the longest name whose words were all said."""
        return max(
            (len(name) for name in names if self.nouns.issuperset(name)), default=0
        )

    def has_whole_name(self, device: Device) -> bool:
        """Tell whether all the words of one of its names were said."""
        return self.longest_whole(device.names) > 0

    def is_here(self, device: Device) -> bool:
        """Tell whether it is in the speaker's area."""
        return device.area is not None and device.area is self.area

    def takes_cue(self, device: Device, *, best: bool = False) -> bool:
        """Tell whether it has a verb that the clause's cue asks for."""
        verbs = verbs_of(self.view.state(device)).values()
        return any(
            self.clause.cue in verb.cues[: 1 if best else None] for verb in verbs
        )

    def takes_number(self, device: Device) -> bool:
        """Tell whether it can be set to a number."""
        verbs = verbs_of(self.view.state(device)).values()
        return any(isinstance(verb.value, Number) for verb in verbs)

    def would_change(self, device: Device) -> bool:
        """Tell whether the clause's cue would change its state."""
        state = self.view.state(device)
        return any(
            self.clause.cue in verb.cues and verb.shows_done(state) is False
            for verb in verbs_of(state).values()
        )

    def of_sorts(self, sorts: Collection[str]) -> list[Device]:
        """Return the visible devices of some domains or classes."""
        by_sort = self.view.catalogue.by_sort
        found = {device for sort in sorts for device in by_sort.get(sort, ())}
        return self.view.visible(sorted(found, key=lambda device: device.entity_id))
