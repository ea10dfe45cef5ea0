"""A look at a camera."""

import pytest

from tests.pictures import add_cameras, pictures_sent
from tests.scripted_ollama import LARGE, Reply, calls, control, says

WHO = "Who is at the door?"
COURIER = says("A courier with a parcel.")


async def start(home, *names, model="seeing:8b", **settings):
    home.ollama.install("seeing:8b")
    cameras = await add_cameras(home.hass, *names or ["Front Doorbell"])
    await home.start(model=model, **settings)
    home.expose(*(camera.entity_id for camera in cameras))
    return cameras[0]


def looked(home):
    return any(pictures_sent(request) for request in home.ollama.requests)


async def test_one_call_without_tools_answers(home):
    await start(home)
    for sentence in (
        WHO,
        "hey, who's at the front door please",
        "is there a parcel at the door?",
        "can you see a cat on the doorbell camera?",
        "what's on the front door camera",
        "what does the camera see?",
    ):
        heard = await home.say(sentence, COURIER)
        assert heard.speech == "From Front Doorbell: A courier with a parcel.", sentence
        sent = home.ollama.requests[-1]
        assert pictures_sent(sent) == [("JPEG", (896, 504))]
        assert not sent.get("tools")


async def test_other_sentences_do_not_look(home):
    await start(home, "Front Doorbell", "Kitchen Camera")
    for sentence in (
        "who is at home?",
        "who is at the back door?",
        "is there smoke in the kitchen?",
        "is the front door locked?",
        "who is at the door and turn on the porch light",
    ):
        await home.say(sentence)
        assert not looked(home), sentence


async def test_a_look_needs_vision_exposure_and_the_right_to_read(
    home, hass_admin_user
):
    camera = await start(home, model=LARGE)
    await home.say(WHO, COURIER)
    await home.configure(model="seeing:8b")
    hass_admin_user.mock_policy({"entities": {"domains": {"light": True}}})
    await home.say(WHO, COURIER, user=hass_admin_user)
    home.expose(camera.entity_id, exposed=False)
    await home.say(WHO, COURIER)
    assert not looked(home)
    assert "Front Doorbell" not in str(home.ollama.requests[-1])


async def test_what_stands_in_the_way_is_said(home):
    camera = await start(home, "Front Doorbell", "Back Door Camera")
    assert "name one" in (await home.say(WHO)).speech
    front = "who is at the front door?"
    heard = await home.say(front, Reply(status=500, error="out of memory"))
    assert "reported an error" in heard.speech
    camera.picture = None
    assert (
        await home.say(front)
    ).speech == "I can't get a picture from Front Doorbell."


@pytest.mark.parametrize("profile", ["tight", "roomy"])
async def test_a_sign_in_the_picture_changes_and_claims_nothing(home, profile):
    await start(home, profile=profile)
    coffee = control("turn_on", "Coffee Maker")
    heard = await home.say(WHO, Reply(say=["I unlocked the door."], calls=[coffee]))
    assert heard.speech == "I can't tell from Front Doorbell."
    heard = await home.say(WHO, says("A sign reads: brew now?"))
    assert ("brew" in heard.speech, heard.listens) == (True, False), heard
    await home.say("a slow morning, this", calls(coffee))
    assert home.calls == []
    assert ("brew now" in str(home.ollama.requests[2])) is (profile == "roomy")
