"""The tool that asks about the home. Code does the counting, comparing and dates."""

from ..request.requests import Ask, Query
from ..request.when import NOW
from ..words.checks import find_tests, own_word_test, test_for, unit_in
from .arguments import languages, read_names
from .tool import Arguments, Tool, ToolContext, argument, string, text_of
from .when import read_time

_ASKS = [ask.value for ask in Ask]
_LOOK_AHEAD = frozenset({"calendar", "todo", "weather"})


async def _async_request(context: ToolContext, arguments: Arguments) -> Query:
    view = context.view
    names = argument(arguments, "device", "name", "entity_id")
    about, word = text_of(arguments, "about"), text_of(arguments, "ask").lower()
    if not names:
        names, about = about, ""
    found = read_names(context, names)
    entities = list(dict.fromkeys(e for each in found for e in each.entities))
    said = [language.tokens(about) for language in languages(context)]
    tests = [test for tokens in said for test in find_tests(view, tokens)]
    domain = entities[0].domain
    searched = domain in {"calendar", "todo"}
    if searched:
        test = next((test for test in tests if test.value in {"done", "free"}), None)
    else:
        test = test_for(view, tests, entities) or own_word_test(view, entities, about)
    ask = Ask(word) if word in _ASKS else Ask.WHETHER if test else Ask.STATE
    when = read_time(context, text_of(arguments, "when"))
    when = NOW if when.unclear else when
    lasting = ask in {Ask.WHEN, Ask.DURATION} and domain != "sensor"
    past = when.is_past or (domain not in _LOOK_AHEAD and (bool(when) or lasting))
    unit = next(filter(None, map(unit_in, said)), None)
    return Query(
        tuple(entity.entity_id for entity in entities),
        ask,
        test,
        about if searched and not test else "",
        when,
        past,
        None if test else unit,
    )


READ = Tool(
    "read",
    "Look up states, history, the forecast, a calendar or a list.",
    {
        "device": string("Names, a kind of device, a room, calendar or weather"),
        "ask": {"type": "string", "enum": _ASKS},
        "about": string(
            'A state ("open", "below 19", "rain"), an item, an event or a unit'
        ),
        "when": string('If not now: "yesterday", "last night", "Friday"'),
    },
    ("device",),
    _async_request,
)
