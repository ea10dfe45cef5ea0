"""The words that code knows in one language. It tags them, and knows no grammar."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass, replace
import re

from .text import PUNCTUATION, as_number, spelled
from .word_forms import Piece, WordForms

type Words = tuple[str, ...]

_NOUNS = ("kind:", "hint:", "time:weekday")
_FRACTION = re.compile(r"([1-9])/([2-9]|10)")
_HANGUL = re.compile("[\uac00-\ud7af]")
_COUNTING = frozenset(
    {"percent", "degrees", "point", "to", "time:oclock"}
    | {f"time:{unit}" for unit in ("second", "minute", "hour")}
)
_ASIDES = frozenset({"content", "enter", "household", "phone", "taste"})
_SIGNS = {"%": "percent", "°": "degrees", "°c": "celsius", "&": "and"}


@dataclass(frozen=True, slots=True, eq=False)
class Token:
    """A word, with the lists that hold it or a phrase that it is part of."""

    text: str
    stem: str
    start: int
    end: int
    tags: frozenset[str] = frozenset()
    number: float | None = None
    asides: frozenset[str] = frozenset()
    """Lists that leave it an ordinary word, which may be left over or in a name."""

    def has(self, *tags: str) -> bool:
        """Tell whether any of these lists holds the token."""
        return not (self.tags.isdisjoint(tags) and self.asides.isdisjoint(tags))

    def of(self, table: str) -> set[str]:
        """Return the keys of one table's lists that hold the token."""
        prefix = f"{table}:"
        return {tag.removeprefix(prefix) for tag in self.tags if tag.startswith(prefix)}

    @property
    def is_content(self) -> bool:
        """Tell whether the word may say what a text is about."""
        # Portuguese "quarto" is a bedroom more often than a fourth.
        return all(tag.startswith("ordinal:") for tag in self.tags) or any(
            tag.startswith((*_NOUNS, "name")) for tag in self.tags
        )


