"""Score agents on folders of cases, side by side."""

import argparse
import asyncio
from collections.abc import AsyncIterator
from contextlib import AsyncExitStack
from dataclasses import replace
from pathlib import Path
from typing import TextIO

from ..agent import DIALECTS, PROFILES
from ..arguments import positive_number, whole_number
from ..errors import UsageError
from ..llama_cpp import llama_server
from ..local_ollama import DEFAULT_MODEL, MODEL_HELP, async_ensure_model, ollama_server
from ..progress import report
from . import ideal
from .agents import AGENTS, CORE_OLLAMA, DEFAULT, IDEAL, STEWARD, Model
from .case import Case, Result
from .case_schema import moment
from .dataset import Selection, load_datasets
from .integration import use_integration
from .meter import metering
from .replay import async_replay, zipf_draw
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
    add("--llama-cpp", action="store_true", help="serve the model with llama.cpp")
    add("--profile", choices=PROFILES, default="auto", help="the stewards' profile")
    add("--dialect", choices=DIALECTS, default="auto", help="the stewards' dialect")
    add(
        "--ideal",
        action="append",
        default=[],
        type=Path,
        metavar="FILE",
        help=f"{IDEAL}'s replies to sentences whose tests give none; repeatable",
    )
    add(
        "--integration",
        type=Path,
        metavar="PATH",
        help="score the integration of this checkout",
    )
    add(
        "--now",
        type=moment,
        metavar="TIME",
        help="freeze the clock at this ISO time in cases that name none",
    )
    add(
        "--zipf",
        type=positive_number,
        metavar="TURNS",
        help=f"draw this many turns with a long tail, and let {STEWARD} learn",
    )
    add("--seed", type=int, default=1, help="for another draw")
    add("--json", type=Path, metavar="FILE", help="write a line of JSON for each case")
    add(
        "--failures",
        action="store_true",
        help="print each failed case, with what the model wrote",
    )
    add(
        "--prompts",
        action="store_true",
        help="as --failures, with the last message of each request to the model",
    )
    _add_selection(parser)
    return parser.parse_args(arguments)


def _add_selection(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("choosing cases").add_argument
    for option, metavar, meaning in (
        ("--category", "NAME", "take only cases of this category"),
        ("--without", "NAME", "leave out cases of this category"),
        ("--match", "TEXT", "take only cases in which this is said"),
    ):
        meanings = f"{meaning}; repeat it for several"
        add(option, action="append", default=[], metavar=metavar, help=meanings)
    add(
        "--every",
        type=positive_number,
        default=1,
        metavar="N",
        help="take every Nth case of each dataset",
    )
    add(
        "--from",
        dest="first",
        type=whole_number,
        default=0,
        metavar="K",
        help="skip the first K cases of each dataset",
    )


async def async_bench(arguments: argparse.Namespace) -> None:
    """Run the cases, and print the tables."""
    if arguments.zipf and {*arguments.agent} - {DEFAULT} not in ({STEWARD}, {IDEAL}):
        raise UsageError(f"--zipf takes {STEWARD} or {IDEAL}, and maybe {DEFAULT}.")
    if arguments.integration:
        use_integration(arguments.integration)
    cases = await asyncio.to_thread(_load_cases, arguments)
    results: list[Result] = []
    async with AsyncExitStack() as stack:
        models = await _async_models(stack, arguments)
        lines = arguments.json and stack.enter_context(_open_lines(arguments.json))
        run = async_replay if arguments.zipf else _async_each_agent
        try:
            async for result in run(cases, models):
                results.append(result)
                if lines:
                    print(json_line(result), file=lines, flush=True)
                number = sum(each.agent == result.agent for each in results)
                report(
                    f"{result.agent} {number}/{len(cases)} {result.case.home}:"
                    f" {'passed' if result.passed else 'FAILED'},"
                    f" {result.seconds:.2f} s"
                )
        finally:
            # An interrupted run still shows what it measured.
            failures = arguments.failures or arguments.prompts
            print(summary(results, failures=failures, prompts=arguments.prompts))


async def _async_each_agent(
    cases: list[Case], models: dict[str, Model | None]
) -> AsyncIterator[Result]:
    """Run every case on each agent in turn, so that each keeps its prompt cache."""
    for agent, model in models.items():
        for case in cases:
            yield await async_run_case(case, agent, model)


def _load_cases(arguments: argparse.Namespace) -> list[Case]:
    script = ideal.load_scripts(arguments.ideal)
    selection = Selection(
        categories=arguments.category,
        without=arguments.without,
        texts=arguments.match,
        every=arguments.every,
        first=arguments.first,
    )
    cases = [
        replace(case, now=case.now or arguments.now, script={**script, **case.script})
        for case in load_datasets(arguments.datasets, selection)
    ]
    return zipf_draw(cases, arguments.zipf, arguments.seed) if arguments.zipf else cases


async def _async_models(
    stack: AsyncExitStack, arguments: argparse.Namespace
) -> dict[str, Model | None]:
    """Return each agent's model. Ollama is started only if one needs it."""
    models: dict[str, Model | None] = dict.fromkeys(arguments.agent)
    if with_ollama := models.keys() - {DEFAULT, IDEAL}:
        models |= dict.fromkeys(with_ollama, await _async_model(stack, arguments))
    if IDEAL in models:
        server = await stack.enter_async_context(ideal.ideal_model())
        meter = metering(server.url, ideal.NAME, estimate=False)
        models[IDEAL] = Model(
            name=ideal.NAME,
            meter=await stack.enter_async_context(meter),
            profile=arguments.profile,
            dialect="native",
            ideal=server,
        )
    return models


async def _async_model(stack: AsyncExitStack, arguments: argparse.Namespace) -> Model:
    url = await stack.enter_async_context(ollama_server(arguments.url))
    name = await async_ensure_model(url, arguments.model)
    if arguments.llama_cpp:
        if CORE_OLLAMA in arguments.agent:
            raise UsageError(f"{CORE_OLLAMA} cannot talk to llama.cpp.")
        url = await stack.enter_async_context(llama_server(url, name))
    meter = metering(url, name, estimate=not arguments.llama_cpp)
    report(f"Using {name}; the first case waits for it to warm up")
    return Model(
        name=name,
        meter=await stack.enter_async_context(meter),
        api="openai" if arguments.llama_cpp else "ollama",
        profile=arguments.profile,
        dialect=arguments.dialect,
    )


def _open_lines(path: Path) -> TextIO:
    try:
        return path.open("w", encoding="utf-8")
    except OSError as err:
        raise UsageError(f"{path}: {err.strerror}") from err
