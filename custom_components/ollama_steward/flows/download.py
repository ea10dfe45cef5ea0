"""The steps that download a model, for the set-up flows and the Repair."""

from abc import ABC, abstractmethod
import asyncio
from typing import Any

from homeassistant.data_entry_flow import FlowContext, FlowHandler, FlowResult

from ..model.errors import ModelError
from ..model.server import Server
from ..speech.text import as_markdown_text

# A dialog that has only just shown the progress step misses its end, and spins on.
SHORTEST_SECONDS = 2.0


class DownloadSteps[Context: FlowContext, Result: FlowResult[Any, Any], Handler](
    FlowHandler[Context, Result, Handler], ABC
):
    """Shows a progress bar. Closing the dialog cancels the download."""

    _server: Server
    _model: str
    _ways_out: tuple[str, ...] = ()
    """The steps that a menu offers beside the download."""
    _failure = ""
    _download: asyncio.Task[bool] | None = None

    async def async_step_missing_model(self, _user_input: Any = None) -> Result:
        """Offer the download."""
        return self._menu("missing_model")

    async def async_step_download(self, _user_input: Any = None) -> Result:
        """Start the download, wait for it, and go on to how it ended."""
        if self._download is None:
            self._download = self.hass.async_create_background_task(
                self._async_pull(), f"download {self._model}", eager_start=False
            )
        if not self._download.done():
            return self.async_show_progress(
                step_id="download",
                progress_action="download",
                description_placeholders=self._about_the_download(),
                progress_task=self._download,
            )
        download, self._download = self._download, None
        step_id = "downloaded" if download.result() else "download_failed"
        return self.async_show_progress_done(next_step_id=step_id)

    async def _async_pull(self) -> bool:
        earliest_end, self._failure = self.hass.loop.time() + SHORTEST_SECONDS, ""
        try:
            await self._server.async_pull(self._model, self.async_update_progress)
        except ModelError as error:
            self._failure = error.detail or error.fault
        await asyncio.sleep(earliest_end - self.hass.loop.time())
        return not self._failure

    @abstractmethod
    async def async_step_downloaded(self, _user_input: Any = None) -> Result:
        """Go on with the model installed."""

    async def async_step_download_failed(self, _user_input: Any = None) -> Result:
        """Say why the download failed, and offer another try."""
        return self._menu("download_failed")

    def _menu(self, step_id: str) -> Result:
        return self.async_show_menu(
            step_id=step_id,
            menu_options=["download", *self._ways_out],
            description_placeholders=self._about_the_download(),
        )

    def _about_the_download(self) -> dict[str, str]:
        texts = {"model": self._model, "reason": self._failure}
        return {key: as_markdown_text(text) for key, text in texts.items()}
