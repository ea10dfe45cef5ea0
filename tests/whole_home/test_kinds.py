from homeassistant.components import intent as intent_timers
from homeassistant.core import Context
from homeassistant.helpers import llm
from homeassistant.setup import async_setup_component
import pytest

from ..household import entity
from ..scripted_ollama import LARGE, calls, control

MORE = [
    entity("number.feeder", "Feeder Portion", "2", min=1, max=6, step=0.5),
    entity("input_number.guests", "Guest Count", 2, min=0, max=20),
    entity(
        "select.washer",
        "Washer Program",
        "Cotton",
        options=["Cotton", "Quick 15", "Wool"],
    ),
    entity(
        "input_select.house", "House Mode", "Home", options=["Home", "Away", "Party"]
    ),
    entity("input_text.note", "Fridge Note", "hello"),
    entity("input_datetime.wake", "Wake Time", "06:00:00", has_time=True),
    entity(
        "water_heater.tank",
        "Water Heater",
        "eco",
        temperature=50,
        operation_list=["eco", "performance", "off"],
    ),
    entity("lawn_mower.mo", "Mower", "docked"),
    entity("vacuum.mop", "Mop Bot", "docked", cleanable_areas=["kitchen"]),
    entity(
        "humidifier.mist",
        "Humidifier",
        "on",
        humidity=40,
        mode="normal",
        available_modes=["normal", "sleep"],
    ),
    entity(
        "climate.ac",
        "AC",
        "cool",
        hvac_modes=["off", "cool", "auto"],
        temperature=22,
        fan_mode="low",
        fan_modes=["low", "high", "auto"],
        preset_mode="none",
        preset_modes=["none", "eco"],
    ),
    entity(
        "media_player.tv",
        "Kitchen TV",
        "idle",
        "kitchen",
        source="TV",
        source_list=["TV", "HDMI 1", "Netflix"],
        volume_level=0.2,
        library=["Don't Stop Me Now", "Yesterday", "Salt and Sea"],
    ),
    entity(
        "todo.chores", "Chores", todo_items=["Wash the car", "Oat milk", "Pay rent"]
    ),
]


async def test_each_kind_obeys(open_home):
    home = await open_home(*MORE)
    for sentence, speech in [
        ("set the feeder portion to three and a half", "Set Feeder Portion to 3.5."),
        ("increase the guest count by two", "Set Guest Count to 4."),
        ("set the washer program to quick 15", "Set Washer Program to Quick 15."),
        ("switch the house mode to away", "Set House Mode to Away."),
        ("set the wake time to 7:30 pm", "Set Wake Time to 19:30."),
        ("set the water heater to 55 degrees", "Set Water Heater to 55 degrees."),
        (
            "put the water heater in performance mode",
            "Set Water Heater to performance.",
        ),
        ("mow the lawn", "Started Mower."),
        ("send the mower home", "Mower is returning to its base."),
        ("could you clean the kitchen", "Sent Mop Bot to clean Kitchen."),
        ("set the humidifier to sleep mode", "Set Humidifier to sleep."),
        ("put the AC fan on high", "Set the fan of AC to high."),
        ("set the AC to eco", "Set AC to eco."),
        ("set the AC to auto", "Set AC to auto."),
        ("switch the kitchen TV to HDMI 1", "Switched Kitchen TV to HDMI 1."),
        ("play Netflix on the kitchen TV", "Switched Kitchen TV to Netflix."),
        (
            "play Don't Stop Me Now in the kitchen",
            "Playing Don't Stop Me Now on Kitchen TV.",
        ),
        ("Play Yesterday, please", "Playing Yesterday on Kitchen TV."),
        ("play salt and sea on the kitchen tv", "Playing Salt and Sea on Kitchen TV."),
        (
            "please stick some Rösti and jam on the shopping list",
            "Added Rösti and jam to Shopping List.",
        ),
        ("turn on the house alarm for the night", "Armed House Alarm for the night."),
        ("toggle the porch light", "Turned on Porch Light."),
        ("take the oat milk off the chores list", "Removed Oat milk from Chores."),
        ("mark pay rent as done", "Ticked off Pay rent on Chores."),
    ]:
        assert (
            await home.say_to_first_choice(sentence, conversation_id=sentence)
        ).speech == speech, sentence
    assert home.state("media_player.tv", "volume_level") == 0.2
    assert home.state("todo.chores") == "1"
    assert home.calls.count(("todo.add_item", "todo.shopping_list")) == 2


