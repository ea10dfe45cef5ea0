import json

from ..household import entity
from ..scripted_ollama import LARGE, call, calls, says

LAMPS = [
    entity(f"light.spot_{n}", f"Spot {n}", "on" if n < 11 else "off") for n in range(20)
]
CALENDAR = entity(
    "calendar.family",
    "Family",
    events=[
        {
            "summary": "Dentist",
            "start": "2026-03-12T13:30:00+00:00",
            "end": "2026-03-12T14:15:00+00:00",
            "location": "Elm Street",
        },
        {
            "summary": "Dinner with Kim",
            "start": "2026-03-12T19:00:00",
            "end": "2026-03-12T21:00:00",
        },
        {"summary": "Ski trip", "start": "2026-04-04", "end": "2026-04-07"},
    ],
)
LIST = {
    "todo.shopping_list": {
        "attributes": {
            "todo_items": [
                "Oat milk",
                "Bread",
                {"summary": "Eggs", "status": "completed"},
            ]
        }
    }
}
WEATHER = {
    "weather.home": {
        "state": "cloudy",
        "attributes": {
            "temperature": 9,
            "daily_forecast": [
                {
                    "datetime": "2026-03-11T12:00:00",
                    "condition": "cloudy",
                    "temperature": 10,
                    "templow": 3,
                },
                {
                    "datetime": "2026-03-12T12:00:00",
                    "condition": "rainy",
                    "temperature": 8,
                    "templow": 2,
                },
                {
                    "datetime": "2026-03-13T12:00:00",
                    "condition": "sunny",
                    "temperature": 15,
                    "templow": 5,
                },
            ],
        },
    }
}


async def answers(home, table):
    wrong = {}
    for sentence, expected in table:
        heard = await home.say_to_first_choice(sentence, conversation_id=sentence)
        if not heard.speech.startswith(expected):
            wrong[sentence] = heard.speech
    assert wrong == {}
    assert home.calls == []


async def test_counts_are_exact_beyond_the_shortlist(open_home):
    states = {
        "binary_sensor.kitchen_window": {"state": "on"},
        "binary_sensor.bedroom_window": {"state": "off"},
        "sensor.front_door_battery": {"state": "12"},
        "sensor.smoke_alarm_battery": {"state": "90"},
        "light.living_room": {"state": "off"},
        "light.hallway": {"state": "off"},
    }
    home = await open_home(*LAMPS, overrides=states)
    lit = sum(state.state == "on" for state in home.hass.states.async_all("light"))
    await answers(
        home,
        [
            ("how many lights have we got on?", f"{lit}: "),
            ("how many lights are there?", "There are 30."),
            ("which windows did I leave open", "Kitchen Window is open."),
            ("any batteries low?", "Yes. Front Door Battery is 12 %."),
            ("is the smoke alarm battery low?", "No. Smoke Alarm Battery is 90 %."),
            ("are any batteries below 10%", "No."),
            ("is the kitchen above 20 degrees?", "No. Kitchen Temperature is 16.5"),
            ("which room is the coldest?", "Kitchen Temperature is 16.5"),
            ("where is everybody?", "Alex is home. Sam is at"),
            ("is everybody at home", "No."),
        ],
    )


async def test_the_calendar_in_local_time(open_home):
    await answers(
        await open_home(CALENDAR),
        [
            (
                "what's on tomorrow?",
                "There are 2 events tomorrow: Dentist (Elm Street) at 9:30 am and",
            ),
            (
                "When is the dentist?",
                "Dentist is tomorrow at 9:30 am. It ends at 10:15 am. The place is Elm",
            ),
            ("do I have lunch with Kim tomorrow", "Dinner with Kim is"),
            ("is my calendar clear on Monday", "Yes. There is nothing"),
            ("am I busy tomorrow after 10", "Yes. There are 2 events"),
            ("am I busy right now", "No."),
            ("what's my next appointment", "Dentist is tomorrow"),
            (
                "am I free on Friday?",
                "Yes. There is nothing on the calendar on Friday.",
            ),
            ("do I have any plans tomorrow evening", "Yes. There is 1 event"),
            (
                "when's the ski trip",
                "Ski trip is on Saturday April 4 all day. It ends on Monday April 6.",
            ),
            (
                "anything in the calendar on April 5th?",
                "Yes. There is 1 event on Sunday April 5",
            ),
            ("do I have a haircut appointment?", "No, I can't find haircut"),
        ],
    )


async def test_lists(open_home):
    await answers(
        await open_home(overrides=LIST),
        [
            (
                "what's on the shopping list?",
                "Shopping List has 2 items: Oat milk and Bread.",
            ),
            ("what do we need to buy", "Shopping List has 2 items"),
            ("do we need bread", "Yes. Bread is on"),
            ("did I put bread on the list", "Yes."),
            ("is milk on the list?", "Yes. Oat milk is on Shopping List."),
            ("are eggs on the shopping list", "No. Eggs is ticked off"),
            ("is cheese on my shopping list?", "No, I can't find cheese."),
        ],
    )


