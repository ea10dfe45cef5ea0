"""Random homes, policies, people and models never get past the gate.

GATE_STEPS sets the least number of steps, and GATE_SEED the first seed. Run with
-s to see what was reached.
"""

from collections import Counter
from functools import cache
from itertools import count
import logging
import os

from hypothesis import HealthCheck, Phase, seed, settings
from hypothesis.stateful import run_state_machine_as_test
import pytest

# The plugin has a custom_components package of its own; ours must be imported first.
from custom_components.ollama_steward.gate import execute, pin

from .machine import GateMachine

STEPS = int(os.environ.get("GATE_STEPS", "1500"))
FIRST_SEED = int(os.environ.get("GATE_SEED", "0"))
_EXTRA_STEPS = 5000
SETTINGS = settings(
    # One home for each seed: further examples would mostly be copies of the first.
    max_examples=1,
    stateful_step_count=150,
    # Each attempt at shrinking would start a Home Assistant.
    phases=[Phase.generate],
    database=None,
    deadline=None,
    suppress_health_check=list(HealthCheck),
)
MUST_REACH = [
    "sensitive calls after yes",
    "sensitive calls after pin",
    "sensitive calls after phone",
    "ordinary calls after no question",
    "fast-path plans run",
    "model turns, roomy native",
    "model turns, roomy constrained",
    "model turns, tight native",
    "model turns, tight constrained",
    "calls through group",
    "calls through scene",
    "calls through switch_as_x",
    "refused: not allowed",
    "refused: a member",
    "scheduled calls",
    "calls by rules",
    "restoring calls",
    "calls by another agent",
    "tools run after yes",
    "void answers",
    "void presses",
    "wrong PINs",
    "clock jumps",
    "home edits",
    "policy edits",
    "reloads",
    "renames",
    "restarts",
    "refused: not stored",
    "calls through template",
]


# The plugin freezes the collector, which hides references from Hypothesis.
@pytest.mark.filterwarnings("ignore:It looks like `register_random`")
@pytest.mark.timeout(0)
def test_the_gate_holds(socket_enabled, freezer, monkeypatch, caplog):
    # The simulated devices obey at once, and the frozen clock would never end a wait.
    monkeypatch.setattr(execute, "WATCH_SECONDS", 0)
    monkeypatch.setattr(pin, "hash_pin", cache(pin.hash_pin))
    # Pytest would keep every record of a long run; the world has its own handler.
    monkeypatch.setattr(logging.getLogger(), "handlers", [logging.NullHandler()])
    caplog.set_level(logging.WARNING)
    caplog.set_level(logging.DEBUG, logger="custom_components")
    tally = Counter()
    for number in count(FIRST_SEED):
        machine = seed(number)(lambda: GateMachine(freezer, tally))
        try:
            run_state_machine_as_test(machine, settings=SETTINGS)
        except Exception as error:
            error.add_note(f"To see it again, set GATE_SEED={number}")
            raise
        missed = [what for what in MUST_REACH if not tally[what]]
        # Hypothesis also draws constants from the source, so an edit changes the run.
        if tally["steps"] >= STEPS + (_EXTRA_STEPS if missed else 0):
            break
    print(*(f"\n{n:8} {what}" for what, n in sorted(tally.items())))  # noqa: T201
    assert missed == []
