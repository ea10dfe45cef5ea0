"""How much a model is shown and may write, chosen from its size."""

from dataclasses import dataclass, replace

from ..model.constrained import Constrained
from ..model.dialects import Dialect, Native
from ..model.facts import ModelFacts
from ..model.server import ChatOptions, Server
from ..tools.toolbox import TOOLS
from ..tools.use import USE
from .settings import AUTO, Settings

# Models that are sold as "4B" have from 3.8 billion parameters up.
_ROOMY_FROM_PARAMETERS = 3_750_000_000
_OUTPUT_TOKENS = 320
_THINKING_TOKENS = 4096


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
    def prompt_size(self) -> int:
        """Return the tokens of the context that thinking leaves."""
        options = self.dialect.options
        return options.context_size - (options.output_limit - _OUTPUT_TOKENS)

    @property
    def history_turns(self) -> int:
        """Return how many earlier turns the model may see."""
        return 1 if self.tight else 10


def chat_options(settings: Settings, facts: ModelFacts) -> ChatOptions:
    """Return the options for a short reply."""
    think = (settings.think and facts.thinks) or facts.least_thought
    size = min(settings.context_size, facts.context_length or settings.context_size)
    return ChatOptions(
        model=settings.model,
        context_size=size,
        keep_alive_seconds=max(settings.keep_alive * 60, -1),
        think=think,
        output_limit=_OUTPUT_TOKENS
        + (min(size // 4, _THINKING_TOKENS) if think else 0),
    )


def choose_profile(server: Server, settings: Settings, facts: ModelFacts) -> Profile:
    """Apply the owner's choices, and decide what they left open."""
    capable = facts.uses_tools and (facts.parameters or 0) >= _ROOMY_FROM_PARAMETERS
    tight = not capable if settings.profile == AUTO else settings.profile == "tight"
    options = chat_options(settings, facts)
    ignores_schema = facts.schema_needs_thought and not options.think
    native = (
        facts.uses_tools and not facts.garbles_tools and (ignores_schema or not tight)
        if settings.dialect == AUTO
        else settings.dialect == "native"
    )
    # After reasoning, the first word is a foregone conclusion.
    options = replace(options, odds=not options.think)
    # Every agent has the same tools, so that they share the server's cache.
    dialect = (Native if native else Constrained)(server, options, [*TOOLS, USE], facts)
    return Profile(tight, dialect)
