"""What each family of models needs, on a server that behaves as Ollama does for it."""

from homeassistant.components import conversation
import pytest

from .household import AGENT
from .scripted_ollama import LARGE, SMALL, Reply, call, calls, control, says

GET_IT_GOING = "get the kitchen light going"
KITCHEN_ON = calls(control("turn_on", "Kitchen Light"))


async def obeys(home, *before):
    await home.say(GET_IT_GOING, *before, KITCHEN_ON)
    assert home.state("light.kitchen") == "on"
    return home.ollama.requests[-1]


def is_roomy(request):
    return "The devices, by area" in str(request["messages"])


@pytest.mark.parametrize(
    ("model", "version", "roomy", "native"),
    [
        # Their templates garble the tools.
        ("qwen3:8b", "0.33.0", True, False),
        ("llama3.1:8b", "0.24.0", True, False),
        # The older server ignores the schema.
        ("qwen3.5:2b", "0.31.1", False, True),
        ("qwen3.5:2b", "0.31.2", False, False),
        ("qwen3.5:9b", "0.24.0", True, True),
        # Few of their parameters are active.
        ("lfm2:8b-a1b", "0.33.0", False, False),
        ("gpt-oss:20b", "0.33.0", True, True),
    ],
)
async def test_profile_and_dialect(home, model, version, roomy, native):
    home.ollama.version = version
    await home.start(model=home.ollama.install(model), fast_path=False)
    sent = await obeys(home)
    assert (is_roomy(sent), bool(sent.get("tools"))) == (roomy, native)
    assert ("format" in sent) is not native


@pytest.mark.parametrize("model", ["qwen3.5:2b", "qwen3.5:9b"])
async def test_a_hybrids_warm_up_leaves_a_checkpoint_inside_the_prefix(home, model):
    await home.start(model=home.ollama.install(model), fast_path=False)
    *prefix, reply, _ = (await obeys(home))["messages"]
    assert home.ollama.warmups[0]["messages"] == prefix
    assert reply["role"] == "assistant"


async def test_a_reply_is_read_to_its_end_if_the_schema_is_ignored(home):
    home.ollama.version = "0.24.0"
    model = home.ollama.install("qwen3.5:2b")
    await home.start(model=model, dialect="constrained", fast_path=False)
    await home.say("desk lamp to 40%", Reply(raw=['[{"set', '":"Nothing Here"}]']))
    assert home.ollama.requests[0]["ignored_format"]
    assert home.calls == []


@pytest.mark.parametrize("think", [False, True])
async def test_no_penalty_punishes_copying_a_name(home, think):
    await home.start(think=think, fast_path=False)
    options = (await obeys(home))["options"]
    assert (options["presence_penalty"], options["repeat_penalty"]) == (0, 1)


@pytest.mark.parametrize(
    ("model", "values", "think"),
    [
        ("gpt-oss:20b", None, "low"),
        ("qwen3.5:9b", ["low", "medium", "high"], "low"),
        ("qwen3.5:9b", [True], True),
        ("qwen3.5:9b", [False, "low"], False),
    ],
)
async def test_thinking_off_is_the_least_that_a_model_can(home, model, values, think):
    home.ollama.shown = {"thinking": {"values": values}} if values else {}
    await home.start(model=home.ollama.install(model), fast_path=False)
    sent = await obeys(home)
    assert (sent["think"], sent["options"]["num_predict"] > 1000) == (
        think,
        bool(think),
    )


@pytest.mark.parametrize("profile", ["tight", "roomy"])
async def test_thinking_fits_the_default_context(home, profile, dialect):
    await home.start(think=True, profile=profile, dialect=dialect, fast_path=False)
    sent = await obeys(home)
    assert sent["options"]["num_ctx"] == 4096
    assert "logprobs" not in sent


@pytest.mark.parametrize(
    "failure",
    [
        calls(call("turn_on", device="Kitchen Light")),
        Reply(error="error parsing tool call"),
    ],
    ids=["dropped", "unparsed"],
)
@pytest.mark.parametrize("model", [SMALL, LARGE])
async def test_a_lost_call_is_asked_for_in_other_words(home, model, failure):
    home.ollama.drops_unknown_calls = True
    await home.start(model=model, dialect="native", fast_path=False)
    await obeys(home, failure)
    first, second = home.ollama.requests
    assert first["messages"][:-1] == second["messages"][:-1]
    assert "The only tools are: control, read" in home.ollama.last_message


@pytest.mark.parametrize("profile", ["tight", "roomy"])
async def test_user_and_assistant_alternate(home, profile, dialect):
    await home.start(
        model=home.ollama.install("ministral:8b"),
        profile=profile,
        dialect=dialect,
        fast_path=False,
        silent_success=True,
    )
    # A call with no reply after it, two results in a row, and a nudge
    await home.say(GET_IT_GOING, KITCHEN_ON, device_id=home.speaker_in("kitchen"))
    looks = calls(call("read", device="washer"), call("read", device="dryer"))
    for heard in (
        await home.say("Is the laundry done?", looks, says("Not yet.")),
        await home.say("and why is that?", Reply(), says("Because.")),
    ):
        assert "reported an error" not in heard.speech
    assert home.state("light.kitchen") == "on"


async def test_each_fixed_list_has_its_length(home):
    await home.start(model=SMALL, fast_path=False)
    await home.say("desk lamp on and coffee maker on")
    fixed = [f for f in home.ollama.requests[0]["format"]["anyOf"] if "items" not in f]
    assert [(f["minItems"], f["maxItems"]) for f in fixed] == [(2, 2), (1, 1)]


@pytest.mark.parametrize("model", [SMALL, LARGE])
async def test_agents_and_languages_share_the_prefix(home, model, freezer):
    await home.start(model=model)
    freezer.tick(600)
    await conversation.async_prepare_agent(home.hass, AGENT, "de")
    await home.configure(instructions="Be brief.", listed_tools=["mcp-x/search"])
    english, german, other = home.ollama.warmups
    assert english == german
    shared = english["messages"][:-1]
    assert other["messages"][: len(shared)] == shared
    assert other.get("tools") == english.get("tools")
