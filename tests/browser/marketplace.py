"""Have Home Assistant's own installer fetch a release from a GitHub on loopback."""

import json
from pathlib import Path
import shutil

from aiohttp import web
from aiohttp.test_utils import TestServer
from homeassistant.components.marketplace.base import MarketplaceManager
from homeassistant.components.marketplace.profiles import (
    DownloadProfile,
    ProfileEndpoints,
)
from homeassistant.components.marketplace.repositories.integration import (
    IntegrationRepository,
)
from homeassistant.components.marketplace.utils.validate import (
    REPOSITORY_MANIFEST_VALUES,
)
from homeassistant.config_entries import SOURCE_SYSTEM, ConfigEntry

from devtools import release
from devtools.home_assistant import FRONTEND_COMPONENTS, running_home_assistant
from devtools.ports import available_port

REPOSITORY = "owner/ollama-steward"
TAG = "v1"


async def install_with_marketplace(archive, target):
    for key, value in json.loads((release.ROOT / "hacs.json").read_bytes()).items():
        assert REPOSITORY_MANIFEST_VALUES[key](value) == value
    app = web.Application()
    app.router.add_static(f"/raw/{REPOSITORY}/{TAG}", release.ROOT)
    app.router.add_static(f"/{REPOSITORY}/releases/download/{TAG}", archive.parent)
    async with (
        TestServer(app, host="127.0.0.1") as github,
        running_home_assistant(available_port(), FRONTEND_COMPONENTS) as hass,
    ):
        url = str(github.make_url("")).rstrip("/")
        entry = ConfigEntry(
            domain="marketplace",
            title="Marketplace",
            source=SOURCE_SYSTEM,
            data={},
            options={},
            discovery_keys={},
            subentries_data=None,
            unique_id=None,
            version=1,
            minor_version=1,
        )
        marketplace = MarketplaceManager(hass, entry)
        marketplace.endpoints = ProfileEndpoints(
            DownloadProfile(
                id="test",
                operator="test",
                api=url,
                github=url,
                raw=f"{url}/raw",
                catalog=url,
            )
        )
        repository = IntegrationRepository(marketplace, REPOSITORY)
        repository.data.update_data(
            {"id": "1", "domain": target.name, "last_version": TAG}
        )
        marketplace.repositories.register(repository, default=True)
        await repository.async_install_repository()
        assert repository.data.installed_version == TAG
        shutil.copytree(Path(repository.localpath), target)