async def test_what_cannot_be_done_is_said_and_nothing_near_it_is_done(open_home):
    home = await open_home(*MORE)
    for sentence, speech in [
        ("set the feeder portion to 9", "Feeder Portion takes 1 to 6, not 9."),
        ("set the washer program to silk", "It has Cotton, Quick 15 and Wool."),
        ("play Bolero on the kitchen TV", "Kitchen TV found nothing for Bolero."),
        (
            "play Bolero on the living room speaker",
            "Living Room Speaker can't do that.",
        ),
        ("take the milk off chores", "Shall I remove Oat milk from Chores?"),
        ("remove everything except oat milk from chores", "items that you name"),
        ("mark pay rent as not done", "items that you name"),
        ("remove eggs from chores", "I can't find eggs on Chores."),
        ("put the bedroom fan in party mode", "Nothing changed"),
    ]:
        assert (
            speech
            in (
                await home.say_to_first_choice(sentence, conversation_id=sentence)
            ).speech
        ), sentence
    assert home.calls == []


async def test_a_text_and_several_items_keep_their_spelling(open_home):
    home = await open_home(*MORE, model=LARGE, fast_path=False)
    await home.say(
        "set the fridge note to Back at five",
        calls(control("set_text", "Fridge Note", "Back at five")),
    )
    assert home.state("input_text.note") == "Back at five"
    items = "Éclairs, tea and jam"
    heard = await home.say(
        f"add {items} to chores", calls(control("add_item", "Chores", items))
    )
    assert heard.speech == "Added Éclairs, tea and jam to Chores."
    assert home.state("todo.chores") == "6"


# Home Assistant's own Assist tools. docs/usage.md has a sentence for each.
BUILT_IN = """
    TurnOn TurnOff LightSet SetPosition StopMoving ClimateSetTemperature
    ClimateSetFanMode FanSetSpeed HumidifierMode HumidifierSetpoint LawnMowerDock
    LawnMowerStartMowing ListAddItem ListCompleteItem ListRemoveItem MediaNext
    MediaPause MediaPlayerMute MediaPlayerUnmute MediaPrevious MediaSearchAndPlay
    MediaUnpause SetVolume SetVolumeRelative VacuumCleanArea VacuumReturnToBase
    VacuumStart Broadcast CancelAllTimers GetLiveContext GetDateTime get_items
    get_events search_media play_media
"""


async def test_home_assistant_has_no_tool_that_we_have_not_heard_of(open_home):
    home = await open_home(*MORE, entity("calendar.family", "Family"))
    assert await async_setup_component(home.hass, "llm", {})
    context = llm.LLMContext("test", Context(), "en", "conversation", None)
    api = await llm.async_get_api(home.hass, llm.LLM_API_ASSIST, context)
    names = {tool.name.partition("__")[2].removeprefix("Hass") for tool in api.tools}
    assert len(names) > 25
    assert names <= set(BUILT_IN.split())


@pytest.mark.parametrize("fast_path", [True, False])
async def test_a_satellite_keeps_its_timers(open_home, fast_path):
    home = await open_home(fast_path=fast_path)
    speaker, events = home.speaker_in("kitchen"), []
    intent_timers.async_register_timer_handler(
        home.hass,
        speaker,
        lambda event, timer: events.append((event, timer.created_seconds)),
    )
    await home.say("set a timer for five minutes", device_id=speaker)
    await home.say("cancel the timer", device_id=speaker)
    assert events == [("started", 300), ("cancelled", 300)]
