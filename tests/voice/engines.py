"""Speech engines that pass text along in place of sound."""

import asyncio

from homeassistant.components import stt, tts

LANGUAGES = ["en", "en-GB", "it", "el", "ar"]


class Ears(stt.SpeechToTextEntity):
    """Hears what it was told to hear."""

    _attr_name = "Ears"
    supported_languages = LANGUAGES
    supported_formats = (stt.AudioFormats.WAV,)
    supported_codecs = (stt.AudioCodecs.PCM,)
    supported_bit_rates = (stt.AudioBitRates.BITRATE_16,)
    supported_sample_rates = (stt.AudioSampleRates.SAMPLERATE_16000,)
    supported_channels = (stt.AudioChannels.CHANNEL_MONO,)
    next_text = ""

    async def async_process_audio_stream(self, _metadata, _stream):
        return stt.SpeechResult(self.next_text, stt.SpeechResultState.SUCCESS)


class Mouth(tts.TextToSpeechEntity):
    """Its audio is the text that it was given, so a satellite plays just that."""

    _attr_name = "Mouth"
    _attr_supported_languages = LANGUAGES
    _attr_default_language = "en"

    def __init__(self):
        self.began = asyncio.Event()

    async def async_stream_tts_audio(self, request):
        async def audio():
            async for text in request.message_gen:
                self.began.set()
                yield text.encode()

        return tts.TTSAudioResponse("wav", audio())
