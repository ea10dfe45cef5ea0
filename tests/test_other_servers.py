"""An agent on a server that speaks /v1/chat/completions."""

import asyncio
import json
import subprocess
import sys

from homeassistant.helpers import issue_registry as ir
import pytest

from custom_components.ollama_steward.agent import interpreter
from custom_components.ollama_steward.const import DOMAIN
from custom_components.ollama_steward.model import wire
from custom_components.ollama_steward.model.errors import Fault, ModelError

from .flows import (
    TEXTS,
    agent_form,
    error_of,
    field_of,
    first_step,
    self_signed,
    step,
    submit,
)
from .household import ALLOWED
from .scripted_ollama import LARGE, SMALL, Reply, call, calls, control, says
from .scripted_openai import ScriptedOpenAi, written_calls

GET_IT_GOING = "get the kitchen light going"
KITCHEN_ON = control("turn_on", "Kitchen Light")
WHOLE = json.dumps(KITCHEN_ON[1])


@pytest.fixture
async def ollama(socket_enabled):
    server = ScriptedOpenAi()
    await server.start()
    yield server
    await server.stop()


async def start(home, model=LARGE, connection=(), **advanced):
    await home.build()
    form = await first_step(home, api="openai", **dict(connection))
    home.entry = (await submit(home, form, model=model))["result"]
    await submit(home, await agent_form(home), allowed_domains=ALLOWED, **advanced)
    await home.settle()


async def test_a_command_a_confirmation_and_a_second_round(home, dialect):
    await start(home, dialect=dialect, fast_path=False)
    await home.say(GET_IT_GOING, calls(KITCHEN_ON))
    assert home.state("light.kitchen") == "on"
    sent = home.ollama.requests[0]
    assert ("tools" in sent, "response_format" in sent) == (
        dialect == "native",
        dialect == "constrained",
    )

    heard = await home.say(
        "unlock the front door", calls(control("unlock", "Front Door"))
    )
    assert (heard.listens, home.state("lock.front_door")) == (True, "locked")
    await home.say("yes")
    assert home.state("lock.front_door") == "unlocked"

    looks = calls(call("read", device="washer"), call("read", device="dryer"))
    heard = await home.say("Is the laundry done?", looks, says("Not ", "yet."))
    assert (heard.speech, heard.model_calls) == ("Not yet.", 2)
    if dialect == "native":
        *_, asked, first, second = home.ollama.requests[-1]["messages"]
        assert [c["id"] for c in asked["tool_calls"]] == [
            first["tool_call_id"],
            second["tool_call_id"],
        ]
    [health] = home.entry.runtime_data.health.values()
    assert (health.counts.prompt_tokens, health.counts.output_tokens) == (400, 28)


async def test_a_small_models_examples_suit_a_strict_server(home):
    await start(home, SMALL, dialect="native")
    await home.say(GET_IT_GOING, calls(KITCHEN_ON))
    assert home.state("light.kitchen") == "on"


async def test_calls_under_one_index_are_told_apart(home):
    await start(home, fast_path=False)
    lock = {"action": "unlock", "device": "Front Door"}
    heard = await home.say(
        "turn on the kitchen light and unlock the front door",
        written_calls(WHOLE, lock),
    )
    assert "Kitchen Light" in heard.speech
    assert "Front Door" in heard.speech


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (Reply(status=400, error="bad request"), "reported an error"),
        (Reply(status=400, error="tools param requires --jinja flag"), "support tools"),
        (
            Reply(status=400, error="request exceeds the available context size"),
            "context",
        ),
        (
            Reply(status=400, error="This model's maximum context length is 9"),
            "context",
        ),
        (Reply(status=302, body=""), "wasn't one that"),
        (Reply(status=403, body="<h1>Forbidden</h1>"), "refused the API key"),
        (Reply(status=404, error="The model `x` does not exist."), "isn't installed"),
        (Reply(status=404, body="404 page not found"), "wasn't one that"),
        (Reply(status=503, error="Loading model"), "Too many requests"),
        (Reply(body="<html>"), "wasn't one that"),
        (Reply(body="data: [1]\n\n"), "wasn't one that"),
        (Reply(body=""), "cut short"),
        (Reply(calls=[KITCHEN_ON], done_reason=None), "cut short"),
        (Reply(calls=[KITCHEN_ON], drop=True), "cut short"),
        (Reply(calls=[KITCHEN_ON], error="runner crashed"), "reported an error"),
        (Reply(calls=[KITCHEN_ON], done_reason="length"), ""),
        (written_calls(WHOLE, tokens=320), ""),
        (written_calls(WHOLE, WHOLE[:-9]), "reported an error"),
    ],
)
async def test_a_fault_is_named_and_nothing_runs(home, reply, cause):
    await start(home)
    heard = await home.say(GET_IT_GOING, reply, reply)
    assert cause in heard.speech
    assert home.state("light.kitchen") == "off"
    await home.say(GET_IT_GOING, calls(KITCHEN_ON))
    assert home.state("light.kitchen") == "on"


async def test_a_hung_server_is_hung_up_on(home, monkeypatch):
    await start(home)
    monkeypatch.setattr(interpreter, "TURN_SECONDS", 1)
    heard = await home.say(GET_IT_GOING, Reply(hold=asyncio.Event()))
    await home.ollama.hung_up.wait()
    assert "took too long" in heard.speech


