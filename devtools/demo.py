"""Try Ollama Steward in a real Home Assistant with a simulated house."""

import argparse
from pathlib import Path
import sys

from .agent import DIALECTS, PROFILES, AgentOptions, FromForm
from .command import run_command
from .home_assistant import async_wait_until_stopped
from .local_ollama import DEFAULT_MODEL, MODEL_HELP
from .ports import LOOPBACK, available_port
from .stack import DEMO_HOUSE, PASSWORD, USERNAME, running_stack

DEFAULT_PORT = 8123
_HIGHEST_PORT = 65535


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(prog="scripts/demo", description=__doc__)
    add = parser.add_argument
    add(
        "--say",
        action="append",
        default=[],
        type=_sentence,
        metavar="TEXT",
        help="say this, print what happens and exit; repeat it for a conversation",
    )
    add("--url", help="a server to use (default: start Ollama)")
    add(
        "--api",
        choices=("ollama", "openai"),
        default="ollama",
        help="the server's API; openai is /v1/chat/completions",
    )
    add("--model", default=DEFAULT_MODEL, help=MODEL_HELP)
    add(
        "--port",
        type=_port,
        help=f"Home Assistant's port (default: {DEFAULT_PORT}; with --say, a free one)",
    )
    add(
        "--house",
        type=Path,
        default=DEMO_HOUSE,
        metavar="FILE",
        help="a fixture file (default: the demo's house)",
    )
    add(
        "--profile",
        choices=PROFILES,
        default="auto",
        help="the agent's profile",
    )
    add(
        "--dialect",
        choices=DIALECTS,
        default="auto",
        help="how the model calls tools",
    )
    add(
        "--allow",
        type=_domains,
        default=FromForm.SUGGESTED_AND_LOCK,
        metavar="DOMAINS",
        help="the allowlist, separated by commas (default: the form's and lock)",
    )
    add(
        "--no-fast-path",
        dest="fast_path",
        action="store_false",
        help="send every sentence to the model",
    )
    parsed = parser.parse_args(arguments)
    if parsed.port is None:
        parsed.port = 0 if parsed.say else DEFAULT_PORT
    return parsed


def _sentence(text: str) -> str:
    if not text.strip():
        raise argparse.ArgumentTypeError("there is nothing to say")
    return text


def _port(text: str) -> int:
    if not text.isdecimal() or int(text) > _HIGHEST_PORT:
        raise argparse.ArgumentTypeError(f"{text!r} is not a port number")
    return int(text)


def _domains(text: str) -> list[str]:
    return text.replace(",", " ").split()


async def async_demo(arguments: argparse.Namespace) -> None:
    """Say the sentences or, with none, serve the frontend until stopped."""
    port = available_port(arguments.port)
    async with running_stack(
        url=arguments.url,
        model=arguments.model,
        port=port,
        house_file=arguments.house,
        options=AgentOptions(
            api=arguments.api,
            allowed_domains=arguments.allow,
            profile=arguments.profile,
            dialect=arguments.dialect,
            fast_path=arguments.fast_path,
        ),
    ) as dialogue:
        for sentence in arguments.say:
            print(f"\nYou: {sentence}")
            print(await dialogue.async_say(sentence))
        if not arguments.say:
            print(f"\nHome Assistant is at http://{LOOPBACK}:{port}")
            print(f"Log in as {USERNAME} with the password {PASSWORD}.")
            print("Press A there to open Assist. Ctrl-C here stops everything.")
            await async_wait_until_stopped(dialogue.hass)


if __name__ == "__main__":
    sys.exit(run_command(async_demo(parse_arguments(sys.argv[1:]))))
