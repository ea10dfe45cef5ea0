"""The store of what users asked the agent to remember."""

import asyncio
from dataclasses import asdict, dataclass

from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util import dt as dt_util
from homeassistant.util.hass_dict import HassKey

from ..gate.stored import Data, Stored, storable
from ..home.view import Caller

MOST_NOTES = 100
LONGEST_NOTE = 200
NOTEBOOK: HassKey[Notebook] = HassKey("ollama_steward.notebook")


@dataclass(frozen=True)
class Note:
    """One thing to remember. Each field is stored under its own name."""

    text: str
    owner: str | None
    """A user's id; None for the household."""
    time: str


def owner_of(caller: Caller) -> str | None:
    """Return whose a new note is. A satellite speaks for the household."""
    return None if caller.satellite_id else caller.context.user_id


class Notebook:
    """The notes of all users, shared by all agents."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._notes: list[Note] = []
        self._store = Stored(
            hass, "notes", lambda: {"notes": [asdict(note) for note in self._notes]}
        )
        self._writing = asyncio.Lock()

    async def async_load(self) -> None:
        """Read the stored notes."""
        self._notes = await self._store.async_read(_read) or []

    def all(self) -> list[Note]:
        """Return everybody's notes, the newest first."""
        return self._notes[::-1]

    def visible(self, caller: Caller) -> list[Note]:
        """Return a speaker's own notes and the household's, the newest first."""
        return [
            note
            for note in reversed(self._notes)
            if note.owner in {None, owner_of(caller)}
        ]

    def has_room(self, caller: Caller) -> bool:
        """Tell whether another note can be kept. None is ever dropped for it."""
        own = sum(note.owner == owner_of(caller) for note in self._notes)
        return own < MOST_NOTES and not self._store.damaged

    async def async_add(self, caller: Caller, text: str) -> bool:
        """Keep a note in place of an equal one, and tell whether it is stored."""
        note = Note(storable(text), owner_of(caller), dt_util.utcnow().isoformat())
        equal = [
            n
            for n in self._notes
            if (n.text.casefold(), n.owner) == (text.casefold(), note.owner)
        ]
        return await self._async_change([note], equal)

    async def async_remove(self, notes: list[Note]) -> bool:
        """Forget some notes, and tell whether that is stored."""
        return await self._async_change([], notes)

    async def _async_change(self, add: list[Note], remove: list[Note]) -> bool:
        async with self._writing:
            before = self._notes
            self._notes = [*(note for note in before if note not in remove), *add]
            if not (stored := await self._store.async_write()):
                self._notes = before
            return stored


def _read(data: Data) -> list[Note]:
    return [
        Note(str(note["text"]), note["owner"], note["time"]) for note in data["notes"]
    ]


@singleton(NOTEBOOK, async_=True)
async def async_get_notebook(hass: HomeAssistant) -> Notebook:
    """Return the one notebook."""
    notebook = Notebook(hass)
    await notebook.async_load()
    return notebook
