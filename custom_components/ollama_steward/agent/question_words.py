"""What the words of a question give for the arguments of `read`."""

from ..home.problem import ProblemError
from ..home.view import HomeView
from ..queries.calendar import async_find_events
from ..queries.lists import async_find_items
from ..request.requests import Ask
from ..speech.lexicon import Token
from ..words.checks import find_tests, unexplained
from ..words.parts import Part
from ..words.reading import Reading
from ..words.targets import Candidate, Fit

_ASKS = "difference count duration highest lowest when mean next which".split()  # noqa: SIM905
# "How many hours has a day?" asks no calendar.
_OF_TIME_ITSELF = (
    "ask:duration",
    *(f"time:{unit}" for unit in ("second", "minute", "hour", "day", "week", "month")),
)
_AROUND_AN_ITEM = ("in", "what", "frees", "vague", "future", "ask:next", "question")


async def async_by_contents(view: HomeView, part: Part) -> list[Candidate]:
    """Return the calendars or lists that hold what a question asks about."""
    calendars, lists, weather = (
        tuple(view.readable(view.catalogue.by_sort.get(domain, ())))
        for domain in ("calendar", "todo", "weather")
    )
    words = " ".join(token.text for token in unexplained(part, None))
    found = []
    if part.of("kind") and not (
        part.has("ask:when") and words and not part.has("past")
    ):
        return []
    try:
        if part.has("ask:highest", "ask:lowest") and not words:
            found = [weather]
        elif not words:
            is_about_a_day = part.times and not part.has(*_OF_TIME_ITSELF)
            found = [calendars, weather] if is_about_a_day else []
        elif part.has("ask:when", "ask:duration", "subject") or part.times:
            found = (
                [calendars] if await async_find_events(view, calendars, words) else []
            )
        if (
            words
            and not found
            and part.has("question")
            and await async_find_items(view, lists, words)
        ):
            found = [lists]
    except ProblemError:
        return []
    return [Candidate(entities, Fit.NAMED) for entities in found if entities]


def read_arguments(
    view: HomeView,
    reading: Reading,
    part: Part,
    candidate: Candidate,
    rest: list[Token],
) -> dict[str, str]:
    """Return what is asked of a candidate. `rest` is the words that are left over."""
    domain = candidate.entities[0].domain
    ask: str = next((ask for ask in _ASKS if part.has(f"ask:{ask}")), "")
    is_a_choice = reading.has("or") and not candidate.entities[1:]
    if not ask and (
        is_a_choice or any(t.has("what") and not t.of("kind") for t in part.tokens)
    ):
        ask = Ask.WHICH if candidate.entities[1:] and domain != "weather" else Ask.STATE
    elif not ask:
        ask = Ask.ALL if part.is_about_all and candidate.entities[1:] else Ask.WHETHER
    tested = [
        token
        for token in part.tokens
        if token not in candidate.covered
        and (
            token in rest
            or token.number is not None
            or find_tests(view, [token])
            or token.has(
                "above",
                "below",
                "at_least",
                "at_most",
                "negation",
                "celsius",
                "fahrenheit",
            )
        )
    ]
    if domain in {"calendar", "todo"}:
        tested = [t for t in part.tokens if t.has("state:done", "state:free")] or [
            t
            for t in part.tokens
            if t in rest
            or t.has("free")
            or (t.number is not None and not t.tags)
            or (t.of("verb") and not t.has(*_AROUND_AN_ITEM) and not t.of("hint"))
        ]
    elif ask == Ask.STATE:
        tested = [token for token in tested if token.has("celsius", "fahrenheit")]
    about = (
        reading.words_of(tested)
        if domain in {"calendar", "todo"}
        else " ".join(reading.words_of([t]) for t in tested)
    )
    when = " ".join(words for _, words in part.times)
    if not when and part.has("past") and ask not in {Ask.WHEN, Ask.DURATION}:
        when = "today"
    elif not when and domain == "weather" and part.has("ask:when"):
        when = "for 7 days"
    elif not when and domain == "calendar" and part.has("now"):
        when = "for 1 minute"
    return {"ask": str(ask), "about": about, "when": when}
