"""Sentences that ask to be told, or to tell someone: their time, text and recipient."""

from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import dropwhile, pairwise, takewhile

from ..speech.lexicon import Token
from .parts import PADDING
from .reading import Reading

CUES = ("notify", "remind", "wake", "timer", "announce", "tell")
_IDLE = (*PADDING, "set", "article", "verb:start")
_LEADS = ("content", "mark")
_LONGEST_NAME = 3

type Tokens = Sequence[Token]


@dataclass(frozen=True)
class Telling:
    """One way to cut such a sentence. Each piece is in the user's own words."""

    verb: str
    text: str = ""
    when: str = ""
    to: str = ""
    waits: bool = False
    """`when` holds an event, which may or may not be one of this home."""
    is_whole: bool = True


def tellings(reading: Reading) -> Iterator[Telling]:
    """Yield the ways to cut a sentence, the likeliest first."""
    tokens = reading.tokens
    at = next((i for i, token in enumerate(tokens) if token.has(*CUES)), None)
    if at is None:
        return
    cue = next(cue for cue in CUES if tokens[at].has(cue))
    before, after = tokens[:at], list(dropwhile(lambda t: t.has(*CUES), tokens[at:]))
    before = before[:-1] if before and before[-1].has("set") else before
    if cue in {"wake", "timer"}:
        yield _alarm(reading, cue, [*before, *after])
    elif cue == "notify":
        yield from _notice(reading, before, after)
    elif cue == "remind":
        yield from _with_text(reading, Telling("remind"), before, after)
    else:
        yield from _to_others(reading, cue, before, after)


def _alarm(reading: Reading, verb: str, rest: Tokens) -> Telling:
    """Read "wake me at six" and "a pasta timer for ten minutes"."""
    # A device that is put on a timer is not its name.
    idle = (*_IDLE, "timed", "content", *(["in"] if verb == "wake" else []))
    words = [token for token in rest if not token.has(*idle)]
    is_a_name = (
        verb == "timer"
        and not words[_LONGEST_NAME:]
        and all(t.is_content and t.number is None for t in words)
    )
    return Telling(
        verb,
        " ".join(reading.words_of([t]) for t in words) if is_a_name else "",
        " ".join(words for part in reading.parts for _, words in part.times),
        is_whole=is_a_name or not words,
    )


def _notice(reading: Reading, before: Tokens, after: Tokens) -> Iterator[Telling]:
    """Read "tell me when…". With nothing that could come about, it is a question."""
    event = _trimmed([*before, *after])
    opens = any(token.has("when", "if") for token in event)
    if any(t.has("becomes", "onset", "whenever", "time:before") for t in event) or (
        opens and any(token.has("timed") for token in event)
    ):
        sides = (reading.words_of(_trimmed(side)) for side in (before, after))
        when = " ".join([*([] if opens else ["if"]), *filter(None, sides)])
        yield Telling("remind", when=when, waits=True)
    if any(token.has("content") for token in event):
        yield from _with_text(reading, Telling("remind"), before, after, timed=True)


def _to_others(
    reading: Reading, cue: str, before: Tokens, after: Tokens
) -> Iterator[Telling]:
    """Read "tell Sam that…" and "announce in the kitchen that…"."""
    # "Let Sam know that…"
    before = list(
        reversed(list(dropwhile(lambda t: t.has("article"), reversed(before))))
    )
    named = list(takewhile(_may_name, reversed(before)))
    if _trimmed(after) and before[len(named) :]:
        before, after = before[: len(before) - len(named)], [*reversed(named), *after]
    lead = list(takewhile(lambda t: t.has("to", "in", "article"), after))
    rest = after[len(lead) :]
    is_led = cue == "tell" or any(token.has("to", "in") for token in lead)
    for length in range(_LONGEST_NAME, 0, -1) if is_led else ():
        name = rest[:length]
        if rest[length:] and all(map(_may_name, name)) and not name[-1].has("article"):
            for verb in ("message", "announce"):
                to = Telling(verb, to=reading.words_of(name))
                yield from _with_text(reading, to, before, _text_in(rest[length:]))
    if cue == "announce" and not is_led:
        # "Announce dinner to the whole house"
        for at, token in enumerate(after):
            name = _trimmed(after[at + 1 :])
            if token.has("to") and name and all(map(_may_name, name)):
                to = Telling("announce", to=reading.words_of(name))
                yield from _with_text(reading, to, before, after[:at])
        yield from _with_text(reading, Telling("announce"), before, after)
    elif cue == "tell" and lead and rest[1:]:
        # "The guests" are in no list, so the model says whether that is everyone.
        everyone = Telling("announce", is_whole=False)
        yield from _with_text(reading, everyone, before, rest[1:])


