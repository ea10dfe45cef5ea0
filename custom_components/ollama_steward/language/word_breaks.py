"""Finding the words inside a compound, or inside a text that has no spaces."""

from collections.abc import Iterable, Iterator, Mapping
import re
from typing import Any

from .grammar import Grammar
from .text import HAN, split

_RUNS = re.compile(f"[{HAN}]+|[^{HAN}]+")
_IS_HAN = re.compile(f"[{HAN}]")
_LONGEST_HAN_WORD = 10
# A shorter head ends too many other words: "Monitor" is no "Tor".
_SHORTEST_FREE_HEAD = 4
_SHORTEST_FRONT = 3


class WordBreaks:
    """Breaks words by a language's own vocabulary."""

    def __init__(
        self, data: Mapping[str, Any], entries: list[str], grammar: Grammar
    ) -> None:
        compounds = data.get("compounds", {})
        self._unspaced = grammar.unspaced
        self._heads = sorted(_words(compounds.get("heads", ())), key=len, reverse=True)
        self._fronts = sorted(
            _words(compounds.get("fronts", ())), key=len, reverse=True
        )
        self._known = _words(entries) if self._unspaced or self._heads else set()
        self._grammar_words: set[str] = set()
        if self._heads:
            lists = (*data["words"].values(), *data["cues"].values())
            self._grammar_words = _words(
                entry for listed in lists for entry in listed if " " not in entry
            ) - _words(data["words"]["noun"])
        # "Oeffne" is "öffne", typed without the letter.
        spelled_out = str.maketrans(data.get("letters", {}))
        self._respelled = {
            typed: plain
            for entry in (entries if spelled_out else ())
            if not entry.isascii()
            for typed, plain in zip(
                split(entry.translate(spelled_out)), split(entry), strict=True
            )
            if typed != plain
        }

    def apply(self, pieces: list[str]) -> list[str]:
        """Return the pieces with their inner words set apart."""
        if self._unspaced:
            return [word for piece in pieces for word in self._segments(piece)]
        if self._heads or self._respelled:
            return [word for piece in pieces for word in self._members(piece)]
        return pieces

    def _segments(self, piece: str) -> Iterator[str]:
        for run in _RUNS.findall(piece):
            yield from self._best_cut(run) if _IS_HAN.match(run) else [run]

    def _best_cut(self, run: str) -> Iterator[str]:
        """Leave the fewest unknown characters, then make the fewest words.

        So "开车库门" opens a garage, although "开车" is a word too.
        """
        # For each start: unknown characters, words, and the first word's end, negated.
        best = {len(run): (0, 0, 0)}
        for start in reversed(range(len(run))):
            stops = range(start + 1, min(start + _LONGEST_HAN_WORD, len(run)) + 1)
            best[start] = min(
                (best[stop][0] + (not known), best[stop][1] + 1, -stop)
                for stop in stops
                if (known := run[start:stop] in self._known) or stop == start + 1
            )
        start = 0
        while start < len(run):
            stop = -best[start][2]
            yield run[start:stop]
            start = stop

    def _members(self, word: str) -> list[str]:
        """Return "wohnzimmer", "decken" and "lampe" for their compound."""
        word = self._respelled.get(word, word)
        if word in self._known:
            return [word]
        for head in self._heads:
            for spelling in (head, *self._typed(head, word)):
                front = word.removesuffix(spelling)
                if front != word and self._may_lead(front, head):
                    return [*self._members(front), head]
        for front in self._fronts:
            rest = word.removeprefix(front)
            if rest != word and rest in self._fronts:
                return [front, rest]
        return [word]

    def _typed(self, head: str, word: str) -> list[str]:
        ending = word[-len(head) - 1 :]
        return [ending] if self._respelled.get(ending) == head else []

    def _may_lead(self, front: str, head: str) -> bool:
        # The "voor" of "voordeur" would be passed over as grammar, leaving any door.
        if len(front) < _SHORTEST_FRONT or front in self._grammar_words:
            return False
        return len(head) >= _SHORTEST_FREE_HEAD or any(
            self._respelled.get(front, front).endswith(known) for known in self._fronts
        )


def _words(entries: Iterable[str]) -> set[str]:
    return set(split(" ".join(entries)))
