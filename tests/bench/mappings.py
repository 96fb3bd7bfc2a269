"""The section that times a mapping."""
import filecmp
import random
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import HERE, Bench, Timing
from report import Row

MAPPING = {
    "id": "load", "kind": "mapping", "source": {"file": "sales.csv"}, "target": {"file": "mapped.csv"},
    "filter": "region != 'north' and quantity > 1",
    "columns": [*({"name": name, "value": name} for name in ("order", "day", "customer", "note")),
                {"name": "item", "value": "concat(region, '/', sku)"}, {"name": "total", "value": "quantity * price"}],
}


def sales(count: int) -> Iterator[str]:
    chance = random.Random(1)
    customers = ["Acme Trading", "Müller & Söhne", '"Brown, Lee and Partners"', "Northwind", "Initech"]
    notes = ["", "", "leave at the door", "gift", "call before delivery"]
    rests = [f"2027-{chance.randint(1, 12):02}-{chance.randint(1, 28):02},{chance.choice(customers)},"
             f"{chance.choice(['east', 'west', 'north', 'south'])},K-{chance.randint(100, 999)},{chance.randint(1, 20)},"
             f"{chance.randint(1, 99_999) / 100:.2f},{chance.choice(notes)}" for _ in range(50_000)]
    yield "order,day,customer,region,sku,quantity,price,note"
    for order in range(count):
        yield f"{order + 1},{rests[order % len(rests)]}"


def load(bench: Bench, target: Path) -> Timing:
    nodes = [{"id": "start", "kind": "start"}, MAPPING]
    project = bench.project("mapping", {"format": "sluice/1", "workflows": [
        {"id": "main", "nodes": nodes, "flows": [{"from": "start", "to": "load"}]}]})
    timings = []
    for _ in range(3):
        target.unlink(missing_ok=True)
        timings.append(bench.sluice("run", project, runs=1))
    return min(timings, key=lambda timing: timing.seconds)


def mapping(bench: Bench) -> Iterator[Row]:
    ours, theirs = bench.scratch / "mapped.csv", bench.scratch / "mapped-by-python.csv"
    bench.csv("sales", sales(200_000))
    small = load(bench, ours)
    source = bench.csv("sales", sales(2_000_000))
    large = load(bench, ours)
    python = bench.timed(sys.executable, HERE / "peers" / "mapping.py", source, theirs)
    if not filecmp.cmp(ours, theirs, shallow=False):
        sys.exit(f"{ours} and {theirs} differ.")
    megabytes = source.stat().st_size / 1e6
    yield Row(f"Two million rows, {megabytes:.0f} MB", megabytes / large.seconds, "MB/s", at_least=80,
              peer=("Python", megabytes / python.seconds))
    yield Row("… memory", large.megabytes, "MB", at_most=small.megabytes * 1.1,
              note=f"{small.megabytes:.3g} MB at a tenth of the rows")
    for file in (source, ours, theirs):
        file.unlink()
