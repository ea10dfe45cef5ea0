"""How one language bends and joins its nouns, so that names can be compared."""

from collections.abc import Container, Iterator, Mapping

from .text import entries, fold, pieces

type Piece = tuple[str, int, int]

_SHORTEST_SINGULAR = 2
_SHORTEST_ROOT = 3


class WordForms:
    """The keys at the top of a language file."""

    def __init__(self, data: Mapping[str, str]) -> None:
        def folded(key: str) -> list[str]:
            return [self._respelled(fold(each)) for each in entries(data.get(key, ""))]

        self._spellings = [e.split(">") for e in entries(data.get("spellings", ""))]
        self._elisions = frozenset(folded("elisions"))
        self._suffixes = folded("suffixes")
        self._plurals = [each.partition(">")[::2] for each in folded("plurals")]
        self._endings = sorted(folded("endings"), key=len, reverse=True)
        self._heads = tuple(sorted(folded("heads"), key=len, reverse=True))

    def cut(self, text: str) -> Iterator[Piece]:
        """Yield each word or mark in its plainest spelling, and where it stands."""
        for word, start, end in pieces(text, self._elisions):
            plain = self._respelled(word)
            # A name's ending may stand after an apostrophe: "TV'yi".
            mark = max(text.rfind(sign, start, end) for sign in "'\u2019")
            if self._suffixes and mark > start:
                plain = self._respelled(fold(text[start:mark]))
            yield plain, start, end

    def _respelled(self, word: str) -> str:
        for spelling, meant in self._spellings:
            word = word.replace(spelling, meant)
        return word

    def _singular(self, word: str) -> str:
        for plural, singular in self._plurals:
            if word.endswith(plural) and len(word) - len(plural) >= _SHORTEST_SINGULAR:
                return word.removesuffix(plural) + singular
        return word

    def is_plural(self, word: str) -> bool:
        """Tell whether a word ends as a plural does."""
        return self._singular(word) != word

    def root(self, word: str) -> str:
        """Return a singular less its endings."""
        for ending in self._endings:
            if word.endswith(ending) and len(word) - len(ending) >= _SHORTEST_ROOT:
                return self.root(word.removesuffix(ending))
        return word

    def stem(self, word: str) -> str:
        """Return what all the forms of a noun share."""
        return self.root(self._singular(word))

    def halves(self, piece: Piece, numbers: Container[str]) -> list[Piece]:
        """Cut a compound before its head, and a number before its suffix."""
        word, start, end = piece
        for suffix in self._suffixes:
            if (number := word.removesuffix(suffix)) != word and number in numbers:
                cut = end - len(suffix)
                return [(number, start, cut), (suffix, cut, end)]
        for head in self._heads if word not in self._heads else ():
            if word.endswith(head) and len(word) - len(head) >= _SHORTEST_ROOT:
                cut = end - len(head)
                return [(word.removesuffix(head), start, cut), (head, cut, end)]
        return [piece]
