"""One turn on the real stack that the model, not the fast path, must answer."""

import sys

from .agent import AgentOptions
from .changes import Change
from .command import run_command
from .errors import UsageError
from .ports import available_port
from .stack import DEMO_HOUSE, running_stack

MODEL = "HuggingFaceTB/SmolLM2-360M-Instruct"
SENTENCE = "could you get the kitchen light going for me"
EXPECTED = Change("light.kitchen", "off", "on")


async def async_smoke_test() -> None:
    """Say the sentence and check who answered it and what changed."""
    async with running_stack(
        url=None,
        model=MODEL,
        port=available_port(),
        house_file=DEMO_HOUSE,
        options=AgentOptions(),
    ) as dialogue:
        turn = await dialogue.async_say(SENTENCE)
    print(f"You: {SENTENCE}\n{turn}")
    if turn.model_calls < 1:
        raise UsageError("Smoke test failed: the model was not called.")
    if [change for change in turn.changes if change.attribute is None] != [EXPECTED]:
        raise UsageError(f"Smoke test failed: expected only '{EXPECTED}'.")
    print("Smoke test passed.")


if __name__ == "__main__":
    sys.exit(run_command(async_smoke_test()))
