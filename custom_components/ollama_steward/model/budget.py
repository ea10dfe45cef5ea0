"""Keeping a prompt inside the context, because Ollama would cut it silently."""

from collections.abc import Iterable, Sequence

from .errors import Fault, ModelError
from .images import IMAGE_TOKENS
from .messages import Message
from .server import ChatOptions

# English prose has about four. Names, numbers and JSON have fewer.
_BYTES_PER_TOKEN = 2.5
_TOKENS_PER_MESSAGE = 10


def estimate_tokens(text: str) -> int:
    """Return a count that errs on the high side."""
    return int(len(text.encode(errors="replace")) / _BYTES_PER_TOKEN) + 1


def size_of(messages: Iterable[Message]) -> int:
    """Return the tokens of some messages, erring on the high side."""
    return sum(
        _TOKENS_PER_MESSAGE
        + IMAGE_TOKENS * len(message.images)
        + estimate_tokens(
            message.text + "".join(str(dict(c.arguments)) for c in message.calls)
        )
        for message in messages
    )


def fit_to_context(
    options: ChatOptions, needed: int, history: Sequence[Message]
) -> Sequence[Message]:
    """Return the newest whole turns of the history that fit beside `needed` tokens."""
    room = options.context_size - options.output_limit - needed
    if room < 0:
        raise ModelError(Fault.CONTEXT_TOO_SMALL)
    for start, message in enumerate(history):
        if message.role == "user" and size_of(history[start:]) <= room:
            return history[start:]
    return ()


def likely_tokens(messages: Iterable[Message]) -> int:
    """Return a fair guess, for a reply that is stopped before the server counts."""
    return int(size_of(messages) * _BYTES_PER_TOKEN / 4)
