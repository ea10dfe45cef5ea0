"""A simulated house of real Home Assistant entities, built from a fixture."""

from .builder import House, async_build_house
from .fixtures import load_fixtures
from .spec import FixtureError

__all__ = ["FixtureError", "House", "async_build_house", "load_fixtures"]
