"""A voice satellite in a room, on a real Assist pipeline."""

from dataclasses import dataclass

from homeassistant.components import assist_pipeline, assist_satellite, tts
from homeassistant.config_entries import ConfigFlow
from homeassistant.helpers import device_registry as dr
from homeassistant.setup import async_setup_component
from pytest_homeassistant_custom_component.common import (
    MockConfigEntry,
    MockModule,
    mock_config_flow,
    mock_integration,
    mock_platform,
    setup_test_component_platform,
)

from tests.household import AGENT

from .engines import Ears, Mouth

MAKER = "test"


@dataclass
class Exchange:
    transcript: str
    audio: bytes
    listens: bool
    streamed: bool

    @property
    def spoken(self):
        """The words that reached the stand-in text-to-speech engine."""
        return self.audio.decode()


class Satellite(assist_satellite.AssistSatelliteEntity):
    _attr_name = "Satellite"
    _attr_unique_id = "satellite"
    _attr_device_info = dr.DeviceInfo(identifiers={(MAKER, "satellite")})
    _attr_supported_features = (
        assist_satellite.AssistSatelliteEntityFeature.START_CONVERSATION
        | assist_satellite.AssistSatelliteEntityFeature.ANNOUNCE
    )

    def __init__(self):
        # The engines' own format, so that nothing needs ffmpeg.
        self._attr_tts_options = {tts.ATTR_PREFERRED_FORMAT: "wav"}
        self._events = []
        self.announced = []
        self.conversation_id = None

    def on_pipeline_event(self, event):
        self._events.append(event)

    def async_get_configuration(self):
        return assist_satellite.AssistSatelliteConfiguration([], [], 0)

    async def async_set_configuration(self, _config):
        """It has no wake words to choose from."""

    async def async_announce(self, announcement):
        self.announced.append(announcement.message)

    async def async_start_conversation(self, start_announcement):
        await self._play(start_announcement.tts_token)

    async def hear(self, chunks):
        """Run the pipeline on some audio, and play the reply to its end."""

        async def microphone():
            for chunk in chunks:
                yield chunk

        self._events.clear()
        await self.async_accept_pipeline_from_satellite(microphone())
        data = {event.type: event.data for event in self._events}
        assert "error" not in data, data["error"]
        self.conversation_id = data["run-start"]["conversation_id"]
        reply = data.get("tts-end")
        audio = await self._play(reply["tts_output"]["token"]) if reply else b""
        self.tts_response_finished()
        return Exchange(
            data["stt-end"]["stt_output"]["text"],
            audio,
            data["intent-end"]["intent_output"]["continue_conversation"],
            any("tts_start_streaming" in (e.data or ()) for e in self._events),
        )

    async def _play(self, token):
        stream = tts.async_get_stream(self.hass, token)
        return b"".join([chunk async for chunk in stream.async_stream_result()])


class Room:
    """A household whose agent is reached through a satellite."""

    def __init__(self, home):
        self.home = home
        self.satellite, self.ears, self.mouth = Satellite(), Ears(), Mouth()

    async def start(self, area, *house, language="en", **settings):
        hass = self.home.hass
        hass.config.internal_url = "http://127.0.0.1:8123"
        assert await async_setup_component(hass, "tts", {"tts": {"cache": False}})
        await self.home.start(*house, **settings)
        await self._plug_in()
        dr.async_get(hass).async_update_device(
            self.satellite.device_entry.id, area_id=self.home.house.area_ids.get(area)
        )
        await self.use(self.ears.entity_id, self.mouth.entity_id, language)
        return self

    async def _plug_in(self):
        hass = self.home.hass
        entities = {
            "assist_satellite": self.satellite,
            "stt": self.ears,
            "tts": self.mouth,
        }

        async def set_up(_hass, entry):
            await hass.config_entries.async_forward_entry_setups(entry, entities)
            return True

        async def unload(_hass, entry):
            return await hass.config_entries.async_unload_platforms(entry, entities)

        mock_integration(
            hass, MockModule(MAKER, async_setup_entry=set_up, async_unload_entry=unload)
        )
        mock_platform(hass, f"{MAKER}.config_flow")
        for domain, entity in entities.items():
            setup_test_component_platform(
                hass, domain, [entity], from_config_entry=True
            )
        entry = MockConfigEntry(domain=MAKER)
        entry.add_to_hass(hass)
        with mock_config_flow(MAKER, ConfigFlow):
            assert await hass.config_entries.async_setup(entry.entry_id)

    async def use(self, stt_engine, tts_engine, language, tts_language=None):
        hass = self.home.hass
        await assist_pipeline.async_update_pipeline(
            hass,
            assist_pipeline.async_get_pipeline(hass),
            conversation_engine=AGENT,
            conversation_language="*",
            language=language,
            stt_engine=stt_engine,
            stt_language=language,
            tts_engine=tts_engine,
            tts_language=tts_language or language,
        )
        await self.home.settle()

    async def say(self, text, *replies):
        """Say a sentence. The model, if it is asked, gives `replies`."""
        self.home.ollama.script.clear()
        self.home.ollama.will(*replies)
        self.ears.next_text = text
        return await self.satellite.hear([bytes(320)])

    async def ask(self, message, **more):
        """Begin a conversation, as an automation does."""
        await self.home.hass.services.async_call(
            "assist_satellite",
            "start_conversation",
            {
                "entity_id": self.satellite.entity_id,
                "start_message": message,
                "preannounce": False,
                **more,
            },
            blocking=True,
        )
        self.home.calls.clear()

    async def tell_another_agent(self, text):
        """Have Home Assistant's own agent take a turn of the satellite's talk."""
        await self.home.say(
            text,
            agent_id="conversation.home_assistant",
            conversation_id=self.satellite.conversation_id,
        )
        self.home.calls.clear()
