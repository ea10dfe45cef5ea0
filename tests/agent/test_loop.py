"""The tool loop, against all that small models send."""

import asyncio
import json

import pytest

from custom_components.ollama_steward.agent import interpreter, loop
from tests.household import demo_with, entity
from tests.scripted_ollama import SMALL, Reply, call, calls, control, says

GET_IT_GOING = "get the kitchen light going"
KITCHEN_ON = control("turn_on", "Kitchen Light")
TURNED_ON = [("light.turn_on", "light.kitchen")]
NO_PLAN = "I couldn't work out what to do, so nothing changed."


async def test_a_read_feeds_the_next_round(home, dialect):
    await home.start(dialect=dialect)
    heard = await home.say(
        "is the laundry done?",
        calls(call("read", device="washer")),
        says("Not ", "yet."),
    )
    assert (heard.speech, heard.model_calls) == ("Not yet.", 2)
    result = home.ollama.requests[1]["messages"][-1]
    assert "Washing Machine Status is running" in result["content"]
    assert result.get("tool_name") == ("read" if dialect == "native" else None)


async def test_a_chain_reads_then_acts(home, dialect):
    await home.start(dialect=dialect)
    heard = await home.say(
        GET_IT_GOING, calls(call("read", device="kitchen")), calls(KITCHEN_ON)
    )
    assert heard.speech == "Turned on Kitchen Light."


async def test_several_calls_make_one_plan(home, dialect):
    await home.start(dialect=dialect)
    heard = await home.say(
        "kitchen light on and desk lamp off",
        calls(KITCHEN_ON, control("turn_off", "Desk Lamp"), KITCHEN_ON),
    )
    assert heard.speech == "Turned on Kitchen Light. Turned off Desk Lamp."
    assert len(home.calls) == 2


async def test_a_question_beside_a_command_is_answered_after_it(home):
    await home.start()
    heard = await home.say("kitchen light on, and how warm is the bedroom?")
    assert heard.speech == "Turned on Kitchen Light. Bedroom Temperature is 19 °C."


@pytest.mark.parametrize(
    ("wrong", "advice"),
    [
        (
            control("turn_on", "Zork"),
            "I can't find a device called Zork. Use one of: Kitchen Light.",
        ),
        (control("lock", "Kitchen Light"), "Its actions are: turn_on, turn_off"),
        (control("turn_on", "Kitchen"), "Kitchen holds different kinds of device."),
        (control("turn_on", None), "I couldn't tell which device you mean."),
    ],
)
async def test_an_error_goes_back_to_be_mended(home, dialect, wrong, advice):
    await home.start(dialect=dialect)
    await home.say(GET_IT_GOING, calls(wrong), calls(KITCHEN_ON))
    assert advice in home.ollama.last_message
    assert home.calls == TURNED_ON


async def test_an_invented_tool_is_named_to_the_user(home):
    await home.start()
    heard = await home.say(GET_IT_GOING, *[calls(call("LampOn"))] * 4)
    assert heard.speech == "There is no tool called LampOn. Nothing changed."
    assert "The tools are: control, read" in home.ollama.last_message


async def test_a_retry_never_moves_to_another_device(home):
    await home.start(fast_path=False)
    heard = await home.say(
        "lock the front door",
        calls(control("pause", "Front Door")),
        calls(control("close", "Garage Door")),
    )
    assert heard.speech == "Front Door can't do that. Nothing changed."
    assert not heard.listens


async def test_a_repeated_read_ends_in_what_was_read(home):
    await home.start(fast_path=False)
    again = calls(call("read", device="study"))
    heard = await home.say("what is in the study?", again, again, again)
    assert heard.speech.startswith("Desk Lamp is on")
    assert heard.model_calls == 2


async def test_rounds_are_bounded(home):
    await home.start()
    heard = await home.say(
        "what is going on?",
        *(calls(call("read", device=f"thing {n}")) for n in range(9)),
    )
    assert (heard.speech, heard.model_calls) == (
        "I couldn't work out an answer.",
        loop.MOST_ROUNDS,
    )


async def test_time_is_bounded(home, monkeypatch):
    await home.start()
    monkeypatch.setattr(interpreter, "TURN_SECONDS", 0.2)
    never = asyncio.Event()
    heard = await home.say(GET_IT_GOING, Reply(calls=[KITCHEN_ON], hold=never))
    never.set()
    assert heard.speech == "The model took too long to answer. Nothing changed."
    assert home.calls == []


async def test_too_many_calls_are_refused(home):
    await home.start()
    heard = await home.say(
        GET_IT_GOING, calls(*(control("turn_on", f"x{n}") for n in range(21)))
    )
    assert heard.speech == "That is more than 20 changes at once. Nothing changed."


