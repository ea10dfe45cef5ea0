"""A server that fails in every way. Each has a spoken cause, and nothing runs."""

import asyncio
import json

from homeassistant.components import conversation
from homeassistant.core import Context
import pytest

from custom_components.ollama_steward.agent import interpreter
from custom_components.ollama_steward.model.server import MOST_WAITING

from .household import AGENT
from .scripted_ollama import LARGE, Reply, calls, control, says
from .test_health import next_poll

GET_IT_GOING = "get the kitchen light going"
KITCHEN_ON = control("turn_on", "Kitchen Light")
WHOLE_CALL = json.dumps(
    {
        "message": {
            "role": "assistant",
            "tool_calls": [
                {"function": {"name": "control", "arguments": KITCHEN_ON[1]}}
            ],
        }
    }
)
NOT_OLLAMA = "wasn't one that Ollama would send"
FAULTS = [
    (Reply(status=400, error="bad request"), "reported an error"),
    (Reply(status=403, body="<h1>Forbidden</h1>"), "refused the API key"),
    (Reply(status=404, body="404 page not found"), NOT_OLLAMA),
    (Reply(status=429, body=""), "Too many requests"),
    (Reply(status=502, body="<h1>Bad Gateway</h1>"), "reported an error"),
    (Reply(status=503, error="server busy, please try again"), "Too many requests"),
    (Reply(body="<html>"), NOT_OLLAMA),
    (Reply(body="[1]\n"), NOT_OLLAMA),
    (Reply(body='{"message": {"content": 7}}\n'), NOT_OLLAMA),
    (Reply(body='{"message": {"tool_calls": [{}]}}\n'), NOT_OLLAMA),
    (Reply(body=""), "cut short"),
    (Reply(body=WHOLE_CALL), "cut short"),
    (Reply(body=WHOLE_CALL[:-20]), "cut short"),
    (Reply(calls=[KITCHEN_ON], drop=True), "cut short"),
    (Reply(calls=[KITCHEN_ON], error="runner crashed"), "reported an error"),
    (Reply(raw=["on and " * 100] * 100), "too long"),
    (Reply(calls=[KITCHEN_ON] * 500), "too long"),
]


@pytest.mark.parametrize(("reply", "cause"), FAULTS)
async def test_a_fault_is_spoken_and_the_next_turn_works(home, dialect, reply, cause):
    await home.start(dialect=dialect)
    home.ollama.broke_off = True
    heard = await home.say(GET_IT_GOING, reply, reply)
    assert cause in heard.speech
    assert heard.speech.endswith("Nothing changed.")
    assert (heard.error, home.calls) == ("unknown", [])
    assert not (await home.say(GET_IT_GOING, calls(KITCHEN_ON))).error


async def test_a_hung_server_is_hung_up_on(home, monkeypatch):
    await home.start()
    monkeypatch.setattr(interpreter, "TURN_SECONDS", 0.3)
    heard = await home.say(GET_IT_GOING, Reply(hold=asyncio.Event()))
    await home.ollama.hung_up.wait()
    assert ("took too long" in heard.speech, heard.error) == (True, "unknown")


@pytest.mark.parametrize("text", [GET_IT_GOING, "why is the sky blue?"])
async def test_a_cancelled_turn_closes_its_request(home, text):
    await home.start()
    reply = Reply(say=["Well, it "], hold=asyncio.Event())
    turn = asyncio.create_task(home.say(text, reply))
    await home.ollama.asked.wait()
    turn.cancel()
    await home.ollama.hung_up.wait()
    await asyncio.wait([turn])
    assert turn.cancelled()


async def test_a_fault_after_a_change_says_what_changed(home):
    await home.start()
    heard = await home.say(
        f"{GET_IT_GOING} and why is the sky blue?", calls(KITCHEN_ON), Reply(drop=True)
    )
    assert heard.speech == "Turned on Kitchen Light. The model's answer was cut short."


async def test_with_the_server_down_from_the_start_it_works_and_recovers(home):
    await home.ollama.stop()
    await home.start()
    assert "can't reach" in (await home.say(GET_IT_GOING)).speech
    assert (await home.say("unlock the front door")).listens
    assert (await home.say("yes")).speech == "Unlocked Front Door."
    await home.ollama.start()
    await next_poll(home)
    assert len(home.ollama.warmups) == 1
    assert not (await home.say(GET_IT_GOING, calls(KITCHEN_ON))).error


async def test_a_full_line_refuses_the_model_but_not_plain_commands(home):
    await home.start()
    held = Reply(say=["Because."], hold=asyncio.Event())
    home.ollama.will(*[held] * MOST_WAITING)
    waiting = [
        asyncio.create_task(
            conversation.async_converse(
                home.hass, "why?", None, Context(), agent_id=AGENT
            )
        )
        for _ in range(MOST_WAITING)
    ]
    while home.ollama.script:
        home.ollama.asked.clear()
        await home.ollama.asked.wait()
    assert "Too many requests" in (await home.say("why?")).speech
    assert not (await home.say("turn on the porch light")).error
    held.hold.set()
    assert not any(r.response.error_code for r in await asyncio.gather(*waiting))
    assert (await home.say("why?", says("Because."))).speech == "Because."


async def test_nothing_is_sent_to_a_model_that_has_become_a_cloud_alias(home):
    await home.start()
    home.ollama.remote = {LARGE}
    await next_poll(home)
    assert "Ollama's cloud" in (await home.say("why?")).speech
    await home.reload()
    assert "Ollama's cloud" in (await home.say("why?")).speech
    assert (home.ollama.requests, len(home.ollama.warmups)) == ([], 1)
