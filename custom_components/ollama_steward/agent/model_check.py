"""A dozen requests that show whether a model will do. They stop short of the gate."""

from dataclasses import dataclass, field, replace
from statistics import median
from typing import Any

from homeassistant.components.conversation import ChatLog, ConversationInput
from homeassistant.util.ulid import ulid_now

from ..home.action import Action
from ..home.view import HomeView
from ..model.errors import Fault
from ..model.server import Server
from .acting import Acting
from .interpreter import Interpreter
from .memory import Memory
from .settings import AUTO, PROFILES, Settings
from .transcript import Transcript
from .turn import Turn

# The next request would only wait as long, or fail in the same way.
_HOPELESS = frozenset({Fault.TIMEOUT, Fault.UNREACHABLE})


@dataclass(frozen=True)
class Case:
    """A request, and what is right."""

    text: str
    plan: set[str] = field(default_factory=set)
    """Every action of the right plan."""
    words: set[str] = field(default_factory=set)
    """A right answer holds one of these."""


CASES = (
    Case("could you get the kitchen light going", {"turn_on Kitchen Light"}),
    Case("I'm done with the desk lamp", {"turn_off Desk Lamp"}),
    Case("bring the hall light down to 30 percent", {"set_brightness Hall Light 30"}),
    Case("I'd like the heating at 21", {"set_temperature Heating 21"}),
    Case("secure the side door", {"lock Side Door"}),
    Case("put the kitchen speaker on pause", {"pause Kitchen Speaker"}),
    Case("kettle on and shut the study blind", {"turn_on Kettle", "close Study Blind"}),
    Case("it's too dark in the kitchen", {"turn_on Kitchen Light"}),
    Case("how humid is the bathroom?", words={"73"}),
    Case("what is the dishwasher doing?", words={"drying"}),
    Case("did I leave the study fan running?", words={"no", "not", "off"}),
    Case("what is the capital of Italy?", words={"rome"}),
)


async def async_check_model(
    server: Server, settings: Settings, home: HomeView
) -> dict[str, Any]:
    """Return each profile's score and speed. Raises ModelError if no model loads."""
    report = {}
    for profile in (name for name in PROFILES if name != AUTO):
        interpreter = Interpreter(
            server,
            replace(
                settings,
                profile=profile,
                dialect=AUTO,
                fast_path=False,
                instructions="",
                listed_tools=(),
            ),
        )
        await interpreter.async_warm(home)
        results = []
        for case in CASES:
            results.append(await _async_try(interpreter, settings.model, home, case))
            if results[-1]["fault"] in _HOPELESS:
                break
        report[profile] = {
            "passed": sum(result["passed"] for result in results),
            "of": len(CASES),
            "median_seconds": round(median(r["seconds"] for r in results), 2),
            "requests": results,
        }
    return report


async def _async_try(
    interpreter: Interpreter, model: str, home: HomeView, case: Case
) -> dict[str, Any]:
    hass, language = home.hass, home.language
    said = ConversationInput(
        text=case.text,
        context=home.caller.context,
        conversation_id=None,
        device_id=None,
        satellite_id=None,
        language=language.code,
        agent_id=model,
    )
    transcript = Transcript(ChatLog(hass, ulid_now()), model)
    turn = Turn(said, home, transcript, dry_run=True)
    started = hass.loop.time()
    proposal = await interpreter.async_interpret(turn, Memory())
    seconds = hass.loop.time() - started

    acting = await Acting(turn, Memory(), proposal).async_prepare()
    await acting.async_answer_queries()
    plan = set(map(_in_words, acting.actions))
    speech = f"{transcript.speech} {acting.speech(model)}".strip()
    failed = proposal.fault or acting.problems or proposal.gave_up
    answered = not failed and not case.words.isdisjoint(language.words(speech))
    return {
        "request": case.text,
        "passed": plan == case.plan and (answered or not case.words),
        "plan": sorted(plan),
        "speech": speech,
        "seconds": round(seconds, 2),
        "model_calls": turn.usage.model_calls,
        "fault": proposal.fault.value if proposal.fault else None,
    }


def _in_words(action: Action) -> str:
    value = "" if action.value is None else f" {action.value}".removesuffix(".0")
    return f"{action.verb.name} {action.entity.name}{value}"