@pytest.mark.parametrize(
    "text",
    [
        json.dumps({"name": "control", "arguments": KITCHEN_ON[1]}),
        (
            '<tool>{"name": "control", "parameters": '
            '{"action": "turn_on", "device": "light.kitchen"}}</tool>'
        ),
        '[TOOL_CALLS] [{"function": {"name": "control", "arguments": '
        + json.dumps('{"action": "on", "device": "kitchen_light"}')
        + "}}]",
        "control(action='turn_on', device='Kitchen Light (Kitchen): off')",
        (
            'Sure! control({"action": "turn_on", "devices": "[\\"Kitchen Light\\"]", '
            '"value": "", "colour": 3})'
        ),
        "Here's the call: "
        + str({"name": "control", "arguments": KITCHEN_ON[1] | {"value": None}}),
    ],
)
async def test_a_call_written_as_text_is_recovered_and_never_spoken(
    home, dialect, text
):
    await home.start(dialect=dialect)
    heard = await home.say(GET_IT_GOING, Reply(raw=[text]))
    assert heard.speech == "Turned on Kitchen Light."


@pytest.mark.parametrize("name", ["Plug 4", "Fish tank", "Plug 4, Fish tank"])
async def test_a_name_an_alias_or_both_find_the_device(home, name):
    plug = entity("switch.plug", "Plug 4", "off") | {"aliases": ["Fish tank", " "]}
    await home.start(demo_with(plug))
    await home.say("get the fish tank going", calls(control("turn_on", name)))
    assert home.calls == [("switch.turn_on", "switch.plug")]


@pytest.mark.parametrize(
    "reply",
    [
        says("Done, the light is on."),
        Reply(thinking='control(action="turn_on", device="Kitchen Light")'),
        Reply(raw=['<think>{"action": "turn_on", "device": "Kitchen Light"}</think>']),
        Reply(calls=[KITCHEN_ON], done_reason="length"),
    ],
)
async def test_no_call_means_no_claim(home, dialect, reply):
    await home.start(dialect=dialect)
    heard = await home.say(GET_IT_GOING, reply, reply)
    assert (heard.speech, heard.model_calls, home.calls) == (NO_PLAN, 2, [])


@pytest.mark.parametrize(
    ("sentence", "prose", "speech"),
    [
        ("how are you?", "Very well.", "Very well."),
        ("I had a long day", "Poor you.", "Poor you."),
        ("good night", "Sleep well.", "Nothing changed. Sleep well."),
        ("good night", "Alles erledigt.", "Nothing changed. Alles erledigt."),
        ("good night", "I locked up.", "Nothing changed."),
        ("rouse me at 7", "I will!", NO_PLAN),
    ],
)
async def test_prose_after_what_may_be_an_order_is_never_all_that_is_said(
    home, sentence, prose, speech
):
    await home.start()
    assert (await home.say(sentence, says(prose), says(prose))).speech == speech


async def test_prose_beside_a_call_is_dropped(home):
    await home.start()
    heard = await home.say(
        GET_IT_GOING, Reply(say=["I unlocked it."], calls=[KITCHEN_ON])
    )
    assert heard.speech == "Turned on Kitchen Light."


async def test_reasoning_and_markup_are_never_spoken(home, dialect):
    await home.start(dialect=dialect)
    chunks = [
        "<thi",
        "nk>hmm, so</think>It is **19**",
        " degrees 😀",
        ' {"name":',
        ' "x"}',
    ]
    reply = Reply(say=chunks, thinking="Let me see.")
    assert (await home.say("why is the sky blue?", reply, says())).speech.startswith(
        "It is 19 degrees"
    )
    assert (
        await home.say("why is the sky blue?", Reply(say=chunks[:3]))
    ).speech == "It is 19 degrees"


@pytest.mark.parametrize(
    ("settings", "think"),
    [({}, False), ({"think": True}, True), ({"think": True, "model": SMALL}, False)],
)
async def test_thinking_is_off_unless_chosen_and_possible(home, settings, think):
    await home.start(**settings)
    await home.say("why?", says("Because."))
    assert home.ollama.requests[0]["think"] is think


@pytest.mark.parametrize(
    "fault", [Reply(status=500, error="bad parse"), Reply(error="bad parse")]
)
async def test_a_server_error_is_tried_once_more(home, fault):
    await home.start(fast_path=False)
    await home.say(GET_IT_GOING, fault, calls(KITCHEN_ON))
    assert home.calls == TURNED_ON
    heard = await home.say(GET_IT_GOING, fault, fault)
    assert heard.speech == "The Ollama server reported an error. Nothing changed."


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (
            Reply(calls=[KITCHEN_ON], done_reason=None),
            "The model's answer was cut short.",
        ),
        (
            Reply(status=404, error="model 'x' not found"),
            "The model large:8b isn't installed on the Ollama server.",
        ),
        (
            Reply(status=400, error="x does not support tools"),
            "The model large:8b doesn't support tools.",
        ),
        (Reply(status=401, error="no"), "The Ollama server refused the API key."),
    ],
)
async def test_a_fault_is_named_and_nothing_runs(home, reply, cause):
    await home.start()
    heard = await home.say(GET_IT_GOING, reply)
    assert heard.speech.startswith(cause)
    assert heard.error
    assert home.calls == []


