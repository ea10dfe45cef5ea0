"""A versioned file in Home Assistant's storage, whose failures are noticed."""

from collections.abc import Callable
import json
import logging
from pathlib import Path
from typing import Any, override

from homeassistant.core import HomeAssistant
from homeassistant.exceptions import HomeAssistantError
from homeassistant.helpers import issue_registry as ir
from homeassistant.helpers.storage import Store

from ..const import DOMAIN

_LOGGER = logging.getLogger(__name__)

_SAVE_DELAY_SECONDS = 1
_RETRY_SECONDS = 30
_LONGEST_INTEGER = 18

type Data = dict[str, Any]


def storable[T](data: T) -> T:
    """Mend what JSON can spell and the store cannot write, such as half an emoji."""
    mended: T = json.loads(
        json.dumps(data, ensure_ascii=False, default=str).encode(errors="ignore"),
        parse_constant=lambda _: None,
        parse_int=lambda text: int(text) if len(text) <= _LONGEST_INTEGER else text,
    )
    return mended


class Stored(Store[Data]):
    """One file. If it is damaged, it is left alone until a restart."""

    def __init__(
        self,
        hass: HomeAssistant,
        name: str,
        snapshot: Callable[[], Data],
        *migrations: Callable[[Data], Data],
    ) -> None:
        """Each migration leads from one version to the next, beginning at 1."""
        super().__init__(
            hass,
            len(migrations) + 1,
            f"{DOMAIN}.{name}",
            private=True,
            atomic_writes=True,
            serialize_in_event_loop=False,
        )
        self._snapshot = snapshot
        self._migrations = migrations
        self._failed = False
        self.damaged = False

    async def async_read[T](self, read: Callable[[Data], T]) -> T | None:
        """Return what `read` makes of the data; None if there is none to use."""
        try:
            # Home Assistant itself sets aside a file that is not JSON.
            data = await self.async_load()
            return None if data is None else read(data)
        except (
            AttributeError,
            HomeAssistantError,
            LookupError,
            NotImplementedError,
            TypeError,
            ValueError,
        ) as error:
            _LOGGER.error("Could not read .storage/%s: %r", self.key, error)  # noqa: TRY400
        self.set_damaged(damaged=True)
        return None

    def set_damaged(self, *, damaged: bool) -> None:
        """Keep the file from being overwritten and tell the owner, or stop that."""
        self.damaged = damaged
        self._show_repair("damaged", shown=damaged)

    async def async_ever_existed(self) -> bool:
        """Tell whether the file is there, or has been set aside as corrupt."""
        path = Path(self.path)
        return await self.hass.async_add_executor_job(
            lambda: any(path.parent.glob(f"{path.name}*"))
        )

    async def async_write(self) -> bool:
        """Write now, and tell whether the data is on disk."""
        if self.damaged or self.hass.is_stopping:
            # While Home Assistant stops, it only queues a write.
            self.write_soon()
            return False
        await self.async_save(self._snapshot())
        return not self._failed

    def write_soon(self, delay: float = _SAVE_DELAY_SECONDS) -> None:
        """Write once, after a burst of changes."""
        if not self.damaged:
            self.async_delay_save(self._snapshot, delay)

    @override
    async def _async_write_data(self, data: dict[str, Any]) -> None:
        """Notice a failure, which the store itself would only log."""
        try:
            await super()._async_write_data(data)
        except (HomeAssistantError, OSError) as error:
            _LOGGER.error("Could not write .storage/%s: %s", self.key, error)  # noqa: TRY400
            self._failed = True
        else:
            self._failed = False
        if not self.hass.is_stopping:
            self._show_repair("unwritable", shown=self._failed)
            if self._failed:
                self.write_soon(_RETRY_SECONDS)

    @override
    async def _async_migrate_func(
        self, old_major_version: int, old_minor_version: int, old_data: Data
    ) -> Data:
        for migrate in self._migrations[old_major_version - 1 :]:
            old_data = migrate(old_data)
        return old_data

    def _show_repair(self, fault: str, *, shown: bool) -> None:
        issue_id = f"{fault}_{self.key}"
        if not shown:
            ir.async_delete_issue(self.hass, DOMAIN, issue_id)
            return
        ir.async_create_issue(
            self.hass,
            DOMAIN,
            issue_id,
            is_fixable=False,
            severity=ir.IssueSeverity.ERROR,
            translation_key=f"{fault}_store",
            translation_placeholders={"file": f".storage/{self.key}"},
        )