class Lexicon:
    """Cuts a text into tagged tokens, with numbers in any form as digits."""

    def __init__(
        self,
        lists: Mapping[str, Iterable[str]],
        numbers: Mapping[str, float],
        forms: WordForms,
    ) -> None:
        """Take entries: words, phrases, `*ending`, `start*`, `verb … particle`."""
        self._forms = forms
        tags: defaultdict[Words, set[str]] = defaultdict(set)
        self._as_spelled: defaultdict[str, set[str]] = defaultdict(set)
        self._nouns: defaultdict[str, set[str]] = defaultdict(set)
        self._patterns: list[tuple[str, bool, str]] = []
        self._particles: defaultdict[str, dict[Words, str]] = defaultdict(dict)
        for tag, entries in lists.items():
            for entry in entries:
                words = self._cut(entry)
                if "…" in entry and words[1:]:
                    self._particles[words[0]][words[1:]] = tag
                elif "*" in entry:
                    self._patterns.append(
                        (spelled(entry.strip("*")), entry[-1] == "*", tag)
                    )
                elif words:
                    tags[words].add(tag)
                    self._as_spelled[spelled(entry)].add(tag)
                    if not words[1:] and tag.startswith((*_NOUNS, "specific")):
                        self._nouns[forms.root(words[0])].add(tag)
        for sign, tag in (_SIGNS | dict.fromkeys(PUNCTUATION, "mark")).items():
            tags[sign,].add(tag)
            self._as_spelled.pop(sign, None)
        self._tags = {words: frozenset(each) for words, each in tags.items()}
        self._numbers = {self._cut(said): number for said, number in numbers.items()}
        self._spelled_numbers = set(map(spelled, numbers))
        self._digits = {words[-1] for words in self._numbers if words}
        self._counters = {w for w, each in self._tags.items() if each & _COUNTING}
        self._longest: dict[str, int] = {}
        for words in filter(None, (*self._tags, *self._numbers)):
            self._longest[words[0]] = max(len(words), self._longest.get(words[0], 0))

    def _cut(self, text: str) -> Words:
        return tuple(word for word, _, _ in self._forms.cut(text))

    def vocabulary(self) -> dict[str, frozenset[str]]:
        """Return the single words, with their tags."""
        return {words[0]: tags for words, tags in self._tags.items() if len(words) == 1}

    def tokens(self, text: str) -> list[Token]:
        """Tag the longest phrases that are known."""
        cut = [
            half
            for piece in self._forms.cut(text)
            # An accent with no letter leaves nothing.
            if piece[0]
            for half in (
                [piece]
                if piece[0] in self._longest
                else self._forms.halves(piece, self._digits)
            )
        ]
        words = [word for word, _, _ in cut]
        tokens: list[Token] = []
        at = 0
        while at < len(cut):
            phrase = self._phrase(words, at)
            span, at = cut[at : at + len(phrase)], at + len(phrase)
            first, last = span[0][1], span[-1][2]
            tags = self._tags.get(phrase, frozenset())
            number = self._numbers.get(phrase, as_number(phrase[0]))
            if phrase in self._numbers and self._is_no_number(text, span, words, at):
                number = None
            if fraction := _FRACTION.fullmatch(phrase[0]):
                number = round(100 * int(fraction[1]) / int(fraction[2]))
            if number is not None and (phrase in self._numbers or not tags):
                digits = (
                    phrase[0] if as_number(phrase[0]) is not None else f"{number:g}"
                )
                tokens.append(Token(digits, digits, first, last, tags, number))
            else:
                if not phrase[1:]:
                    tags = self._of_a_word(phrase[0], spelled(text[first:last]))
                tokens += [
                    Token(
                        word,
                        self._forms.stem(word),
                        start,
                        end,
                        tags - _ASIDES,
                        None,
                        tags & _ASIDES,
                    )
                    for word, start, end in span
                ]
            self._fold_number(tokens)
        self._join_particles(tokens)
        return tokens

    def _phrase(self, words: Sequence[str], at: int) -> Words:
        for length in range(self._longest.get(words[at], 1), 1, -1):
            phrase = tuple(words[at : at + length])
            if phrase in self._tags or phrase in self._numbers:
                return phrase
        return (words[at],)

    def _is_no_number(
        self, text: str, span: Sequence[Piece], words: Sequence[str], stop: int
    ) -> bool:
        """Spot a listed word with other accents, and a syllable of a Korean word."""
        first, last = span[0][1], span[-1][2]
        written = spelled(text[first:last])
        if not _HANGUL.match(written):
            return written in self._as_spelled and written not in self._spelled_numbers
        before = text[first - 1 : first]
        if _HANGUL.match(before):
            # "Seven o'clock thirty" may be written as one word.
            follows = (before,) in self._numbers or (before,) in self._counters
            if not follows:
                return True
        if not _HANGUL.match(text, last):
            return False
        after = self._phrase(words, stop)
        return not (after in self._numbers or after in self._counters)

    def _of_a_word(self, word: str, written: str) -> frozenset[str]:
        """Go by its spelling, then ignore accents, then by its stem or a pattern."""
        tags = frozenset(self._as_spelled.get(written, ())) or self._tags.get(
            (word,), frozenset()
        )
        if self._forms.is_plural(word) and (
            nouns := self._nouns.get(self._forms.stem(word))
        ):
            return tags | nouns | {"plural"}
        if tags or (tags := frozenset(self._nouns.get(self._forms.root(word), ()))):
            return tags
        return frozenset(
            each
            for part, is_start, tag in self._patterns
            if (written.startswith(part) if is_start else written.endswith(part))
            for each in (tag, "by_pattern")
        )

    def _join_particles(self, tokens: list[Token]) -> None:
        """Move a verb's meaning to its particle: "schließ die Tür auf" unlocks."""
        verb, particles = 0, None
        for at, token in enumerate(tokens):
            if token.text in self._particles:
                verb, particles = at, self._particles[token.text]
                continue
            for words, tag in particles.items() if particles else ():
                stop = at + len(words)
                # Before a noun or a number it is a preposition.
                leads = token.has("in", "to", "article") and any(
                    after.number is not None
                    or (at > verb + 1 and (after.is_content or after.has("article")))
                    for after in tokens[stop : stop + 1]
                )
                said = tuple(each.text for each in tokens[at:stop])
                if said == words and not (
                    leads or token.has("filler") > bool(words[1:])
                ):
                    adds_nothing = tokens[verb].has(tag)
                    tags = frozenset({"filler" if adds_nothing else tag})
                    tokens[at:stop] = [replace(t, tags=tags) for t in tokens[at:stop]]
                    if not adds_nothing:
                        is_state = tokens[verb].has("weak")
                        tags = frozenset({"filler" if is_state else "set"})
                        tokens[verb] = replace(tokens[verb], tags=tags)

    @staticmethod
    def _fold_number(tokens: list[Token]) -> None:
        """Make one number of "minus 5", "21 point 5" and "21 and a half"."""
        last = tokens[-1]
        lead = next((i for i in range(2, 6) if not _is(tokens, -i, "and_half")), 2)
        if last.has("and_half") and len(tokens) >= lead:
            first = tokens[-lead]
            if first.text.isdigit():
                tokens[-lead:] = [_joined(first, last, f"{first.text}.5", "with_half")]
        elif last.text.isdigit() and _is(tokens, -2, "point") and tokens[2:]:
            # Where one word is both "point" and "o'clock", minutes have two digits.
            is_clock = tokens[-2].has("time:oclock") and last.number not in range(1, 10)
            if tokens[-3].text.isdigit() and not is_clock:
                tokens[-3:] = [
                    _joined(tokens[-3], last, f"{tokens[-3].text}.{last.text}")
                ]
        elif last.text.isdigit() and _is(tokens, -2, "minus"):
            tokens[-2:] = [_joined(tokens[-2], last, f"-{last.text}")]

    def words(self, text: str) -> list[str]:
        """Return the words of a text, with numbers as digits."""
        return [token.text for token in self.tokens(text) if not token.has("mark")]

    def stems(self, text: str) -> Words:
        """Return the form in which names are compared."""
        return tuple(token.stem for token in self.tokens(text) if not token.has("mark"))

    def content(self, text: str) -> frozenset[str]:
        """Return the stems of the words that say what a text is about."""
        tokens = [token for token in self.tokens(text) if not token.has("mark")]
        said = [t for t in tokens if not t.tags & _EMPTY or t.is_content] or tokens
        return frozenset(token.stem for token in said)


_EMPTY = frozenset(
    {"filler", "polite", "article", "and", "or", "to", "in", "it", "is", "question"}
    | {"what", "subject", "vague", "any", "all", "past"}
)


def _is(tokens: Sequence[Token], index: int, tag: str) -> bool:
    return len(tokens) >= -index and tokens[index].has(tag)


def _joined(first: Token, last: Token, digits: str, *tags: str) -> Token:
    return replace(
        first,
        text=digits,
        stem=digits,
        end=last.end,
        tags=frozenset(tags),
        number=float(digits),
    )
