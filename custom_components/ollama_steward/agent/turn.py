"""One turn: what goes in, and what the fast path or the model makes of it."""

from collections.abc import Awaitable, Callable
from dataclasses import dataclass, field

from homeassistant.components.conversation import ConversationInput
from homeassistant.helpers import intent

from ..gate.plan import Plan
from ..home.problem import ProblemError
from ..home.view import HomeView
from ..model.errors import Fault
from .transcript import Transcript
from .which import Choice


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
class Proposal:
    """A plan for the gate, things to say, or both. Nothing has changed yet."""

    plan: Plan | None = None
    speech: str = ""
    problems: tuple[ProblemError, ...] = ()
    fault: Fault | None = None
    choice: Choice | None = None
    on_yes: Callable[[], Awaitable[str]] | None = None
    """What a yes to the speech does, other than change a device."""
    gave_up: bool = False
    """Something was ordered or asked, and nothing came of it."""
    response: intent.IntentResponse | None = None
    """What Home Assistant answered to an intent that it ran itself."""
    handed_over: str | None = None
    """The name of that intent."""
