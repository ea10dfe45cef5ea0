"""Score agents on folders of cases, side by side."""

import argparse
import asyncio
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from custom_components.ollama_steward.agent.settings import AUTO, DIALECTS, PROFILES

from ..arguments import positive_number
from ..errors import UsageError
from ..local_ollama import DEFAULT_MODEL, MODEL_HELP, async_ensure_model, ollama_server
from ..progress import report
from .agents import AGENTS, DEFAULT, Model
from .case import Result
from .case_schema import moment
from .dataset import load_datasets
from .meter import metering
from .report import json_line, summary
from .runner import async_run_case


def parse_arguments(arguments: list[str]) -> argparse.Namespace:
    """Read the command line."""
    parser = argparse.ArgumentParser(prog="scripts/bench", description=__doc__)
    add = parser.add_argument
    add(
        "datasets",
        nargs="+",
        type=Path,
        metavar="DATASET",
        help="a folder of homes, or one home",
    )
    add(
        "--agent",
        action="append",
        required=True,
        choices=AGENTS,
        help="the agent to score; repeat it to compare",
    )
    add("--url", help="an Ollama server to use (default: start one)")
    add("--model", default=DEFAULT_MODEL, help=MODEL_HELP)
    add("--profile", choices=PROFILES, default=AUTO, help="the stewards' profile")
    add("--dialect", choices=DIALECTS, default=AUTO, help="the stewards' dialect")
    add(
        "--category",
        action="append",
        default=[],
        metavar="NAME",
        help="take only cases of this category; repeat it for several",
    )
    add(
        "--every",
        type=positive_number,
        default=1,
        metavar="N",
        help="take every Nth case of each dataset",
    )
    add(
        "--now",
        type=moment,
        metavar="TIME",
        help="freeze the clock at this ISO time in cases that name none",
    )
    add("--json", type=Path, metavar="FILE", help="write a line of JSON for each case")
    add(
        "--failures",
        action="store_true",
        help="print the sentence, reply and difference of each failed case",
    )
    return parser.parse_args(arguments)


async def async_bench(arguments: argparse.Namespace) -> None:
    """Run every case on each agent in turn, so that each keeps its prompt cache."""
    loaded = await asyncio.to_thread(
        load_datasets, arguments.datasets, arguments.category, arguments.every
    )
    cases = [replace(case, now=case.now or arguments.now) for case in loaded]
    agents = list(dict.fromkeys(arguments.agent))
    results: list[Result] = []
    async with AsyncExitStack() as stack:
        model = None if agents == [DEFAULT] else await _async_model(stack, arguments)
        lines = arguments.json and stack.enter_context(_open_lines(arguments.json))
        try:
            for agent in agents:
                for number, case in enumerate(cases, start=1):
                    result = await async_run_case(case, agent, model)
                    results.append(result)
                    if lines:
                        print(json_line(result), file=lines, flush=True)
                    report(
                        f"{agent} {number}/{len(cases)} {case.home}:"
                        f" {'passed' if result.passed else 'FAILED'},"
                        f" {result.seconds:.2f} s"
                    )
        finally:
            # An interrupted run still shows what it measured.
            print(summary(results, failures=arguments.failures))


async def _async_model(stack: AsyncExitStack, arguments: argparse.Namespace) -> Model:
    url = await stack.enter_async_context(ollama_server(arguments.url))
    name = await async_ensure_model(url, arguments.model)
    report(f"Using {name}; the first case waits for it to warm up")
    return Model(
        name=name,
        meter=await stack.enter_async_context(metering(url, name)),
        profile=arguments.profile,
        dialect=arguments.dialect,
    )


def _open_lines(path: Path) -> TextIO:
    try:
        return path.open("w", encoding="utf-8")
    except OSError as err:
        raise UsageError(f"{path}: {err.strerror}") from err
