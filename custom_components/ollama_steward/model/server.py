"""What a model server is asked to do, whichever API it speaks."""

from abc import ABC, abstractmethod
import asyncio
from collections.abc import AsyncGenerator, Callable, Sequence
from contextlib import aclosing
from dataclasses import dataclass, field
import math
from typing import ClassVar, NamedTuple

from .errors import Fault, ModelError, naming_faults
from .facts import ModelFacts, Think
from .messages import Message, Reply, Schema, ToolSpec
from .prose import without_reasoning

MOST_WAITING = 16
ODDS = 20
"""How many of the model's choices are asked for at each token."""
# Far more than real tokens hold: this only stops a server that ignores the limit.
_CHARACTERS_PER_TOKEN = 16
_SPARE_CHARACTERS = 1024


@dataclass(frozen=True)
class ChatOptions:
    """What stays the same from request to request, so that the model stays loaded."""

    model: str
    context_size: int
    keep_alive_seconds: int
    think: Think
    output_limit: int
    exact: bool = True
    """The reply copies names, so the model's own sampling is overruled."""
    odds: bool = False
    """Ask for the model's choices at each token of a reply under a schema."""

    @property
    def sampling(self) -> Schema:
        """Return the sampling options, under the names that both APIs know."""
        if not self.exact:
            return {}
        # Greedy decoding sends thinking models round in circles.
        greedy = {} if self.think else {"temperature": 0}
        return {"presence_penalty": 0, "frequency_penalty": 0, **greedy}


class Piece(NamedTuple):
    """A part of a reply, as it arrives."""

    text: str
    aside: str
    """Reasoning and calls, which count only towards the reply's length."""


def full_name(model: str) -> str:
    """Return a name as Ollama compares it: without case, and with its tag."""
    name = model.casefold().removeprefix("registry.ollama.ai/").removeprefix("library/")
    return name if ":" in name.rpartition("/")[2] else f"{name}:latest"


def has_cloud_tag(model: str) -> bool:
    """Tell whether the name alone sends a request to Ollama's cloud."""
    return full_name(model).endswith((":cloud", "-cloud"))


@dataclass(frozen=True, kw_only=True)
class Server(ABC):
    """One server. A copy made with `replace` shares its waiting line."""

    downloads: ClassVar[bool] = False
    """Whether it can be asked to download a model."""

    allows_cloud: bool = False
    _places: asyncio.Semaphore = field(
        default_factory=lambda: asyncio.Semaphore(MOST_WAITING)
    )

    @abstractmethod
    async def async_models(self) -> list[str]:
        """Return the names of the installed models."""

    @abstractmethod
    async def async_facts(self, model: str) -> ModelFacts:
        """Return a model's size and capabilities."""

    async def async_pull(
        self, model: str, _on_progress: Callable[[float], None], /
    ) -> None:
        """Have the server download a model. Progress runs from 0 to 1."""
        raise ModelError(Fault.MISSING_MODEL, f"this server cannot download {model}")

    async def async_chat(
        self,
        options: ChatOptions,
        messages: Sequence[Message],
        reply: Reply,
        *,
        tools: Sequence[ToolSpec] = (),
        schema: Schema | None = None,
    ) -> AsyncGenerator[str]:
        """Yield the text as it is written, and put calls and counts into `reply`."""
        if self._places.locked():
            raise ModelError(Fault.BUSY)
        room = _SPARE_CHARACTERS + options.output_limit * _CHARACTERS_PER_TOKEN
        pieces = self._pieces(options, messages, reply, tools, schema)
        with naming_faults():
            async with self._places, aclosing(pieces):
                async for text, aside in pieces:
                    room -= len(text + aside) or 1
                    if room < 0:
                        raise ModelError(Fault.TOO_LONG)
                    if text:
                        yield text.encode(errors="ignore").decode()

    async def async_write(
        self,
        options: ChatOptions,
        messages: Sequence[Message],
        schema: Schema | None = None,
    ) -> Reply:
        """Return one whole reply, less any reasoning. The model has no tools."""
        reply = Reply()
        pieces = self.async_chat(options, messages, reply, schema=schema)
        reply.text = "".join([piece async for piece in pieces])
        # JSON may quote a tag, and reasoning never begins with a brace.
        if not reply.text.lstrip().startswith("{"):
            reply.text = without_reasoning(reply.text).strip()
        return reply

    @abstractmethod
    def _pieces(
        self,
        options: ChatOptions,
        messages: Sequence[Message],
        reply: Reply,
        tools: Sequence[ToolSpec],
        schema: Schema | None,
    ) -> AsyncGenerator[Piece]:
        """Send the request. Raise if the reply stops before the server ends it."""

    def _refuse_cloud(self, *, remote: bool) -> None:
        if remote and not self.allows_cloud:
            raise ModelError(Fault.CLOUD)


def odds_of(logprobs: list[Schema] | None) -> dict[str, float]:
    """Return the choices for a chunk's first token, which both APIs give alike."""
    choices = (logprobs[0].get("top_logprobs") or ()) if logprobs else ()
    return {str(each["token"]): math.exp(min(each["logprob"], 0)) for each in choices}


def as_function(tool: ToolSpec) -> Schema:
    """Describe a tool in the form that both APIs take."""
    parameters = {
        "type": "object",
        "properties": dict(tool.parameters),
        "required": tool.required,
    }
    return {
        "type": "function",
        "function": {
            "name": tool.name,
            "description": tool.description,
            "parameters": parameters,
        },
    }
