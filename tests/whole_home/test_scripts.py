from pathlib import Path

from aiohttp import web
from homeassistant.core import callback
from homeassistant.setup import async_setup_component
import pytest
import yaml

from ..household import entity
from ..scripted_ollama import LARGE, calls, control, says

FEED = entity(
    "script.feed",
    "Feed the Cat",
    fields={
        "portions": {"required": True, "selector": {"number": {"min": 1, "max": 4}}},
        "food": {"default": "dry", "selector": {"select": {"options": ["dry", "wet"]}}},
        "bowl": {"selector": {"entity": {}}},
    },
    sequence=[{"event": "fed", "event_data": {"meal": "{{ portions }} {{ food }}"}}],
)
ANSWER = [
    {"variables": {"answer": {"cents": 31}}},
    {"stop": "Done", "response_variable": "answer"},
]
PRICE = entity("script.price", "Electricity Price", sequence=ANSWER)
STOCK = entity(
    "script.stock",
    "Cat Food Stock",
    sequence=[{"event": "fed", "event_data": {"meal": "test"}}, *ANSWER],
)
TRUSTED = ["script.feed", "script.price", "script.stock"]


@pytest.fixture
def meals(hass):
    seen = []
    hass.bus.async_listen(
        "fed", callback(lambda event: seen.append(event.data["meal"]))
    )
    return seen


async def test_fields_are_typed_arguments(open_home, meals):
    home = await open_home(FEED)
    heard = await home.say_to_first_choice("feed the cat two portions of wet food")
    assert heard.speech == "Shall I run Feed the Cat with portions 2 and food wet?"
    await home.say("yes")
    await home.configure(trusted_entities=TRUSTED)
    await home.say_to_first_choice("give the cat a feed, 3 portions")
    await home.settle()
    assert meals == ["2 wet", "3 dry"]


async def test_bad_arguments_name_their_cause(open_home, meals):
    home = await open_home(FEED, trusted_entities=TRUSTED)
    assert (
        "needs a value for portions"
        in (await home.say_to_first_choice("feed the cat")).speech
    )
    assert (
        "takes 1 to 4, not 9"
        in (await home.say_to_first_choice("feed the cat 9 portions")).speech
    )
    assert (await home.say_to_first_choice("feed the cat at 4")).error
    assert (await home.say_to_first_choice("feed the cat 2 portions, not wet")).listens
    assert meals == []


async def test_a_model_cannot_invent_an_argument(open_home, meals):
    home = await open_home(FEED, model=LARGE, trusted_entities=TRUSTED, fast_path=False)
    heard = await home.say(
        "feed the cat", calls(control("run", "Feed the Cat", '{"portions": "4"}'))
    )
    assert "portions (number 1 to 4, required)" in home.ollama.last_message
    assert heard.speech == "Shall I run Feed the Cat with portions 4?"
    await home.say(
        "feed the cat 1 portion",
        calls(
            control("run", "Feed the Cat", {"portions": 1, "bowl": "lock.front_door"})
        ),
    )
    assert meals == []


@pytest.mark.parametrize(
    ("worded", "spoken"),
    [
        ("It costs 31 cents.", "It costs 31 cents."),
        ("sensor.power_price is 31 cents.", "power price is 31 cents."),
        ("It costs $31.", "Electricity Price: cents 31."),
        ("It costs 13 cents.", "Electricity Price: cents 31."),
    ],
)
async def test_the_response_is_the_answer(open_home, worded, spoken):
    home = await open_home(PRICE, trusted_entities=TRUSTED)
    assert (
        await home.say("what's the price of electricity?", says(worded))
    ).speech == spoken


@pytest.mark.parametrize(
    ("worded", "spoken"),
    [("It is high.", "It is high."), ("No idea.", "Electricity Price: level high.")],
)
async def test_a_small_model_must_pass_the_answer_on(open_home, worded, spoken):
    sequence = [{"variables": {"answer": {"level": "high"}}}, ANSWER[1]]
    script = entity("script.price", "Electricity Price", sequence=sequence)
    home = await open_home(script, trusted_entities=TRUSTED)
    assert (await home.say("run electricity price", says(worded))).speech == spoken


async def test_wording_a_response_keeps_the_cached_prefix(open_home):
    home = await open_home(PRICE, model=LARGE, trusted_entities=TRUSTED)
    await home.say("run electricity price", says("It costs 31 cents."))
    warm, last = home.ollama.warmups[-1], home.ollama.requests[-1]
    assert last["tools"] == warm["tools"]
    assert last["messages"][:-1] == warm["messages"][:-1]


async def test_a_question_runs_nothing_unasked_that_may_change_something(
    open_home, meals
):
    home = await open_home(
        FEED, PRICE, STOCK, trusted_entities=["script.feed", "script.stock"]
    )
    assert (
        await home.say("what's the electricity price?")
    ).speech == "Shall I run Electricity Price?"
    assert (
        await home.say_to_first_choice("what is the cat food stock?")
    ).speech == "Shall I run Cat Food Stock?"
    await home.say(
        "did you feed the cat?", calls(control("run", "Feed the Cat", {"portions": 1}))
    )
    assert meals == []


async def test_the_documented_script_reads_a_local_api(home, aiohttp_server):
    async def price(_request):
        return web.json_response({"cents": 31})

    app = web.Application()
    app.router.add_get("/price", price)
    server = await aiohttp_server(app)
    page = await home.hass.async_add_executor_job(Path("docs/scripts.md").read_text)
    config = yaml.safe_load(page.partition("```yaml")[2].partition("```")[0])
    config["rest_command"]["electricity_price"]["url"] = str(server.make_url("/price"))
    for component in config:
        assert await async_setup_component(home.hass, component, config)
    script = "script.electricity_price"
    await home.start(allowed_entities=[script], trusted_entities=[script])
    home.expose(script)
    heard = await home.say("what's the electricity price?")
    assert heard.speech == "Electricity costs 31 cents a kilowatt-hour."


async def test_setting_a_scripts_values_asks_to_run_it(open_home, meals):
    home = await open_home(FEED, model=LARGE, fast_path=False)
    proposed = calls(control("set_value", "Feed the Cat", {"portions": 2}))
    heard = await home.say("feed the cat 2 portions", proposed)
    assert (heard.speech, meals) == ("Shall I run Feed the Cat with portions 2?", [])
    await home.say("yes")
    await home.settle()
    assert meals == ["2 dry"]