async def test_the_weather(open_home):
    await answers(
        await open_home(overrides=WEATHER),
        [
            ("what's it like outside?", "It is cloudy, currently 9 degrees"),
            ("will it be above 20 on Friday", "The forecast on Friday"),
            ("how windy is it", "It is cloudy"),
            ("is it raining", "No. It is cloudy"),
            (
                "do I need an umbrella tomorrow?",
                "Yes. The forecast tomorrow: rainy, 2 to 8 degrees.",
            ),
            (
                "how warm will it be on Friday",
                "The forecast on Friday: sunny, 5 to 15 degrees.",
            ),
            ("which day will be the warmest?", "The forecast on Friday"),
            ("what's the weather next Tuesday", "I have no forecast on Tuesday."),
        ],
    )


async def test_with_no_recorder_it_says_so(open_home):
    await answers(
        await open_home(), [("when did the back door last open?", "I can't look back")]
    )


async def test_a_larger_model_can_fetch_facts(open_home, dialect):
    home = await open_home(
        CALENDAR, overrides=WEATHER, model=LARGE, dialect=dialect, fast_path=False
    )
    heard = await home.say(
        "what's in the calendar tomorrow?",
        calls(call("read", device="weather", when="tomorrow")),
        says("The dentist, in the rain."),
    )
    assert "The forecast tomorrow: rainy" in home.ollama.last_message
    assert heard.speech == "The dentist, in the rain."


async def test_a_general_question_is_offered_no_change(open_home):
    home = await open_home(CALENDAR)
    for sentence in (
        "how many days are there in a week?",
        "what is the largest planet?",
    ):
        assert (await home.say(sentence, says("Easy."))).speech == "Easy."
    assert '"on"' not in json.dumps(home.ollama.requests[-1]["format"])


async def test_an_order_for_an_unknown_thing_is_not_answered_with_a_claim(open_home):
    home = await open_home()
    heard = await home.say("preheat the oven to 200", says("The oven is preheated."))
    assert heard.speech == "I couldn't work out what to do, so nothing changed."


async def test_what_is_due(open_home):
    items = [
        {"summary": "Rent", "due": "2026-03-10"},
        {"summary": "Bins", "due": "2026-03-12", "description": "the green one"},
        "Fence",
    ]
    await answers(
        await open_home(CALENDAR, entity("todo.chores", "Chores", todo_items=items)),
        [
            (
                "which chores are overdue?",
                "1 item on Chores is due: Rent (due yesterday).",
            ),
            ("what chores are due tomorrow", "2 items on Chores are due: Rent"),
            (
                "are the bins on my chores list?",
                "Yes. Bins (the green one) (due tomorrow)",
            ),
        ],
    )


async def test_hours_of_the_forecast_and_longer_stretches(open_home):
    hours = [
        {
            "datetime": f"2026-03-11T{hour}:00:00",
            "condition": sky,
            "temperature": 7,
            "precipitation_probability": chance,
        }
        for hour, sky, chance in ((16, "cloudy", 0), (20, "rainy", 80))
    ]
    weather = {"weather.home": {**WEATHER["weather.home"]}}
    weather["weather.home"]["attributes"] = weather["weather.home"]["attributes"] | {
        "hourly_forecast": hours
    }
    await answers(
        await open_home(CALENDAR, overrides=weather),
        [
            ("will it rain today?", "Yes."),
            ("will it rain at 4 pm", "No. The forecast today at 4:00 pm: cloudy"),
            ("what's the weather tonight", "The forecast from today at 6:00 pm"),
            ("what's the forecast this week?", "The forecast today"),
            (
                "what's in the calendar this weekend",
                "There is nothing on the calendar from Saturday to Sunday.",
            ),
            ("how many events are in the calendar next month?", "There is 1 event"),
            (
                "how long is the dentist appointment",
                "Dentist is tomorrow at 9:30 am. It lasts 45 minutes.",
            ),
        ],
    )


async def test_an_unknown_things_charge_is_not_anothers(open_home):
    home = await open_home()
    await home.say("is the car charged?", says("I see no car."))
    assert "Battery" not in home.ollama.last_message


async def test_a_word_for_a_kind_outweighs_what_was_last_talked_about(open_home):
    home = await open_home()
    await home.say("turn on the kitchen light")
    heard = await home.say("Is it too cold in the kitchen?")
    assert heard.speech == "Kitchen Temperature is 16.5 °C."


async def test_the_temperature_outside_needs_no_sensor(home):
    await home.start(
        {"entities": [entity("weather.home", "Sky", "rainy", temperature=5)]}
    )
    heard = await home.say("what's the temperature outside in fahrenheit?")
    assert heard.speech == "Sky is 41 °F."


async def test_an_event_may_be_called_after_a_device(open_home):
    start, end = "2026-03-13 14:00", "2026-03-13 15:00"
    events = [{"summary": "Thermostat repair", "start": start, "end": end}]
    home = await open_home(entity("calendar.house", "House", events=events))
    heard = await home.say_to_first_choice("when is the thermostat repair?")
    assert heard.speech.startswith("Thermostat repair is on Friday at 2")


async def test_a_question_about_time_itself_is_the_models(open_home):
    home = await open_home(CALENDAR)
    for text in ("how many hours has a day?", "how long is a week?"):
        assert (await home.say(text, says("Plenty."))).speech == "Plenty."
