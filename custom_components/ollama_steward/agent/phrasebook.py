"""The store of what the model made of sentences that were said before."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from homeassistant.core import HomeAssistant
from homeassistant.helpers.singleton import singleton
from homeassistant.util.hass_dict import HassKey

from ..gate.stored import Data, Stored, storable

MOST_PHRASES = 500
PHRASEBOOK: HassKey[Phrasebook] = HassKey("ollama_steward.phrasebook")
_SAVE_DELAY_SECONDS = 10

type Key = tuple[str | None, str, str]


@dataclass(frozen=True, kw_only=True)
class Phrase:
    """One sentence, and its calls. Each field is stored under its own name."""

    id: str
    owner: str | None
    """A user's id; None for the household."""
    language: str
    words: str
    """The sentence in the form in which it is looked up."""
    sentence: str
    calls: list[dict[str, Any]]
    """Each has a `tool`, its `arguments`, and maybe a kind that is meant `here`."""
    confidence: float
    doubted: bool
    """The gate had doubts at its first hearing."""
    settings: str
    basis: str
    """A digest of the names and areas that it rested on."""
    occasion: list[str | None]
    """The speaker's area and the entities' states, as far as they mattered."""
    dead_end: bool = False
    """It led nowhere: to no call, or to calls for devices that do not exist."""
    refusal: str = ""

    @property
    def key(self) -> Key:
        """Return what it is looked up by."""
        return self.owner, self.language, self.words


class Phrasebook:
    """The phrases of all users, the least recently used first."""

    def __init__(self, hass: HomeAssistant) -> None:
        self._phrases: dict[Key, list[Phrase]] = {}
        self._store = Stored(
            hass, "phrases", lambda: {"phrases": list(map(vars, self.all()))}
        )

    async def async_load(self) -> None:
        """Read the stored phrases."""
        for phrase in await self._store.async_read(_read) or ():
            self._phrases.setdefault(phrase.key, []).append(phrase)

    def all(self) -> list[Phrase]:
        """Return everybody's phrases."""
        return [phrase for each in self._phrases.values() for phrase in each]

    def find(self, key: Key) -> list[Phrase]:
        """Return the phrases for some words, and count them as used."""
        if found := self._phrases.pop(key, []):
            self._phrases[key] = found
        return found

    def add(self, phrase: Phrase) -> None:
        """Keep a phrase, in place of its owner's least used if they have too many."""
        phrase = Phrase(**storable(vars(phrase)))
        known = self._phrases.pop(phrase.key, [])
        self._phrases[phrase.key] = [*(p for p in known if not p.dead_end), phrase]
        own = [each for each in self.all() if each.owner == phrase.owner]
        oldest = {each.id for each in own[:-MOST_PHRASES]}
        self.remove(lambda each: each.id in oldest)

    def remove(self, test: Callable[[Phrase], bool]) -> int:
        """Forget the phrases that pass a test, and return how many there were."""
        gone = [phrase for phrase in self.all() if test(phrase)]
        for phrase in gone:
            self._phrases[phrase.key].remove(phrase)
            if not self._phrases[phrase.key]:
                del self._phrases[phrase.key]
        self._store.write_soon(_SAVE_DELAY_SECONDS)
        return len(gone)


def _read(data: Data) -> list[Phrase]:
    return [Phrase(**phrase) for phrase in data["phrases"]]


@singleton(PHRASEBOOK, async_=True)
async def async_get_phrasebook(hass: HomeAssistant) -> Phrasebook:
    """Return the one phrasebook."""
    phrasebook = Phrasebook(hass)
    await phrasebook.async_load()
    return phrasebook
