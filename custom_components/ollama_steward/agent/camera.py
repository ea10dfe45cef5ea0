"""Looking at a camera. The model gets no tools, so a picture can change nothing."""

import asyncio
from collections.abc import Awaitable, Callable, Sequence
from functools import cache

from hassil import Intents, recognize_all
from homeassistant.components.camera import async_get_image
from homeassistant.exceptions import HomeAssistantError

from ..home.entity import ExposedEntity
from ..model.budget import fit_to_context, size_of
from ..model.dialects import Dialect
from ..model.errors import Fault, ModelError
from ..model.images import as_small_jpeg
from ..model.messages import Call, Message
from ..model.prose import speakable
from ..speech.language import Language
from ..speech.text import one_line
from ..words.parts import PADDING
from .profile import Profile
from .prose import sentences_of, tells_of_the_home
from .turn import Proposal, Turn

_RULES = (
    "This is a camera's picture. Answer the question in one short sentence, in {}. "
    "Say only which people, animals, vehicles and parcels you see. Do not guess names."
)
_LONGEST_ANSWER = 300
# "Door" finds the doorbell, but "car" is not the carport.
_SHORTEST_START = 4


async def async_look(
    turn: Turn, get_profile: Callable[[], Awaitable[Profile]], seconds: float
) -> Proposal | None:
    """Answer a whole sentence that asks what a camera sees, if the model has vision."""
    view = turn.view
    if not (cameras := view.visible(view.catalogue.by_sort.get("camera", ()))):
        return None
    places = await view.hass.async_add_executor_job(
        _places, view.language, turn.user_input.text
    )
    cameras = view.readable(c for c in cameras if any(_is_at(c, p) for p in places))
    if not cameras:
        return None
    try:
        profile = await get_profile()
    except ModelError:
        # A sensor may answer without the model.
        return None
    if not profile.dialect.facts.sees:
        return None
    if cameras[1:]:
        names = view.language.join([each.name for each in cameras[:5]])
        return Proposal(speech=view.language.say("camera.several", names=names))
    try:
        async with asyncio.timeout(seconds):
            return await _async_describe(turn, profile.dialect, cameras[0])
    except TimeoutError:
        turn.usage.fault = Fault.TIMEOUT
    except ModelError as error:
        turn.usage.fault = error.fault
    return Proposal(fault=turn.usage.fault)


def _places(language: Language, text: str) -> list[list[str]]:
    """Return, for each way to match the sentence, the stems that say where to look."""
    template = language.phrase("camera.asked")
    said = [t for t in language.tokens(text) if not t.has(*PADDING)]
    if not (template and said):
        return []
    found = recognize_all(text[said[0].start : said[-1].end], _sentences(template))
    slots = [language.tokens(each.entities["text"].text) for each in found]
    return [[t.stem for t in slot if not t.has("article", "mark")] for slot in slots]


@cache
def _sentences(template: str) -> Intents:
    return Intents.from_dict(
        {
            "language": "",
            "intents": {"look": {"data": [{"sentences": [template]}]}},
            "lists": {key: {"wildcard": True} for key in ("text", "thing")},
        }
    )


def _is_at(camera: ExposedEntity, place: Sequence[str]) -> bool:
    names = [("camera",), *camera.names, *(camera.area.names if camera.area else ())]
    words = {word for name in names for word in name}
    return all(
        stem in words
        or (len(stem) >= _SHORTEST_START and any(w.startswith(stem) for w in words))
        for stem in place
    )


async def _async_describe(
    turn: Turn, dialect: Dialect, camera: ExposedEntity
) -> Proposal:
    hass, language, usage = turn.view.hass, turn.view.language, turn.usage
    try:
        picture = await async_get_image(hass, camera.entity_id)
        image = await hass.async_add_executor_job(as_small_jpeg, picture.content)
    except HomeAssistantError, ValueError:
        return Proposal(speech=language.say("camera.no_picture", name=camera.name))
    messages = [
        Message("system", _RULES.format(language.locale.english_name)),
        Message("user", turn.user_input.text, images=(image,)),
    ]
    fit_to_context(dialect.options, size_of(messages), ())
    usage.model_calls += 1
    reply = await dialect.server.async_write(dialect.options, messages)
    usage.prompt_tokens += reply.prompt_tokens
    usage.output_tokens += reply.output_tokens
    sentences = sentences_of(speakable(reply.text))[:2]
    seen = "".join(s for s in sentences if not tells_of_the_home(turn.view, s))
    speech = language.say(
        "camera.seen" if seen else "camera.unclear",
        name=camera.name,
        seen=one_line(seen, _LONGEST_ANSWER),
    )
    # Of an earlier turn, a small model is shown the call and not what was seen.
    call = Call("read", {"device": camera.name})
    await turn.transcript.async_record([(call, speech, False)])
    return Proposal(speech=speech, outside_text=True)
