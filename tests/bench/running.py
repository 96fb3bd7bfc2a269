"""The sections that time `sluice run` and `sluice simulate` as whole processes."""
import filecmp
import random
import shutil
import sys
from collections.abc import Iterator
from pathlib import Path

import workloads
from harness import EXAMPLES, Bench
from report import Row


def amounts(bench: Bench, count: int) -> Path:
    return bench.csv("amounts", ["amount", *(str(i % 100) for i in range(count))])


def engine(bench: Bench) -> Iterator[Row]:
    for spec, count in (("blocks 50", 100_000), ("chain 100", 200_000), ("random 1000", 30_000)):
        ours = bench.route(bench.model(spec), amounts(bench, count)).visits_a_second()
        theirs = bench.peer("engine.mjs", bench.model(spec, "bpmn"), 100, "bpmn-js-token-simulation")
        yield Row(f"`{spec}`", ours, "visits/s", at_least=20e6,
                  peer=("bpmn-js-token-simulation", theirs["nodes_visited"] / theirs["seconds"]))


def gateways(bench: Bench) -> Iterator[Row]:
    orders = bench.csv("orders", workloads.orders(50_000))
    for what, make in workloads.BY_NAME.items():
        few, many = (bench.route(bench.project(f"{make.__name__}{blocks}", make(blocks)), orders).visits_a_second()
                     for blocks in (5, 20))
        yield Row(f"{what}, 20 blocks", many, "visits/s", at_least=5e6, note=f"{few / 1e6:.3g} million with 5 blocks")


def purchases(count: int) -> Iterator[str]:
    chance = random.Random(1)
    yield "request,department,amount,urgent"
    for i in range(count):
        department = chance.choice(["Sales", "Engineering", "Facilities", "Legal", "Catering"])
        yield f"R-{i},{department},{chance.randint(1, 2_000_000) / 100:.2f},{chance.choice(['true', 'false'])}"


def records(bench: Bench) -> Iterator[Row]:
    project = EXAMPLES / "tiered-approval.sluice"
    tenth = bench.route(project, bench.csv("purchases", purchases(100_000)), runs=1)
    run = bench.route(project, bench.csv("purchases", purchases(1_000_000)))
    yield Row("A million purchases through the tiered approval example", run.seconds, "s")
    yield Row("… memory", run.megabytes, "MB", at_most=100, note=f"{tenth.megabytes:.0f} MB for a tenth of them")
    one = bench.sluice("run", project, "--record", '{"department": "Sales", "amount": 1, "urgent": false}', runs=20)
    yield Row("One purchase, whole process", one.seconds * 1000, "ms", at_most=25)


def threads(bench: Bench) -> Iterator[Row]:
    """Always by the wall clock, so it needs two idle cores."""
    orders = bench.csv("orders", workloads.orders(100_000))
    cases = {"`blocks 50`": (bench.model("blocks 50"), amounts(bench, 300_000)),
             "The tiered approval example": (EXAMPLES / "tiered-approval.sluice",
                                             bench.csv("purchases", purchases(1_000_000))),
             **{what: (bench.project(make.__name__, make(20)), orders) for what, make in workloads.BY_NAME.items()}}
    for what, case in cases.items():
        one = bench.route(*case)
        output_of_one = bench.output.replace(bench.scratch / "one-thread.csv")
        two = bench.route(*case, "--threads", 2)
        if not filecmp.cmp(output_of_one, bench.output, shallow=False):
            sys.exit(f"{what}: two threads gave another output than one.")
        yield Row(what, one.wall_seconds / two.wall_seconds, "times as fast", at_least=1.7)


def store(bench: Bench) -> Iterator[Row]:
    count = 1_000_000
    folder = bench.scratch / "store"
    shutil.rmtree(folder, ignore_errors=True)
    folder.mkdir()
    where = ("--store", folder / "runs.sqlite")
    run = bench.route(bench.project("approval", workloads.approval()), bench.csv("purchases", purchases(count)), *where,
                      runs=1, statuses=(3,))
    yield Row("A million processes that wait for a person are stored", count / run.seconds, "processes/s",
              at_least=20_000, note=f"{(folder / 'runs.sqlite').stat().st_size / 2**20:,.0f} MB on disk")
    yield Row("… memory", run.megabytes, "MB", at_most=500)
    answers = sorted(bench.sluice("queue", "complete", row, "--with", '{"approved": true}', *where, runs=1).seconds
                     for row in range(1, count, count // 11))
    yield Row("… answering one, whole process, median", answers[len(answers) // 2] * 1000, "ms", at_most=50)
    shutil.rmtree(folder)


def simulation(bench: Bench) -> Iterator[Row]:
    run = bench.sluice("simulate", EXAMPLES / "open-account.sluice", "--count", 1_000_000, "--rate", 18)
    yield Row("A million applications through the account example", run.seconds, "s", at_most=3)
