"""Rule 7: approval on a phone."""

import asyncio
from datetime import timedelta

from homeassistant.config_entries import ConfigEntryDisabler
from homeassistant.core import Context
from homeassistant.setup import async_setup_component
from homeassistant.util import dt as dt_util
import pytest
from pytest_homeassistant_custom_component.common import async_fire_time_changed

from tests.scripted_push import ScriptedPush

UNLOCK = "unlock the front door"
SENT = "To unlock Front Door, I need approval on Pixel. I've sent the request."
NO_PHONE = "Changing Front Door needs approval on a phone, and I can't reach one."


class Phone:
    """The companion app's side: its registration, its pushes and its event."""

    def __init__(self, home, server, user):
        self.home, self.server, self.user = home, server, user
        self.received = server.received
        self.entry = server.register(home.hass, user.id)

    def change(self, **data):
        self.home.hass.config_entries.async_update_entry(
            self.entry, data=self.entry.data | data
        )

    async def press(self, title, **context):
        buttons = self.received[0].data["data"]["actions"]
        await self.fire(
            next(b["action"] for b in buttons if b["title"] == title), **context
        )

    async def fire(self, action, **context):
        self.home.hass.bus.async_fire(
            "mobile_app_notification_action",
            {"action": action},
            context=Context(**{"user_id": self.user.id} | context),
        )
        await self.home.settle()


@pytest.fixture
async def phone(home, hass_admin_user):
    async with ScriptedPush() as server:
        phone = Phone(home, server, hass_admin_user)
        await home.build()
        assert await async_setup_component(home.hass, "mobile_app", {})
        await home.start(None, strong_consent="phone", phone=phone.entry.entry_id)
        yield phone


@pytest.fixture
async def channel(home, phone, hass_ws_client):
    """The app's own connection to Home Assistant, for local push."""
    client = await hass_ws_client(home.hass)
    await client.send_json_auto_id(
        {
            "type": "mobile_app/push_notification_channel",
            "webhook_id": "pixel",
            "support_confirm": True,
        }
    )
    assert (await client.receive_json())["success"]
    return client


async def test_approval_runs_the_plan_once(home, phone):
    heard = await home.say(UNLOCK)
    assert heard.speech == SENT
    assert (heard.listens, heard.error) == (False, None)
    question = phone.received[0].data
    assert question["message"] == "Shall I unlock Front Door?"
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


@pytest.mark.parametrize(("maker", "flag"), [("Google", "true"), ("Apple", True)])
async def test_each_app_is_told_in_its_own_way_to_be_unlocked(home, phone, maker, flag):
    phone.change(manufacturer=maker)
    await home.say(UNLOCK)
    approve, _ = phone.received[0].data["data"]["actions"]
    assert approve["authenticationRequired"] == flag


async def test_a_push_is_what_home_assistant_itself_would_send(home, phone):
    await home.say(UNLOCK)
    fields = {key: phone.received[0].data[key] for key in ("message", "title", "data")}
    await home.hass.services.async_call(
        "notify", "mobile_app_pixel", fields, blocking=True
    )
    ours, theirs = phone.received
    assert ours == theirs


async def test_of_two_phones_with_one_name_the_chosen_one_is_asked(home, phone):
    namesake = phone.server.register(home.hass, "someone else", "namesake")
    assert await home.hass.config_entries.async_setup(namesake.entry_id)
    await home.say(UNLOCK)
    await home.configure(phone=namesake.entry_id)
    await home.say(UNLOCK)
    assert [push.token for push in phone.received] == ["pixel", "namesake"]


@pytest.mark.parametrize("status", [429, 500])
async def test_a_push_that_is_refused_is_a_no(home, phone, status):
    phone.server.status = status
    assert (await home.say(UNLOCK)).speech == NO_PHONE
    await phone.press("Approve")
    assert home.calls == []


@pytest.mark.parametrize("cause", ["server down", "not connected", "disabled", "gone"])
async def test_with_no_phone_to_reach_the_answer_is_no(home, phone, cause):
    entries, entry_id = home.hass.config_entries, phone.entry.entry_id
    match cause:
        case "server down":
            await phone.server.server.close()
        case "not connected":
            phone.change(app_data={"push_websocket_channel": True})
        case "disabled":
            await entries.async_set_disabled_by(entry_id, ConfigEntryDisabler.USER)
        case "gone":
            await entries.async_remove(entry_id)
    assert (await home.say(UNLOCK)).speech == NO_PHONE
    assert (home.calls, phone.received) == ([], [])


async def test_a_connected_app_is_asked_locally(home, phone, channel):
    turn = asyncio.create_task(home.say(UNLOCK))
    push = (await channel.receive_json())["event"]
    assert (push["message"], turn.done()) == ("Shall I unlock Front Door?", False)
    await channel.send_json_auto_id(
        {
            "type": "mobile_app/push_notification_confirm",
            "webhook_id": "pixel",
            "confirm_id": push["hass_confirm_id"],
        }
    )
    assert ((await turn).speech, phone.received) == (SENT, [])


@pytest.mark.parametrize(("status", "speech"), [(201, SENT), (500, NO_PHONE)])
async def test_a_local_push_with_no_receipt_goes_to_the_push_server(
    home, phone, channel, status, speech
):
    phone.server.status = status
    turn = asyncio.create_task(home.say(UNLOCK))
    await channel.receive_json()
    async_fire_time_changed(home.hass, dt_util.utcnow() + timedelta(seconds=11))
    assert ((await turn).speech, len(phone.received)) == (speech, 1)
