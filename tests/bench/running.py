"""The sections that time `sluice run` and `sluice simulate` as whole processes."""
import random
from collections.abc import Iterator

import workloads
from harness import EXAMPLES, Bench
from report import Row


def engine(bench: Bench) -> Iterator[Row]:
    for spec, count in (("blocks 50", 100_000), ("chain 100", 200_000), ("random 1000", 30_000)):
        amounts = bench.csv("amounts", ["amount", *(str(i % 100) for i in range(count))])
        ours = bench.route(bench.model(spec), amounts).visits_a_second()
        theirs = bench.peer("engine.mjs", bench.model(spec, "bpmn"), 100, "bpmn-js-token-simulation")
        yield Row(f"`{spec}`", ours, "visits/s", at_least=20e6,
                  peer=("bpmn-js-token-simulation", theirs["nodes_visited"] / theirs["seconds"]))


def gateways(bench: Bench) -> Iterator[Row]:
    orders = bench.csv("orders", workloads.orders(50_000))
    for what, make in (("Generic gateways with tags", workloads.generic_gateways),
                       ("Expression gateways with lookups", workloads.expression_gateways),
                       ("Nested Split and Join", workloads.nested_splits), ("Connectors", workloads.connectors)):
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
    run = bench.route(project, bench.csv("purchases", purchases(1_000_000)))
    yield Row("A million purchases through the tiered approval example", run.seconds, "s")
    yield Row("… memory", run.megabytes, "MB", at_most=100)
    one = bench.sluice("run", project, "--record", '{"department": "Sales", "amount": 1, "urgent": false}', runs=20)
    yield Row("One purchase, whole process", one.seconds * 1000, "ms", at_most=25)


def simulation(bench: Bench) -> Iterator[Row]:
    run = bench.sluice("simulate", EXAMPLES / "open-account.sluice", "--count", 1_000_000, "--rate", 18)
    yield Row("A million applications through the account example", run.seconds, "s", at_most=3)
