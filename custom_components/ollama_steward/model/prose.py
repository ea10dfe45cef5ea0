"""The part of a model's text that may be spoken."""

import re

_REASONING = re.compile(
    r"<(think|thinking|reasoning)>.*?(?:</\1>|\Z)|\A(?:(?!<think>).)*?</think>",
    re.DOTALL,
)
_CALL = re.compile(
    r"\{|```|\[TOOL|<\|?/?(?:tool|function)|\b\w+\((?:\{|\w+\s*=)", re.IGNORECASE
)
_TAG = re.compile(r"</?[a-zA-Z|][^<>]*>")
_LINK = re.compile(r"\]\([^)]*\)")
_BULLET = re.compile(r"^\s*[-•]\s+", re.MULTILINE)
_MARKUP = re.compile("[*`#\\[\\]\U0001f000-\U0001faff\u2600-\u27bf\ufe0f\u200d]")
_SPACE = re.compile(r"[\s_]+")
# An unfinished word or tag may yet turn out to be the start of a call.
_UNFINISHED = re.compile(r"(?:<[a-zA-Z/|][^<>]*|[^\s\u3001\u3002\uff0c]*)\Z")


def without_reasoning(text: str) -> str:
    """Remove reasoning, finished or not."""
    return _REASONING.sub("", text)


def speakable(text: str) -> str:
    """Remove reasoning and markup, and everything from the first written call on."""
    text = _CALL.split(without_reasoning(text), maxsplit=1)[0]
    text = _BULLET.sub("", _LINK.sub("", _TAG.sub("", text)))
    return _SPACE.sub(" ", _MARKUP.sub("", text)).strip()


class ProseStream:
    """Passes on speakable text as soon as what follows cannot change it."""

    def __init__(self) -> None:
        self._raw = ""
        self._given = ""

    def feed(self, piece: str) -> str:
        """Take more text, and return what has become safe to say."""
        self._raw += piece
        return self._advance(_UNFINISHED.sub("", self._raw, count=1))

    def finish(self) -> str:
        """Return the rest."""
        return self._advance(self._raw)

    def _advance(self, settled: str) -> str:
        clean = speakable(settled)
        if not clean.startswith(self._given):
            if "</think>" not in settled or "<think>" in settled:
                return ""
            # What was given has turned out to be reasoning. The answer must follow it.
            self._given = ""
        new, self._given = clean.removeprefix(self._given), clean
        return new
