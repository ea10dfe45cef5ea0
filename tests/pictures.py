"""A camera that shows a plain picture, and what a server was sent of it."""

from base64 import b64decode
from io import BytesIO

from homeassistant.components.camera import Camera
from homeassistant.setup import async_setup_component
from PIL import Image
from pytest_homeassistant_custom_component.common import setup_test_component_platform


def picture(size=(1920, 1080), kind="JPEG", mode="RGB"):
    Image.new(mode, size).save(file := BytesIO(), kind)
    return file.getvalue()


class StillCamera(Camera):
    def __init__(self, name):
        super().__init__()
        self._attr_name = self._attr_unique_id = name
        self.picture = picture()

    async def async_camera_image(self, width=None, height=None):  # noqa: ARG002
        return self.picture


async def add_cameras(hass, *names):
    cameras = [StillCamera(name) for name in names]
    setup_test_component_platform(hass, "camera", cameras)
    assert await async_setup_component(hass, "camera", {"camera": {"platform": "test"}})
    await hass.async_block_till_done()
    return cameras


def pictures_sent(request):
    """Return the format and size of each, on either API."""
    message = request["messages"][-1]
    parts = message["content"] if isinstance(message["content"], list) else []
    encoded = message.get("images") or [
        part["image_url"]["url"].removeprefix("data:image/jpeg;base64,")
        for part in parts
        if part["type"] == "image_url"
    ]
    images = [Image.open(BytesIO(b64decode(each))) for each in encoded]
    return [(image.format, image.size) for image in images]
