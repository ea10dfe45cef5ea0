"""How one language bends and joins its nouns, so that names can be compared."""

from collections.abc import Iterator, Mapping

from .text import entries, fold, pieces

type Piece = tuple[str, int, int]

_SHORTEST_SINGULAR = 2
_SHORTEST_ROOT = 3


class WordForms:
    """The `plurals`, `endings`, `heads`, `elisions` and `spellings` of a file."""

    def __init__(self, data: Mapping[str, str]) -> None:
        def folded(key: str) -> list[str]:
            return [fold(entry) for entry in entries(data.get(key, ""))]

        self._elisions = frozenset(folded("elisions"))
        self._spellings = [each.split(">") for each in folded("spellings")]
        self._plurals = [each.partition(">")[::2] for each in folded("plurals")]
        self._endings = sorted(folded("endings"), key=len, reverse=True)
        self._heads = tuple(sorted(folded("heads"), key=len, reverse=True))

    def cut(self, text: str) -> Iterator[Piece]:
        """Yield each word or mark in its plainest spelling, and where it stands."""
        for word, start, end in pieces(text, self._elisions):
            plain = word
            for spelling, meant in self._spellings:
                plain = plain.replace(spelling, meant)
            yield plain, start, end

    def _singular(self, word: str) -> str:
        for plural, singular in self._plurals:
            if word.endswith(plural) and len(word) - len(plural) >= _SHORTEST_SINGULAR:
                return word.removesuffix(plural) + singular
        return word

    def is_plural(self, word: str) -> bool:
        """Tell whether a word ends as a plural does."""
        return self._singular(word) != word

    def root(self, word: str) -> str:
        """Return a singular less its ending."""
        for ending in self._endings:
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_ROOT:
                return word.removesuffix(ending)
        return word

    def stem(self, word: str) -> str:
        """Return what all the forms of a noun share."""
        return self.root(self._singular(word))

    def halves(self, piece: Piece) -> list[Piece]:
        """Cut a compound before its head: "Küchenlicht" is "Küchen Licht"."""
        word, start, end = piece
        for head in self._heads if word not in self._heads else ():
            if word.endswith(head) and len(word) - len(head) >= _SHORTEST_ROOT:
                cut = end - len(head)
                return [(word.removesuffix(head), start, cut), (head, cut, end)]
        return [piece]
