"""The second time, a sentence needs no model. It never gains trust."""

from itertools import product
from random import Random

from homeassistant.helpers import entity_registry as er
import pytest
from pytest_homeassistant_custom_component.common import MockUser

from custom_components.ollama_steward.agent import phrasebook
from tests.scripted_ollama import SMALL, Reply, call, calls, control, says

LOOSE = "be a dear and fire up the coffee maker"
COFFEE = calls(control("on", "Coffee Maker"))


async def needs_the_model(home, text=LOOSE, **more):
    more.setdefault("conversation_id", f"again {len(home.ollama.requests)}")
    return bool((await home.say(text, **more)).model_calls)


async def test_it_is_learned_kept_and_works_with_the_server_down(home, dialect):
    await home.start(dialect=dialect)
    await home.say(LOOSE, COFFEE)
    await home.restart()
    await home.ollama.stop()
    heard = await home.say(
        "Be a dear, and fire up the COFFEE MAKER!", conversation_id="b"
    )
    assert (heard.speech, heard.model_calls) == ("Coffee Maker is already on.", 0)
    assert (await home.journal())[0]["source"] == "learned"


@pytest.mark.parametrize(
    "then",
    [
        "undo that",
        "is the garage open?|undo that",
        "no, not that",
        "that's wrong",
        "that's not what I meant",
        "forget what you have learned",
    ],
)
async def test_it_is_unlearned(home, then):
    await home.start()
    await home.say(LOOSE, COFFEE)
    for text in then.split("|"):
        await home.say(text)
    assert await needs_the_model(home)


@pytest.mark.parametrize("change", [{"aliases": ["Kettle"]}, {"area_id": None}, None])
async def test_a_change_of_what_it_rested_on_unlearns_it(home, change):
    await home.start()
    await home.say(LOOSE, COFFEE)
    if change:
        er.async_get(home.hass).async_update_entity("switch.coffee_maker", **change)
    else:
        await home.configure(instructions="Never make coffee.")
    await home.settle()
    assert await needs_the_model(home)


async def test_what_asked_is_learned_on_a_yes_and_still_asks(home):
    await home.start()
    for answer, learned in (("no", False), ("yes", True)):
        assert (await home.say("I'm so sleepy", COFFEE, conversation_id=answer)).listens
        await home.say(answer, conversation_id=answer)
        await home.say("turn off the coffee maker", conversation_id="off")
        heard = await home.say("I'm so sleepy", conversation_id=f"after {answer}")
        assert (heard.listens, not heard.model_calls) == (learned, learned)


async def test_in_here_follows_the_speaker(home):
    await home.start(model=SMALL)
    dark = "it's so dark in here"
    await home.say(
        dark,
        calls(control("on", "Kitchen Light")),
        device_id=home.speaker_in("kitchen"),
    )
    heard = await home.say(
        dark, device_id=home.speaker_in("hallway"), conversation_id="b"
    )
    assert (heard.speech, heard.model_calls) == ("Turned on Hallway Light.", 0)


async def test_a_question_is_kept_as_a_query(home):
    await home.start(model=SMALL)
    asked = "is the coffee maker still chugging away"
    await home.say(asked, calls(call("read", device="Coffee Maker")))
    await home.say("turn on the coffee maker", conversation_id="b")
    heard = await home.say(asked, conversation_id="c")
    assert (heard.speech, heard.model_calls) == ("Coffee Maker is on.", 0)


@pytest.mark.parametrize(
    ("text", "replies"),
    [
        ("be a dear and switch it off", [calls(control("off", "Desk Lamp"))]),
        (
            "see to the desk lamp, dear",
            [
                calls(call("read", device="Shopping List")),
                calls(control("off", "Desk Lamp")),
            ],
        ),
        ("dim the desk lamp to taste", [calls(control("set", "Desk Lamp", "35%"))]),
        (
            "desk lamp off at seven, dear",
            [calls(control("off", "Desk Lamp", when="tomorrow at 7"))],
        ),
    ],
    ids=["conversation", "outside text", "a value not said", "that day"],
)
async def test_what_leaned_on_the_moment_is_not_kept(home, text, replies):
    await home.start()
    await home.say("is the desk lamp on?")
    assert (await home.say(text, *replies)).error is None
    assert (await phrasebook.async_get_phrasebook(home.hass)).all() == []


async def test_with_no_verb_it_holds_only_for_the_same_state(home):
    await home.start()
    await home.say("the desk lamp, dear", calls(control("off", "Desk Lamp")))
    assert await needs_the_model(home, "the desk lamp, dear")
    await home.say("turn on the desk lamp", conversation_id="b")
    assert not await needs_the_model(home, "the desk lamp, dear")


async def test_phrases_belong_to_their_user_and_are_bounded(
    home, hass_admin_user, monkeypatch
):
    monkeypatch.setattr(phrasebook, "MOST_PHRASES", 1)
    await home.start()
    await home.say(LOOSE, COFFEE, user=hass_admin_user)
    assert await needs_the_model(
        home, user=MockUser(is_owner=True).add_to_hass(home.hass)
    )
    assert not await needs_the_model(home, user=hass_admin_user)
    await home.say("be a lamb and start the coffee maker", COFFEE, user=hass_admin_user)
    assert await needs_the_model(home, user=hass_admin_user)


