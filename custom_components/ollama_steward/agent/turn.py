"""One turn: what goes in, and what a match or the model makes of it."""

from dataclasses import dataclass, field

from homeassistant.components.conversation import ConversationInput
from homeassistant.helpers import intent

from ..gate.outside import OutsideTool
from ..gate.plan import Source
from ..home.problem import ProblemError
from ..home.view import HomeView
from ..model.errors import Fault
from ..model.messages import Call
from ..request.requests import Request
from ..tools.tool import ToolContext
from ..words.reading import Reading
from .phrasebook import Phrase
from .transcript import Transcript


@dataclass
class Usage:
    """What a turn cost."""

    model_calls: int = 0
    prompt_tokens: int = 0
    output_tokens: int = 0
    fault: Fault | None = None
    """Why the model gave no answer."""


@dataclass(frozen=True)
class Turn:
    """One utterance, and where its reply goes."""

    user_input: ConversationInput
    view: HomeView
    transcript: Transcript
    usage: Usage = field(default_factory=Usage)
    dry_run: bool = False


@dataclass(frozen=True)
class DeadEnd:
    """How a small model got nowhere. With the same prompt, it would again."""

    refusal: str = ""
    calls: tuple[Call, ...] = ()
    """Each names a device that does not exist."""


@dataclass(frozen=True)
class Proposal:
    """What a sentence was taken to mean. Nothing has been resolved or changed yet."""

    requests: tuple[Request, ...] = ()
    source: Source = Source.WORDS
    reading: Reading = field(default_factory=lambda: Reading(""))
    calls: tuple[Call, ...] = ()
    """The calls that the requests came from."""
    confidence: float = 1
    outside_text: bool = False
    context: ToolContext | None = None
    """What the model was shown, if it saw no state of the home but those."""
    saw_history: bool = False
    phrase: Phrase | None = None
    """The learned phrase that the calls came from."""
    tools: tuple[OutsideTool, ...] = ()
    speech: str = ""
    problems: tuple[ProblemError, ...] = ()
    fault: Fault | None = None
    gave_up: bool = False
    """Something was ordered or asked, and nothing came of it."""
    dead_end: DeadEnd | None = None
    response: intent.IntentResponse | None = None
    """What Home Assistant answered to an intent that it ran itself."""
    handed_over: str | None = None
    """The name of that intent."""

    @property
    def is_a_models(self) -> bool:
        """Tell whether a model chose the requests, now or at an earlier hearing."""
        return self.source in {Source.MODEL, Source.LEARNED}
