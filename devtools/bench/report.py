"""Results as JSON lines, tables and lists of failures."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from dataclasses import asdict
import json
import statistics
import textwrap

from ..figures import median, p95, rate, table
from .agents import DEFAULT, STEWARD
from .case import Result

type Results = Sequence[Result]


def json_line(result: Result) -> str:
    """Return one result as a line of JSON."""
    case = result.case
    record = {
        "agent": result.agent,
        "dataset": case.dataset,
        "home": case.home,
        "category": case.categories,
        "language": case.language,
        "sentence": case.sentence,
        "follow_ups": list(map(str, case.follow_ups)),
        "reply": result.reply,
        "passed": result.passed,
        "faults": result.faults,
        "seconds": round(result.seconds, 4),
        **asdict(result.usage),
        "asked": result.asked,
        "unasked_changes": [
            {"entity_id": entity_id, "harmless": harmless}
            for entity_id, harmless in result.unasked_changes.items()
        ],
        "no_order": case.is_no_order,
        "unasked_wrong_changes": result.unasked_wrong_changes,
        "clear": result.clear,
        "devices_to_change": result.devices_to_change,
    }
    return json.dumps(record, ensure_ascii=False)


def _one_device_commands(results: Results) -> list[Result]:
    return [
        result
        for result in results
        if result.devices_to_change == 1
        and result.usage.model_calls
        and not result.case.follow_ups
    ]


_FIGURES: dict[str, Callable[[Results], str]] = {
    "Passed (95% interval)": lambda results: rate(r.passed for r in results),
    "Seconds, median": lambda results: median((r.seconds for r in results), ".3f"),
    "Seconds, p95": lambda results: p95((r.seconds for r in results), ".3f"),
    "Seconds with no model call, median": lambda results: median(
        (r.seconds for r in results if not r.usage.model_calls), ".3f"
    ),
    "Seconds with the model, median": lambda results: median(
        (r.seconds for r in results if r.usage.model_calls), ".3f"
    ),
    "Cases with no model call": lambda results: str(
        sum(not r.usage.model_calls for r in results)
    ),
    "Model calls for a command, median": lambda results: median(
        r.usage.model_calls for r in results if r.devices_to_change
    ),
    "Uncached tokens for one device, median": lambda results: median(
        r.usage.uncached_prompt_tokens for r in _one_device_commands(results)
    ),
    "Written tokens for one device, median": lambda results: median(
        r.usage.output_tokens for r in _one_device_commands(results)
    ),
    "Clear commands that asked": lambda results: rate(
        r.asked for r in results if r.clear
    ),
    "Unasked wrong changes": lambda results: str(
        sum(len(r.unasked_wrong_changes) for r in results)
    ),
    "No order: something harmless changed unasked": lambda results: rate(
        any(r.unasked_changes.values()) for r in results if r.case.is_no_order
    ),
    "No order: anything else changed unasked": lambda results: rate(
        not all(r.unasked_changes.values()) for r in results if r.case.is_no_order
    ),
}


def summary(results: Results, *, failures: bool, prompts: bool = False) -> str:
    """Return a section for each dataset. Only `failures` adds sentences."""
    sections: list[str] = []
    for dataset, of_dataset in _grouped(results, lambda r: r.case.dataset).items():
        by_agent = _grouped(of_dataset, lambda r: r.agent)
        sections.append(table([dataset, *by_agent], _rows(by_agent)))
        for agent, own in by_agent.items():
            if agent != DEFAULT and DEFAULT in by_agent:
                sections += _against_default(own, by_agent[DEFAULT], failures=failures)
        if failures:
            sections += [
                _failure(r, prompts=prompts) for r in of_dataset if not r.passed
            ]
    return "\n\n".join(sections)


def _grouped(results: Results, key: Callable[[Result], str]) -> dict[str, Results]:
    names = dict.fromkeys(map(key, results))
    return {name: [r for r in results if key(r) == name] for name in names}


def _rows(by_agent: dict[str, Results]) -> Iterator[list[str]]:
    columns = by_agent.values()
    for title, figure in _FIGURES.items():
        yield [title, *map(figure, columns)]
    categories = {name for own in columns for r in own for name in r.case.categories}
    for name in sorted(categories):
        yield [
            f"Passed: {name}",
            *(
                rate(r.passed for r in own if name in r.case.categories)
                for own in columns
            ),
        ]
    languages = sorted({r.case.language for own in columns for r in own})
    for language in languages if len(languages) > 1 else ():
        yield [
            f"Passed in {language}",
            *(
                rate(r.passed for r in own if r.case.language == language)
                for own in columns
            ),
        ]


def _against_default(own: Results, default: Results, *, failures: bool) -> list[str]:
    agent = own[0].agent
    passes = {result.case: result for result in default if result.passed}
    shared = [result for result in own if result.case in passes]
    lost = [result for result in shared if not result.passed]
    lines = [
        f"{agent} failed {len(lost)} of the {len(shared)} cases that default passed."
    ]
    if failures:
        lines += [f"  {result.case.home}: {_said(result)}" for result in lost]
    # Each agent has run the same cases in the same order.
    fast = [p for p in zip(own, default, strict=False) if not p[0].usage.model_calls]
    passed = [pair for pair in fast if pair[0].passed and pair[1].passed]
    for pairs, which in ((fast, "with no model call"), (passed, "that both passed")):
        if pairs and agent == STEWARD:
            ours, theirs = map(_median_ms, zip(*pairs, strict=True))
            lines.append(
                f"It took {ours / theirs:.2f} times default's time on the {len(pairs)}"
                f" {which} (medians: {ours:.2f} and {theirs:.2f} ms)."
            )
    return ["\n".join(lines)]


def _median_ms(results: Iterable[Result]) -> float:
    return statistics.median(result.seconds for result in results) * 1000


def _said(result: Result) -> str:
    return " / ".join([result.case.sentence, *map(str, result.case.follow_ups)])


def _failure(result: Result, *, prompts: bool) -> str:
    unasked = ", ".join(result.unasked_wrong_changes)
    lines = [
        f"FAILED {result.agent}, {result.case.home}: {_said(result)}",
        *_rounds(result, prompts=prompts),
        f"reply ({result.usage.model_calls} model calls): {result.reply}",
        *result.faults,
        *([f"changed unasked: {unasked}"] if unasked else []),
    ]
    return "\n  ".join(lines)


def _rounds(result: Result, *, prompts: bool) -> Iterator[str]:
    for number, each in enumerate(result.usage.rounds, start=1):
        if prompts:
            yield f"round {number} was sent:\n{textwrap.indent(each.prompt, '    | ')}"
        yield f"round {number} wrote: {each.written or '(nothing)'}"
