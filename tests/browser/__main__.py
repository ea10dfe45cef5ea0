"""Install into a clean config folder, start Home Assistant, and walk through it."""

import asyncio
from contextlib import suppress
import json
from pathlib import Path
import shutil
import subprocess
import sys
from tempfile import TemporaryDirectory
from zipfile import ZipFile

import aiohttp
from playwright.async_api import async_playwright, expect

from devtools import release
from devtools.processes import child_process
from tests.scripted_ollama import ScriptedOllama

from . import panel, scale, walk

URL = "http://127.0.0.1:8123"
PACKAGE = "custom_components/ollama_steward"
TOURS = {"setup": walk.tour, "panel": panel.tour, "scale": scale.tour}
# The first is said of every custom integration. The tours cause the others.
EXPECTED = (
    "has not been tested by Home Assistant",
    "gave no answer: missing_model",
    "gave no answer: unreachable",
    "gave no list of models (unreachable",
)


def install(source, tour, scratch):
    config = scratch / "config"
    (config / ".storage").mkdir(parents=True)
    shutil.copy(Path(__file__).with_name("configuration.yaml"), config)
    (config / "automations.yaml").write_text("[]")
    (config / "more.yaml").write_text(scale.CONFIGURATION if tour == "scale" else "{}")
    # Only the first user is left to create: the other steps add cloud services.
    done = {"done": ["core_config", "analytics", "integration"]}
    onboarding = {"version": 4, "key": "onboarding", "data": done}
    (config / ".storage/onboarding").write_text(json.dumps(onboarding))
    if source == "git":
        clone = ["git", "clone", "--quiet", release.ROOT.as_uri(), scratch / "clone"]
        subprocess.run(clone, check=True)  # noqa: S603
        shutil.copytree(scratch / "clone" / PACKAGE, config / PACKAGE)
    elif source == "marketplace":
        # It came with 2026.11.
        from .marketplace import install_with_marketplace  # noqa: PLC0415

        archive = release.build(release.ROOT, scratch / "release")
        asyncio.run(install_with_marketplace(archive, config / PACKAGE))
    else:
        with ZipFile(release.build(release.ROOT, scratch)) as archive:
            archive.extractall(config / PACKAGE)
    return config


async def create_owner():
    user = dict.fromkeys(("name", "username", "password"), walk.LOGIN)
    user |= {"client_id": f"{URL}/", "language": "en"}
    async with asyncio.timeout(300), aiohttp.ClientSession(URL) as session:
        while True:
            with suppress(aiohttp.ClientError):
                async with session.post("/api/onboarding/users", json=user) as reply:
                    if reply.ok:
                        return
            await asyncio.sleep(1)


async def browse(tour, ollama, folder):
    async with async_playwright() as playwright:
        browser = await playwright.chromium.launch(
            executable_path=shutil.which("chromium")
        )
        pages = []

        async def new_page():
            pages.append(
                await browser.new_page(
                    base_url=URL,
                    viewport={"width": 1000, "height": 1000},
                    locale="en-GB",
                    service_workers="block",
                )
            )
            return pages[-1]

        expect.set_options(timeout=60_000)
        try:
            await TOURS[tour](new_page, ollama, folder)
        finally:
            for number, page in enumerate(pages):
                await page.screenshot(path=folder / f"last-{number}.png")


async def run(tour, config, folder, log):
    ollama = ScriptedOllama()
    await ollama.start()
    command = sys.executable, "-m", "homeassistant", "--skip-pip", "--config", config
    try:
        async with child_process(*command, cwd=config, stdout=log, stderr=log):
            await create_owner()
            await browse(tour, ollama, folder)
    finally:
        await ollama.stop()


def main(source, tour, folder):
    assert source in {"marketplace", "zip", "git"}
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir(parents=True)
    log_path = folder / "home-assistant.log"
    with TemporaryDirectory() as scratch, log_path.open("w") as log:
        asyncio.run(run(tour, install(source, tour, Path(scratch)), folder, log))
    ours = [
        line
        for line in log_path.read_text().splitlines()
        if "ollama_steward" in line and not any(text in line for text in EXPECTED)
    ]
    assert not ours, "\n".join(ours)
    print(f"Passed. The screenshots and the log are in {folder}.")


for name in sys.argv[3:] or ("setup", "panel"):
    main(sys.argv[1], name, Path(sys.argv[2], name))