REFUSES = Reply(say=["I can't do that."], odds={"say": 1})
BREW = "I could murder a brew"


@pytest.mark.parametrize(
    ("text", "reply"),
    [
        ("book me a taxi", REFUSES),
        ("when is the next train?", REFUSES),
        (BREW, calls(control("on", "Samovar"))),
    ],
)
async def test_a_small_models_dead_end_is_not_walked_twice(home, text, reply):
    await home.start(model=SMALL)
    first = await home.say(text, reply)
    await home.restart()
    again = await home.say(text, conversation_id="b")
    assert (again.speech, again.error) == (first.speech, first.error)
    assert (first.model_calls, again.model_calls, home.calls) == (1, 0, [])


async def test_an_answer_is_not_kept(home):
    await home.start(model=SMALL)
    await home.say("how deep is the sea?", says("Very deep."))
    assert await needs_the_model(home, "how deep is the sea?")


async def test_a_dead_end_hides_no_new_device(home):
    await home.start(model=SMALL)
    await home.say(BREW, calls(control("on", "Samovar")))
    er.async_get(home.hass).async_update_entity(
        "switch.coffee_maker", aliases=["Samovar"]
    )
    await home.settle()
    assert await needs_the_model(home, BREW)


async def test_a_dead_end_hides_no_new_note(home):
    await home.start(model=SMALL)
    await home.say("when is the party?", REFUSES)
    assert not await needs_the_model(home, "when is the party?")
    await home.say("remember that the party is on Friday", conversation_id="b")
    assert await needs_the_model(home, "when is the party?")
    assert "Friday" in home.ollama.last_message


SENTENCES = [
    frame.format(thing)
    for frame, thing in product(
        (
            "ugh, {}",
            "{} please, old bean",
            "do start the {} sharpish",
            "I hate the {}",
            "kill the {} yonder",
        ),
        ("lamp", "lights", "coffee maker", "heating", "front door", "gloom in here"),
    )
]
PROPOSALS = [
    control(verb, name, *value)
    for verb, *value in (("on",), ("off",), ("up",), ("set", 22))
    for name in ("Kitchen Light", "Desk Lamp", "Coffee Maker", "Thermostat", "lights")
] + [control("unlock", "Front Door")]


@pytest.mark.parametrize("seed", range(2))
async def test_a_learned_phrase_never_does_unasked_what_asked_at_first(home, seed):
    random = Random(seed)  # noqa: S311
    await home.start(model=SMALL)
    rooms = [None, *map(home.speaker_in, ("kitchen", "office", "living_room"))]
    asked_at_first, replayed = {}, {True: 0, False: 0}
    for step in range(400):
        text, odds = random.choice(SENTENCES), random.random()
        reply = Reply(
            calls=[random.choice(PROPOSALS)], odds={"on": odds, "say": 1 - odds}
        )
        more = {"conversation_id": str(step), "device_id": random.choice(rooms)}
        if random.random() < 0.3:
            await home.say("is the coffee maker on?", **more)
        home.calls.clear()
        heard = await home.say(text, reply, reply, **more)
        entry = (await home.action("get_journal", limit=1))["entries"][:1]
        if entry and entry[0]["conversation_id"] == str(step):
            names = text, tuple(each["action"] for each in entry[0]["actions"])
            if entry[0]["source"] == "learned" and asked_at_first.get(names):
                replayed[True] += 1
                assert home.calls == [], (text, heard)
            elif entry[0]["source"] == "model":
                asked_at_first[names] = (
                    asked_at_first.get(names, True) and heard.listens
                )
            replayed[False] += entry[0]["source"] == "learned"
        if heard.listens:
            await home.say("yes", **more)
    assert min(replayed.values()) > 5


async def test_all_in_here_is_not_the_same_room_everywhere(home):
    await home.start()
    text = "be a dear and fire up all the lights in here"
    kitchen, garage = map(home.speaker_in, ("kitchen", "garage"))
    await home.say(text, calls(control("on", "Kitchen Light")), device_id=kitchen)
    heard = await home.say(text, device_id=garage, conversation_id="b")
    assert (heard.speech, heard.model_calls) == ("Turned on Garage Light.", 0)


async def test_a_verb_from_the_last_turn_is_not_kept(home):
    await home.start()
    await home.say("turn on the hallway light")
    text = "now the porch light, dear"
    heard = await home.say(text, calls(control("on", "Porch Light")))
    await home.say("yes") if heard.listens else None
    assert home.state("light.porch") == "on"
    await home.say("turn off the porch light", conversation_id="b")
    assert await needs_the_model(home, text)


async def test_a_later_note_may_change_what_it_means(home):
    await home.start()
    text = "be a dear and fire up the reading lamp"
    heard = await home.say(text, calls(control("on", "Floor Lamp")))
    await home.say("yes") if heard.listens else None
    assert not await needs_the_model(home, text)
    await home.say(
        "remember that the reading lamp is the desk lamp", conversation_id="b"
    )
    assert await needs_the_model(home, text)
