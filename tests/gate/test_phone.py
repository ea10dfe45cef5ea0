"""Rule 7: approval on a phone."""

from homeassistant.core import Context
from homeassistant.exceptions import HomeAssistantError
import pytest
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    async_mock_service,
)

UNLOCK = "unlock the front door"
OWNER = "the owner's user id"
NO_PHONE = "Changing Front Door needs approval on a phone, and I can't reach one."


class Phone:
    """The companion app's side: its config entry, its notify service and its event."""

    def __init__(self, home):
        self.home = home
        self.entry = MockConfigEntry(
            domain="mobile_app", data={"device_name": "Pixel 9", "user_id": OWNER}
        )
        self.entry.add_to_hass(home.hass)
        self.received = async_mock_service(home.hass, "notify", "mobile_app_pixel_9")

    async def press(self, title, user_id=OWNER):
        buttons = self.received[0].data["data"]["actions"]
        await self.fire(
            next(b["action"] for b in buttons if b["title"] == title), user_id
        )

    async def fire(self, action, user_id=OWNER):
        self.home.hass.bus.async_fire(
            "mobile_app_notification_action",
            {"action": action},
            context=Context(user_id=user_id),
        )
        await self.home.settle()


@pytest.fixture
async def phone(home):
    phone = Phone(home)
    await home.start(strong_consent="phone", phone=phone.entry.entry_id)
    return phone


async def test_approval_runs_the_plan_once(home, phone):
    heard = await home.say(UNLOCK)
    assert (
        heard.speech
        == "To unlock Front Door, I need approval on Pixel 9. I've sent the request."
    )
    assert (heard.listens, heard.error) == (False, None)
    question = phone.received[0].data
    assert question["message"] == "Shall I unlock Front Door?"
    assert question["data"]["actions"][0]["authenticationRequired"]
    await home.say("yes")
    assert home.calls == []

    await phone.press("Approve")
    await phone.press("Approve")
    assert home.calls == [("lock.unlock", "lock.front_door")]
    outcome = phone.received[1].data
    assert (outcome["message"], outcome["data"]["tag"]) == (
        "Unlocked Front Door.",
        question["data"]["tag"],
    )


async def test_another_user_or_another_token_counts_for_nothing(home, phone):
    await home.say(UNLOCK)
    await phone.press("Approve", user_id="someone else")
    await phone.press("Approve", user_id=None)
    await phone.fire("STEWARD_APPROVE:guess")
    await phone.fire("SOMETHING_ELSE")
    assert home.calls == []
    await phone.press("Approve")
    assert home.calls


@pytest.mark.parametrize("ending", ["deny", "spoken no", "time", "reload", "hidden"])
async def test_what_ends_a_request(home, phone, freezer, ending):
    await home.say(UNLOCK)
    match ending:
        case "deny":
            await phone.press("Deny")
        case "spoken no":
            assert (await home.say("cancel")).speech == "Cancelled. Nothing changed."
        case "time":
            freezer.tick(121)
        case "reload":
            await home.reload()
        case "hidden":
            home.expose("lock.front_door", exposed=False)
    await phone.press("Approve")
    assert home.calls == []


async def test_a_no_in_another_conversation_leaves_it_open(home, phone):
    await home.say(UNLOCK)
    await home.say("no", conversation_id="other")
    await phone.press("Approve")
    assert home.calls


async def test_with_no_phone_to_reach_the_answer_is_no(home, phone):
    async def fail(_call):
        raise HomeAssistantError

    home.hass.services.async_register("notify", "mobile_app_pixel_9", fail)
    assert (await home.say(UNLOCK)).speech == NO_PHONE
    home.hass.services.async_remove("notify", "mobile_app_pixel_9")
    assert (await home.say(UNLOCK)).speech == NO_PHONE
    await home.configure(phone="gone")
    assert (await home.say(UNLOCK)).speech == NO_PHONE
    assert home.calls == []
