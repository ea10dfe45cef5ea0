"""The Memory view: notes and learned phrases. All agents share them."""

from hashlib import sha256

from homeassistant.exceptions import Unauthorized
import probatio

from ..agent.notebook import Note, async_get_notebook
from ..agent.phrasebook import Phrase, async_get_phrasebook
from .command import Call, Data, command, failure
from .paging import PAGED, matches, page_of


@command("memory", PAGED)
async def ws_list(call: Call) -> Data:
    """Return a page of the user's and the household's notes, and then phrases."""
    found = [
        each
        for each in await _async_everything(call)
        if call.may_see(each.owner) and matches(call, _text(each))
    ]
    shown, place = page_of(call, found)
    names = await call.async_user_names()
    rows = [
        {
            "id": _row_id(each),
            "kind": "note" if isinstance(each, Note) else "phrase",
            "text": _text(each),
            "time": each.time if isinstance(each, Note) else None,
            "user": each.owner and names.get(each.owner, ""),
        }
        for each in shown
    ]
    return {"rows": rows, **place}


@command("memory/delete", {probatio.Required("row_id"): str}, changes=True)
async def ws_delete(call: Call) -> Data:
    """Forget one note or phrase."""
    everything, row_id = await _async_everything(call), call.data["row_id"]
    found = next((each for each in everything if _row_id(each) == row_id), None)
    if found is None:
        raise failure("gone")
    if not call.may_see(found.owner):
        raise Unauthorized
    if isinstance(found, Phrase):
        (await async_get_phrasebook(call.hass)).remove(lambda each: each is found)
    elif not await (await async_get_notebook(call.hass)).async_remove([found]):
        raise failure("not_saved")
    return {}


async def _async_everything(call: Call) -> list[Note | Phrase]:
    notes = (await async_get_notebook(call.hass)).all()
    return [*notes, *reversed((await async_get_phrasebook(call.hass)).all())]


def _text(kept: Note | Phrase) -> str:
    return kept.text if isinstance(kept, Note) else kept.sentence


def _row_id(kept: Note | Phrase) -> str:
    if isinstance(kept, Phrase):
        return kept.id
    return sha256(ascii(kept).encode()).hexdigest()[:16]
