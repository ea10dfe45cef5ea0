import pytest

from .satellite import Room


@pytest.fixture
def room(home, tmp_path):
    # Text-to-speech makes its cache folder even when it caches nothing.
    home.hass.config.config_dir = str(tmp_path)
    return Room(home)
