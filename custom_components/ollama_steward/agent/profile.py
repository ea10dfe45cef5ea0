"""How much a model is shown and may write, chosen from its size."""

from dataclasses import dataclass

from ..model.constrained import Constrained
from ..model.dialects import Dialect, Native
from ..model.server import ChatOptions, ModelFacts, Server
from ..tools.toolbox import TOOLS
from ..tools.use import USE
from .settings import AUTO, Settings

# Models that are sold as "4B" have from 3.8 billion parameters up.
_ROOMY_FROM_PARAMETERS = 3_750_000_000
_OUTPUT_TOKENS = 320
_THINKING_TOKENS = 1536


@dataclass(frozen=True)
class Profile:
    """A model, ready to be asked."""

    tight: bool
    dialect: Dialect

    @property
    def shortlist_size(self) -> int:
        """Return how many devices the last message may hold."""
        return 8 if self.tight else 24

    @property
    def history_turns(self) -> int:
        """Return how many earlier turns the model may see."""
        return 1 if self.tight else 10


def choose_profile(server: Server, settings: Settings, facts: ModelFacts) -> Profile:
    """Apply the owner's choices, and decide what they left open."""
    capable = facts.uses_tools and (facts.parameters or 0) >= _ROOMY_FROM_PARAMETERS
    tight = not capable if settings.profile == AUTO else settings.profile == "tight"
    native = (
        (not tight and facts.uses_tools)
        if settings.dialect == AUTO
        else settings.dialect == "native"
    )
    think = settings.think and facts.thinks
    options = ChatOptions(
        model=settings.model,
        context_size=min(
            settings.context_size, facts.context_length or settings.context_size
        ),
        keep_alive_seconds=max(settings.keep_alive * 60, -1),
        think=think,
        output_limit=_THINKING_TOKENS if think else _OUTPUT_TOKENS,
    )
    specs = [*TOOLS, *([USE] if settings.listed_tools else [])]
    return Profile(tight, (Native if native else Constrained)(server, options, specs))