@pytest.mark.parametrize("field", ["reasoning_content", "reasoning"])
async def test_reasoning_is_bounded_under_either_name(home, field):
    home.ollama.reasoning_field = field
    await start(home)
    heard = await home.say(GET_IT_GOING, Reply(thinking="on and " * 1000))
    assert "too long" in heard.speech


async def test_the_odds_and_an_early_end_work_as_on_ollama(home):
    await start(home, SMALL, fast_path=False)
    unsure = Reply(raw=['[{"on":"Coffee Maker"}]'], odds={"on": 0.5, "say": 0.4})
    assert (await home.say("start the coffee maker", unsure)).listens
    begun = Reply(raw=['[{"set'], hold=asyncio.Event())
    heard = await home.say("desk lamp to 40%", begun, conversation_id="other")
    assert heard.speech == "Set Desk Lamp to 40%."
    await home.ollama.hung_up.wait()


async def test_a_model_that_must_think_is_told_to_think_little(home):
    await start(home, home.ollama.install("gpt-oss:20b"))
    await home.say(GET_IT_GOING, calls(KITCHEN_ON))
    assert home.state("light.kitchen") == "on"
    (sent,) = home.ollama.requests
    assert sent["chat_template_kwargs"] == {"reasoning_effort": "low"}
    assert (sent["presence_penalty"], sent["repeat_penalty"]) == (0, 1)


async def test_reasoning_is_not_spoken(home, dialect):
    await start(home, dialect=dialect, think=True)
    reply = Reply(thinking="Let me see.", say=["Scattered ", "light."])
    assert (
        await home.say("why is the sky blue \ud83d?", reply)
    ).speech == "Scattered light."
    assert "reasoning_effort" not in home.ollama.requests[0]


async def test_a_refused_way_to_switch_thinking_off_is_left_out(home):
    home.ollama.unknown_fields = {"reasoning_effort"}
    await start(home)
    await home.say(GET_IT_GOING, calls(KITCHEN_ON))
    assert home.state("light.kitchen") == "on"
    assert home.ollama.requests[0]["chat_template_kwargs"] == {"enable_thinking": False}


@pytest.mark.parametrize("key", ["", "ours"])
async def test_nothing_is_taken_from_the_environment(home, monkeypatch, key):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", "ambient")
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "X-A: ambient\nAuthorization: ambient")
    monkeypatch.setenv("OPENAI_BASE_URL", f"{home.ollama.url}/ambient")
    await start(home, connection={"api_key": key})
    await home.say(GET_IT_GOING, calls(KITCHEN_ON))
    assert home.state("light.kitchen") == "on"
    assert "ambient" not in str(home.ollama.headers)
    assert {h.get("Authorization") for h in home.ollama.headers} == {
        "Bearer ours" if key else None
    }


@pytest.mark.parametrize(
    ("name", "described", "parameters", "context"),
    [
        ("Qwen/Qwen3-30B-A3B", {"max_model_len": 2048}, int(90e18**0.5), 2048),
        ("llama-3.2-1.5b-4bit", {}, 1.5e9, None),
        ("x-70b.gguf", {"meta": {"n_params": 5, "n_ctx": 4096}}, 5, 4096),
        ("house", {}, None, None),
    ],
)
async def test_what_is_known_of_a_model(home, name, described, parameters, context):
    home.ollama.models, home.ollama.described = {name: ()}, {name: described}
    await start(home, name)
    facts = await home.entry.runtime_data.server.async_facts(name)
    assert (facts.parameters, facts.context_length) == (parameters, context)


async def test_set_up_names_each_cause(home, tmp_path, monkeypatch):
    server = home.ollama
    assert error_of(await first_step(home)) == "not_ollama"
    with monkeypatch.context() as patch:
        patch.setattr(wire, "LOOKUP_SECONDS", 0)
        assert error_of(await first_step(home, api="openai")) == "timeout"
    server.api_key = "secret"
    assert error_of(await first_step(home, api="openai")) == "unauthorized"
    await server.stop()
    assert error_of(await first_step(home, api="openai")) == "unreachable"
    # In debug mode, the server's side of a refused handshake counts as an error.
    home.hass.loop.set_debug(False)
    await server.start(ssl=self_signed(tmp_path))
    assert error_of(await first_step(home, api="openai")) == "tls"


async def test_a_model_cannot_be_downloaded(home):
    form = await first_step(home, api="openai", url=f"{home.ollama.url}/v1/")
    assert "embedder:1b" not in field_of(form, "model")["options"]
    assert error_of(await step(home, form, model="other")) == "not_served"
    assert error_of(await step(home, form, model="big:cloud")) == "cloud"
    entry = (await submit(home, form, model=LARGE))["result"]
    assert (entry.data["api"], entry.data["url"]) == ("openai", home.ollama.url)

    del home.ollama.models[LARGE]
    await entry.runtime_data.coordinator.async_refresh()
    [issue] = [i for i in ir.async_get(home.hass).issues.values() if i.domain == DOMAIN]
    assert (issue.translation_key, issue.is_fixable) == ("model_not_served", False)
    assert issue.translation_key in TEXTS["issues"]
    with pytest.raises(ModelError, match=Fault.MISSING_MODEL):
        await entry.runtime_data.server.async_pull(LARGE, print)


def test_an_ollama_entry_does_not_import_the_package():
    script = """
import sys
import custom_components.ollama_steward.config_flow
from custom_components.ollama_steward.model.apis import Api, make_server
make_server(Api.OLLAMA, None, "", None)
print("openai" in sys.modules)
"""
    assert subprocess.check_output([sys.executable, "-c", script]).strip() == b"False"  # noqa: S603