def _may_name(token: Token) -> bool:
    is_a_word = token.is_content and not token.has("content", "phone")
    return is_a_word or token.has("all", "household", "article")


def _text_in(tokens: Tokens) -> Tokens:
    """Drop what "Sam's phone and say" or "Sam a message saying" has before the text."""
    lead = list(takewhile(lambda t: t.has("article", "tell", "phone"), tokens))
    is_led = lead and tokens[len(lead) :] and tokens[len(lead)].has(*_LEADS)
    return tokens[len(lead) :] if is_led else tokens


def _with_text(
    reading: Reading,
    base: Telling,
    before: Tokens,
    after: Tokens,
    *,
    timed: bool = False,
) -> Iterator[Telling]:
    """Yield each way to tell the text from its time. `timed`: it must have one."""
    is_own = base.verb == "remind"
    if not _trimmed(after):
        # Where the verb comes last, so does everything else that could be said of it.
        before, after, base = [], before, Telling(base.verb, to=base.to, is_whole=False)
    first = [t for t in before if not t.has(*_IDLE)]
    waits = bool(first) and first[0].has("when", "if", "timed") and _waits(first)
    is_whole = base.is_whole and (waits or all(t.has("timed") for t in first))
    early = [_trimmed(before) if waits else [t for t in first if t.has("timed")]]
    after = list(dropwhile(lambda t: t.has("mark", "filler") > t.has("timed"), after))
    early.append(list(takewhile(lambda t: t.has("timed"), after)))
    after = after[len(early[-1]) :]
    # "Tell Sam tomorrow is a holiday" is for now.
    is_whole &= is_own or not early[-1] or any(t.has("content") for t in after[:1])
    is_set = waits or any(
        phrase.when.clock or (phrase.when.delay or 0) > 0
        for part in reading.parts
        for phrase, _ in part.times
        if any(reading.tokens[phrase.first] in each for each in early)
    )
    for text, late in [(after, [])] if is_set or not is_own else _cuts(after):
        words = _trimmed(
            list(dropwhile(lambda t: t.has(*_LEADS), text)),
            lambda t: t.has("mark") or (is_own and t.has("beside_yes")),
        )
        when = " ".join(filter(None, map(reading.words_of, [*early, late])))
        is_asked = is_own and words and words[0].has("what", "question", "if")
        has_text = words and not (is_asked and words[0] is text[0])
        if (has_text or (_waits(late) and not text)) and (when or not timed):
            yield Telling(
                base.verb,
                _as_written(reading, words) if words else "",
                when,
                base.to,
                waits or _waits(late),
                is_whole and _is_only_text(words, is_own=is_own),
            )


def _is_only_text(words: Tokens, *, is_own: bool) -> bool:
    """Spot a retraction and, in what goes to others, an event or a second order."""
    goes_on = _waits(words[:1]) or any(
        first.has("and", "then", "mark") and (second.has("set") or second.of("verb"))
        for first, second in pairwise(words)
    )
    retracts = any(token.has("retraction") for token in words[1:])
    return not retracts and (is_own or not goes_on)


def _cuts(tokens: Tokens) -> Iterator[tuple[Tokens, Tokens]]:
    """Yield a reminder's text and its time, where the time does not come first."""
    tokens = _trimmed(tokens, lambda token: token is not tokens[0])
    events = [at for at, token in enumerate(tokens) if token.has("when", "if")]
    if events[:1] == [0]:
        for at, token in enumerate(tokens):
            if at and token.has("content", "mark"):
                yield tokens[at:], tokens[:at]
        yield [], tokens
    elif events:
        yield tokens[: events[0]], tokens[events[0] :]
    else:
        at = len(list(dropwhile(lambda t: t.has("timed"), reversed(tokens))))
        yield tokens[:at], tokens[at:]


def _as_written(reading: Reading, words: Tokens) -> str:
    """Return some words with the signs around them, which are no tokens."""
    tokens, text = reading.tokens, reading.text
    start = max((t.end for t in tokens if t.end <= words[0].start), default=0)
    end = min((t.start for t in tokens if t.start >= words[-1].end), default=len(text))
    return text[start:end].strip().lstrip(": '\u2019")


def _waits(tokens: Tokens) -> bool:
    return any(token.has("when", "if") for token in tokens)


def _trimmed(tokens: Tokens, may_go: Callable[[Token], bool] = bool) -> Tokens:
    """Drop the padding at both ends."""

    def idle(token: Token) -> bool:
        is_meant = token.has("when", "if") or token.of("state")
        return token.has(*PADDING) and not is_meant and may_go(token)

    kept = list(dropwhile(idle, tokens))
    return kept[: len(list(dropwhile(idle, reversed(kept))))]