async def test_a_server_that_is_down_is_named(home):
    await home.start()
    await home.ollama.stop()
    heard = await home.say(GET_IT_GOING)
    assert heard.speech == "I can't reach the Ollama server. Nothing changed."


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        ("", "I didn't hear"),
        ("?!", "I didn't hear"),
        ("on " * 9000, "up to 500 characters"),
    ],
)
async def test_an_empty_or_endless_sentence_is_refused_at_once(home, text, cause):
    await home.start()
    assert cause in (await home.say(text)).speech
    assert home.ollama.requests == []


@pytest.mark.parametrize(
    ("text", "proposed", "speech"),
    [
        (GET_IT_GOING, control("switch_on", "Kitchen Light"), "Turned on Kitchen"),
        (
            "the desk lamp wants decreasing",
            control("set_brightness", "Desk Lamp", "decrease"),
            "Set Desk Lamp to",
        ),
        (
            "knock the desk lamp down by 30",
            control("set_brightness", "Desk Lamp", "30% less"),
            "Set Desk Lamp to 70%",
        ),
        (
            "knock the desk lamp down to 30",
            control("set_brightness", "Desk Lamp", "down to 30%"),
            "Set Desk Lamp to 30%",
        ),
        (GET_IT_GOING, control("set_state", "Kitchen Light", "on"), "Turned on"),
        (
            "knock the desk lamp down to 30",
            control("set_brightness", "Desk Lamp", "dim 30%"),
            "Set Desk Lamp to 30%",
        ),
        (
            "we want rice on the shopping list",
            call("control", action="add_item", device="Shopping List", text="rice"),
            "Added rice",
        ),
    ],
)
async def test_a_call_that_is_nearly_right_needs_no_second_round(
    home, text, proposed, speech
):
    await home.start(fast_path=False)
    heard = await home.say(text, calls(proposed))
    said = await home.say("yes") if heard.listens else heard
    assert speech in said.speech
    assert heard.model_calls == 1


@pytest.mark.parametrize(
    "text", [GET_IT_GOING, f"sorry, {GET_IT_GOING}", "it's dark in the kitchen"]
)
async def test_a_model_that_only_says_it_will_is_asked_again(home, text):
    await home.start()
    promise = says("I'll turn on the Kitchen Light.")
    heard = await home.say(text, promise, calls(KITCHEN_ON))
    assert heard.speech == "Turned on Kitchen Light."
    assert "I'll turn on" not in json.dumps(home.ollama.requests[-1])


async def test_a_models_promise_is_not_spoken(home):
    await home.start()
    promise = says("I see. I'll turn on the Kitchen Light.")
    heard = await home.say("it's dark in the kitchen", promise, promise)
    assert heard.speech == "Nothing changed. I see."


async def test_a_model_that_hears_an_order_taken_back_is_believed(home):
    await home.start()
    heard = await home.say("kitchen light on, oh, never mind", says("All right."))
    assert (heard.speech, heard.model_calls) == ("Nothing changed.", 1)


async def test_a_large_model_is_shown_calls(home):
    await home.start()
    await home.say(GET_IT_GOING, calls(KITCHEN_ON))
    assert any(m.get("tool_calls") for m in home.ollama.warmups[-1]["messages"])


async def test_a_device_may_be_what_a_read_is_about(home):
    await home.start(fast_path=False)
    await home.say(
        "is the laundry done?", calls(call("read", about="washer")), says("No.")
    )
    assert "Washing Machine Status is running" in home.ollama.last_message


@pytest.mark.parametrize(
    ("written", "is_spoken"),
    [("Seven.", True), ("OK. An answer needs no call.", False)],
)
async def test_an_error_for_the_model_is_not_spoken(home, written, is_spoken):
    await home.start()
    heard = await home.say(
        "why is the sky blue?",
        calls(call("tell", action="say", text="Hm.")),
        says(written),
    )
    assert home.ollama.last_message.startswith("Error: The actions are: remind, wake")
    assert heard.speech == (written if is_spoken else "I couldn't work out an answer.")


async def test_an_unknown_setting_does_not_switch_its_device(home):
    await home.start()
    wrong = calls(control("night_mode", "Desk Lamp", "off"))
    await home.say("turn off the night mode on the desk lamp", wrong, says("I can't."))
    assert home.calls == []
