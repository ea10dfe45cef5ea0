"""AI Task entities, on both APIs."""

import asyncio

from homeassistant.components import ai_task
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import llm
import pytest
from pytest_homeassistant_custom_component.common import MockConfigEntry

from custom_components.ollama_steward import ai_task as platform
from custom_components.ollama_steward.const import DOMAIN

from .pictures import add_cameras, picture, pictures_sent
from .scripted_ollama import LARGE, Reply, ScriptedOllama, call
from .scripted_openai import ScriptedOpenAi

TASK = "ai_task.writer"
STRUCTURE = {
    "cars": {
        "description": "How many are parked",
        "required": True,
        "selector": {"number": {"min": 0, "max": 9}},
    },
    "colour": {"selector": {"select": {"options": ["red", "blue"]}}},
}


@pytest.fixture(params=[ScriptedOllama, ScriptedOpenAi])
async def ollama(request, socket_enabled):
    server = request.param()
    await server.start()
    yield server
    await server.stop()


async def start(home, model=LARGE, **settings):
    api = "openai" if isinstance(home.ollama, ScriptedOpenAi) else "ollama"
    subentry = {"subentry_type": "ai_task_data", "title": "Writer", "unique_id": None}
    await home.load(
        MockConfigEntry(
            domain=DOMAIN,
            data={"url": home.ollama.url, "api": api},
            subentries_data=[{**subentry, "data": {"model": model, **settings}}],
        )
    )


async def generate(home, reply, instructions="Count the cars.", **data):
    home.ollama.script.clear()
    home.ollama.will(Reply(raw=[reply]) if isinstance(reply, str) else reply)
    data |= {"task_name": "test", "entity_id": TASK, "instructions": instructions}
    result = await home.hass.services.async_call(
        "ai_task", "generate_data", data, blocking=True, return_response=True
    )
    return result["data"]


def attached(*ids):
    return [
        {
            "media_content_id": f"media-source://{each}",
            "media_content_type": "image/png",
        }
        for each in ids
    ]


async def test_text_keeps_its_layout_and_loses_its_reasoning(home):
    await start(home)
    reply = Reply(thinking="Hm.", raw=["<think>So.</think>\n# Cars\n", "- *two*"])
    assert await generate(home, reply) == "# Cars\n- *two*"
    assert "penalty" not in home.ollama.everything_sent
    assert home.hass.states.async_entity_ids(("conversation", "sensor")) == [
        "conversation.home_assistant"
    ]


async def test_data_is_constrained_and_checked(home):
    await start(home)
    data = await generate(home, '```json\n{"cars": 2}\n```', structure=STRUCTURE)
    assert repr(data) == "{'cars': 2}"
    (sent,) = home.ollama.requests
    schema = sent.get("format") or sent["response_format"]["json_schema"]["schema"]
    assert schema["required"] == ["cars"]
    assert "How many are parked" in sent["messages"][0]["content"]
    assert "logprobs" not in sent
    assert await generate(home, '{"cars": "2"}', structure=STRUCTURE) == {"cars": 2}

    for wrong in (
        "Two.",
        "{}",
        '{"cars": 12}',
        '{"cars": "nan"}',
        '{"cars": true}',
        '{"cars": 1, "colour": "x"}',
        "{" * 999,
    ):
        with pytest.raises(HomeAssistantError, match="does not fit the structure"):
            await generate(home, wrong, structure=STRUCTURE)


async def test_each_failure_is_named(home, monkeypatch):
    await start(home)
    for reply, instructions, cause in (
        (Reply(status=500, error="secret"), "Go.", "reported an error"),
        (Reply(raw=["Half"], done_reason="length"), "Go.", "too long"),
        (Reply(raw=["on and " * 20000]), "Go.", "too long"),
        (Reply(raw=[" "]), "Go.", "cut short"),
        (Reply(), "word " * 4000, "Raise the context size"),
    ):
        with pytest.raises(HomeAssistantError, match=f"The task failed.*{cause}"):
            await generate(home, reply, instructions)
    monkeypatch.setattr(platform, "TASK_SECONDS", 0.2)
    with pytest.raises(HomeAssistantError, match="took too long"):
        await generate(home, Reply(hold=asyncio.Event()))


async def test_a_cloud_model_needs_the_owners_leave(home):
    home.ollama.models["big:cloud"] = home.ollama.models[LARGE]
    await start(home, "big:cloud")
    with pytest.raises(HomeAssistantError, match="cloud"):
        await generate(home, "Two.")
    assert home.ollama.requests == []
    await home.configure(allow_cloud=True)
    assert await generate(home, "Two.") == "Two."


async def test_an_llm_api_gives_the_model_nothing(home):
    await home.build()
    await start(home)
    turn_on = call("intent__HassTurnOn", name="Kitchen Light")
    home.ollama.will(Reply(say=["Done."], calls=[turn_on]))
    await ai_task.async_generate_data(
        home.hass,
        task_name="test",
        entity_id=TASK,
        instructions="Light the kitchen.",
        llm_api=next(a for a in llm.async_get_apis(home.hass) if a.id == "assist"),
    )
    assert home.calls == []
    assert not home.ollama.requests[0].get("tools")
    assert "Kitchen Light" not in home.ollama.everything_sent


async def test_pictures_are_shrunk_and_other_files_refused(home, tmp_path):
    home.hass.config.media_dirs = {"local": str(tmp_path)}
    (tmp_path / "plan.png").write_bytes(picture((100, 2000), "PNG", "RGBA"))
    (tmp_path / "huge.png").write_bytes(picture((8000, 8000), "PNG", "1"))
    (tmp_path / "half.png").write_bytes(picture()[:2000])
    (tmp_path / "text.png").write_text("no picture")
    await add_cameras(home.hass, "Drive")
    await start(home, home.ollama.install("seeing:8b"))

    both = attached("camera/camera.drive", "media_source/local/plan.png")
    assert await generate(home, "Two.", attachments=both) == "Two."
    assert pictures_sent(home.ollama.requests[0]) == [
        ("JPEG", (896, 504)),
        ("JPEG", (45, 896)),
    ]
    for name in ("huge", "half", "text", "missing"):
        file = attached(f"media_source/local/{name}.png")
        with pytest.raises(HomeAssistantError, match="must be a JPEG"):
            await generate(home, "Two.", attachments=file)
    with pytest.raises(HomeAssistantError, match="Raise the context size"):
        await generate(home, "Two.", attachments=both * 2)

    await home.configure(model=LARGE)
    with pytest.raises(HomeAssistantError, match="does not report vision"):
        await generate(home, "Two.", attachments=both)
    assert len(home.ollama.requests) == 1
