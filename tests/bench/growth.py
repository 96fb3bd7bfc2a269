"""Shows that time grows no faster than the job: each shape at one size and at ten times that, through each command."""
from collections.abc import Callable, Iterator

import shapes
from harness import Bench, Json
from report import Row

Shape = Callable[[int], Json]
CASES: list[tuple[Shape, int, str]] = [
    (shapes.items, 100_000, "`each` items"),
    (shapes.parallel_branches, 10_000, "parallel branches"),
    (shapes.inclusive_branches, 10_000, "inclusive branches"),
    (shapes.split_branches, 10_000, "branches of a Split"),
    (shapes.parked_at_parallel, 100_000, "tokens parked at a parallel gateway"),
    (shapes.parked_at_generic, 100_000, "tokens parked at a generic gateway"),
    (shapes.lookups, 1_000_000, "rows in a lookup table"),
    (shapes.fields, 10_000, "fields"),
    (shapes.workflows, 5000, "workflows"),
    (shapes.chain, 100_000, "nodes in a chain"),
    (shapes.tangled_joins, 5000, "tangled inclusive joins in a loop"),
    (shapes.tagging_gateways, 10_000, "tagging gateways in a row"),
    (shapes.late_items, 100_000, "`each` items that end out of turn"),
    (shapes.nested_scopes, 1900, "scopes within one another"),
]


def seconds_by_command(bench: Bench, shape: Shape, size: int, runs: int) -> dict[str, float]:
    """The nodes have no positions, so `convert` lays them out. It goes to BPMN and back."""
    if shape is shapes.lookups:
        bench.csv("customers", ["id,name,limit", *(f"{i},Customer {i},{i % 977 + 1}" for i in range(1, size + 1))])
    scenario = {"name": "one record", "steps": [{"start": {"amount": 1}, "expect": {"status": "completed"}}]}
    limits = dict.fromkeys(("steps", "depth", "tokens"), 100 * size)
    project = bench.project("grown", {**shape(size), "limits": limits, "scenarios": [scenario]})
    bpmn = project.with_suffix(".bpmn")
    return {"run": bench.route(project, bench.csv("one", ["amount", "1"]), runs=runs).seconds,
            "test": bench.sluice("test", project, runs=runs).seconds,
            "check": bench.sluice("check", project, runs=runs, statuses=(0, 1, 3)).seconds,
            "convert": bench.sluice("convert", project, bpmn, runs=runs).seconds
            + bench.sluice("convert", bpmn, bench.scratch / "back.sluice", runs=runs).seconds}


def growth(bench: Bench) -> Iterator[Row]:
    for shape, size, what in CASES:
        small, large = seconds_by_command(bench, shape, size // 10, 3), seconds_by_command(bench, shape, size, 2)
        yield Row(f"{size:,} {what}", max(large[command] / small[command] for command in large), "times", at_most=20,
                  note=", ".join(f"`{command}` {seconds * 1000:,.0f} ms" for command, seconds in large.items()))
