"""Asking "which one?", and reading the answer."""

from dataclasses import dataclass, replace
from itertools import groupby

from ..home.device import Device
from ..home.view import HomeView
from ..language.language import Token

_MOST_NAMES = 4
_ORDINALS = {"first": 0, "second": 1, "third": 2, "last": -1}


@dataclass(frozen=True)
class Choice:
    """A request that waits for the user to pick among devices."""

    sentence: str
    candidates: tuple[Device, ...]
    as_set: bool
    chosen: frozenset[str] = frozenset()
    """Entity ids already picked for other parts of the sentence."""

    def question(self, view: HomeView) -> str:
        """Return the question."""
        language = view.language
        if len(self.candidates) > _MOST_NAMES:
            return language.say("which_of_many", count=len(self.candidates))
        return language.say(
            "which", names=language.join([d.name for d in self.candidates], "or")
        )

    def answered(self, view: HomeView, text: str) -> Choice | None:
        """Return the choice with fewer candidates, or none left if it is settled.

        None means that the text is no answer to it.
        """
        language = view.language
        tokens = language.tokens(language.words(text))
        if any(
            token.has("negation", "question", "exception", "later", "copula", "subject")
            for token in tokens
        ):
            return None
        # "Or Floor Lamp?" is a satellite that hears the end of the question.
        if any(token.has("or") for token in tokens):
            return None
        return self._narrowed(view, tokens) or self._each_of(view, tokens)

    def _each_of(self, view: HomeView, tokens: list[Token]) -> Choice | None:
        """Settle on "the hall and the porch", if each half is clear by itself."""
        halves = [
            self._narrowed(view, list(half))
            for joins, half in groupby(tokens, lambda token: token.has("conjunction"))
            if not joins
        ]
        settled = [half.chosen for half in halves if half and not half.candidates]
        if not halves or len(settled) < len(halves):
            return None
        return replace(self, candidates=(), chosen=self.chosen.union(*settled))

    def _narrowed(self, view: HomeView, tokens: list[Token]) -> Choice | None:
        language = view.language
        nouns = {
            language.stem(token.text)
            for token in tokens
            if not (token.tags or token.cue) or token.has("noun")
        }
        if any(
            token.has("verb") or (token.cue and not token.has("locative", "noun"))
            for token in tokens
        ):
            return None
        picked = [device for device in self.candidates if _fits(view, device, nouns)]
        ordinals = [
            at
            for tag, at in _ORDINALS.items()
            if any(token.has(tag) for token in tokens)
        ]
        everything = any(token.has("all") for token in tokens)
        if (
            ordinals
            and ordinals[0] < len(picked)
            and len(self.candidates) <= _MOST_NAMES
        ):
            picked = [picked[ordinals[0]]]
        elif not picked or not (nouns or everything):
            return None
        exact = [d for d in picked if any(set(name) == nouns for name in d.names)]
        picked = exact if len(exact) == 1 and not everything else picked
        if (
            len(picked) == 1
            or everything
            or (self.as_set and len({d.area for d in picked}) == 1)
        ):
            return replace(
                self, candidates=(), chosen=self.chosen | {d.entity_id for d in picked}
            )
        return replace(self, candidates=tuple(picked))


def _fits(view: HomeView, device: Device, nouns: set[str]) -> bool:
    words = {*device.words, *view.language.stems(device.name)}
    for place in (device.area, device.floor):
        words.update(place.words if place else ())
    return all(
        noun in words or view.language.sorts(noun) & device.sorts for noun in nouns
    )
