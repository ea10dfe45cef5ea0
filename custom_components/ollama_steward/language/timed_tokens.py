"""A sentence's tokens, with each time as one token that the grammar passes over."""

from collections.abc import Collection, Sequence

from .language import Language, Token
from .times import TimePhrase, find_times
from .word_order import settle_particles

_TAKE_NO_NUMBER = frozenset(
    {"on", "off", "out", "open", "close", "lock", "unlock", "arm", "disarm"}
    | {"start", "stop", "play", "pause", "mute", "unmute", "dock", "clean", "press"}
)
_TAGS = frozenset({"filler", "time"})


def timed_tokens(
    language: Language, pieces: Sequence[str], names: Collection[int]
) -> list[Token]:
    """Return the tokens. The words at `names` are never a time."""
    plain = settle_particles(language.tokens(pieces, names))
    # "On at 7" and "to 20 at 7" are times; "set it at 7" is a level.
    bare = sum(token.has("goal") for token in plain) > 1 or any(
        token.cue in _TAKE_NO_NUMBER
        or token.has("earlier", "future")
        # Where "at" is also "by", a time taken for a step would run at once.
        or (token.has("clock") and token.has("step"))
        for token in plain
    )
    phrases = find_times(language, pieces, names, bare=bare)
    phrases = [phrase for phrase in phrases if not _cuts_a_later(plain, phrase)]
    if not phrases:
        return plain

    def between(start: int, stop: int) -> list[Token]:
        return language.tokens(pieces[start:stop], [i - start for i in names])

    tokens: list[Token] = []
    done = 0
    for phrase in phrases:
        text = " ".join(pieces[phrase.start : phrase.stop])
        tokens += [*between(done, phrase.start), Token(text, _TAGS, when=phrase.when)]
        done = phrase.stop
    return settle_particles(tokens + between(done, len(pieces)))


def _cuts_a_later(tokens: Sequence[Token], phrase: TimePhrase) -> bool:
    """Tell whether a time is only the end of a phrase: "jeden Morgen" is not one."""
    stop = 0
    for token in tokens:
        start, stop = stop, stop + len(token.text.split())
        if token.has("later") and start < phrase.start < stop:
            return True
    return False
