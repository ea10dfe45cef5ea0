"""The action that tries a model on a made-up home."""

from homeassistant.exceptions import HomeAssistantError, Unauthorized
import pytest

from custom_components.ollama_steward.agent.model_check import CASES

from .scripted_ollama import LARGE, SMALL, Reply, calls, control, says

RIGHT = {
    "get the kitchen light going": calls(control("turn_on", "Kitchen Light")),
    "done with": calls(control("turn_off", "Desk Lamp")),
    "30 percent": calls(control("set_brightness", "Hall Light", 30)),
    "at 21": calls(control("set_temperature", "Heating", "21")),
    "secure": calls(control("lock", "Side Door")),
    "on pause": calls(control("pause", "Kitchen Speaker")),
    "kettle on": calls(control("turn_on", "Kettle"), control("close", "Study Blind")),
    "too dark": calls(control("turn_on", "Kitchen Light")),
    "how humid": says("It is 73 %."),
    "dishwasher doing": says("It is drying."),
    "did I leave": says("No."),
    "capital": says("Rome."),
}


def right_answer(request):
    sentence = request["messages"][-1]["content"].splitlines()[-1]
    return next(reply for words, reply in RIGHT.items() if words in sentence)


async def test_a_good_model_gets_full_marks_and_nothing_changes(home):
    await home.start()
    sent = []
    home.ollama.answer = lambda request: sent.append(request) or right_answer(request)
    before = home.hass.states.async_all()
    report = await home.action("check_model")
    assert report["model"] == LARGE
    for profile in ("tight", "roomy"):
        requests = report[profile]["requests"]
        assert [r for r in requests if not r["passed"] or r["model_calls"] != 1] == []
        assert report[profile]["passed"] == report[profile]["of"] == len(CASES)
    assert ["format" in r for r in sent] == [True] * len(CASES) + [False] * len(CASES)
    assert "Front Door" not in str(sent)
    assert (home.calls, await home.journal()) == ([], [])
    assert home.hass.states.async_all() == before


@pytest.mark.parametrize(
    "reply", [says("Hm."), Reply(), Reply(status=500, error="no"), Reply(drop=True)]
)
async def test_a_useless_model_fails(home, reply):
    await home.start()
    home.ollama.answer = lambda _: reply
    report = await home.action("check_model")
    for profile in ("tight", "roomy"):
        # Code answers the three questions about the home, whatever the model says.
        assert report[profile]["passed"] <= 3


async def test_a_model_that_is_too_slow_is_not_asked_again(home):
    await home.start()
    home.ollama.answer = lambda _: Reply(status=504, body="")
    report = await home.action("check_model")
    assert [r["fault"] for r in report["tight"]["requests"]] == ["timeout"]


async def test_another_model_is_tried_without_staying_loaded(home):
    await home.start()
    await home.action("check_model", model=SMALL)
    assert {(r["model"], r["keep_alive"]) for r in home.ollama.requests} == {
        (SMALL, 120)
    }


@pytest.mark.parametrize(
    ("model", "cause"), [("nope", "isn't installed"), ("big:cloud", "Ollama's cloud")]
)
async def test_a_model_that_cannot_be_had_is_an_error(home, model, cause):
    await home.start()
    with pytest.raises(HomeAssistantError, match=cause):
        await home.action("check_model", model=model)


async def test_only_an_administrator_may_check(home, hass_read_only_user):
    await home.start()
    with pytest.raises(Unauthorized):
        await home.action("check_model", user=hass_read_only_user)
