import pytest

from ..scripted_ollama import LARGE, calls, control

PORCH = ("light.turn_on", "light.porch")


async def test_a_true_condition_acts_and_a_false_one_says_why(open_home):
    home = await open_home()
    for condition, reason in [
        ("if anyone is home and the kitchen is under 19", None),
        (
            "if anyone is home and the kitchen is over 19",
            "Kitchen Temperature is 16.5 °C.",
        ),
        ("if nobody's home", "Alex is home."),
        ("if everyone is home", "Sam is at Work."),
        ("if Sam is home or the garage is closed", None),
        ("unless the front door is locked", "Front Door is locked."),
        ("if the front door isn't locked", "Front Door is locked."),
        ("if the garage door is not open", None),
        ("if it's dark", "The sun is up."),
        (
            "if it is colder than 60 fahrenheit in the kitchen",
            "Kitchen Temperature is 16.5 °C.",
        ),
        ("if the washing machine is running", None),
    ]:
        for form in (
            "{}, turn on the porch light",
            "{} turn porch light on",
            "turn on the porch light {}",
        ):
            home.calls.clear()
            sentence = form.format(condition)
            heard = await home.say(sentence, conversation_id=sentence)
            assert home.calls == ([] if reason else [PORCH]), (sentence, heard)
            assert not reason or heard.speech == f"{reason} So nothing changed."


async def test_a_condition_governs_only_its_own_orders(open_home):
    home = await open_home()
    await home.say(
        "turn on the porch light and if the garage is open turn on the desk lamp"
    )
    await home.say(
        "if the garage is open turn on the desk lamp, otherwise turn on the porch light"
    )
    await home.say("Is the garage closed? If so, turn on the porch light")
    await home.say("check if the garage is closed, if not turn on the desk lamp")
    assert home.calls == [PORCH] * 3


async def test_a_model_cannot_act_on_a_false_condition(open_home):
    home = await open_home(model=LARGE, fast_path=False)
    await home.say(
        "turn on the porch light and if the garage is open turn on the desk lamp",
        calls(control("turn_on", "Porch Light"), control("turn_on", "Desk Lamp")),
    )
    assert home.calls == []


async def test_a_condition_that_cannot_be_judged_asks(open_home):
    home = await open_home()
    heard = await home.say_to_first_choice(
        "if the guests are hungry turn on the porch light"
    )
    assert (
        heard.speech
        == "I can't tell whether the guests are hungry. Shall I turn on Porch Light?"
    )


@pytest.mark.parametrize(
    "sentence",
    [
        "if the kitchen drops below 20 turn on the porch light",
        "in ten minutes turn on the porch light if anyone is home",
    ],
)
async def test_it_does_not_wait_for_a_condition(open_home, sentence):
    home = await open_home()
    await home.say_to_first_choice(sentence)
    assert home.calls == []


async def test_an_unclear_mix_or_another_tense_is_not_judged(open_home):
    home = await open_home()
    for condition in (
        "if Sam is home and the back door is open or the garage is closed",
        "if it's not going to rain",
    ):
        await home.say_to_first_choice(
            f"{condition} turn on the porch light", conversation_id=condition
        )
    assert home.calls == []


async def test_a_true_condition_is_no_consent(open_home):
    home = await open_home()
    heard = await home.say("if Alex is home unlock the front door")
    assert heard.speech == "Shall I unlock Front Door?"
