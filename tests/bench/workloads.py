"""Workflows for many records: for each vendor's kind of node, so many blocks of it, on orders of 30 fields."""
import random
from collections.abc import Iterator

from drawing import Workflow, field_equals, key_equals, on_input, profile, project, writes
from harness import Json

FIELDS = {"status": "text", "customer": "number", "amount": "number", "urgent": "boolean", "placed": "date",
          **{f"text{i}": "text" for i in range(13)}, **{f"number{i}": "number" for i in range(12)}}
CUSTOMERS = 1000


def orders(count: int) -> Iterator[str]:
    chance = random.Random(1)
    words = ["north", "south", "Example Trading Company", "blue", "A-1041", "standard"]
    yield ",".join(FIELDS)
    for _ in range(count):
        yield ",".join([chance.choice(["open", "held", "closed"]), str(chance.randrange(CUSTOMERS)),
                        f"{chance.randrange(200_000) / 100:.2f}", chance.choice(["true", "false"]),
                        f"2030-{chance.randint(1, 12):02}-{chance.randint(1, 28):02}", *chance.choices(words, k=13),
                        *(str(chance.randrange(10_000)) for _ in range(12))])


def generic_gateways(blocks: int) -> Json:
    """A gateway tests a field and tags three tokens; another tests a key, and merges them."""
    main = Workflow()
    for block in range(blocks):
        main.then("generic", profile="fork")
        tasks = [main.add("task", set=rows) for rows in (
            [{"key": "checked", "value": "'yes'"}], writes(**{f"number{block % 12}": "amount + 1"}), [])]
        main.branches(main.add("generic", profile="merge"),
                      (({"out": 11 + i}, task, {"in": 1 + i}) for i, task in enumerate(tasks)))
    return project(main, fields=FIELDS, profiles=[
        profile("fork", [field_equals(1, 0, "held")], [field_equals(1, 0, "open")], [on_input(1)], tags=True),
        profile("merge", [key_equals(1, "checked", "yes"), on_input(2), on_input(3)])])


def expression_gateways(blocks: int) -> Json:
    main = Workflow()
    table = main.add("table", rows=[{"id": i, "limit": i * 2, "tier": ["gold", "silver", "none"][i % 3]}
                                    for i in range(CUSTOMERS)])
    outputs = {"over": "in.amount > account.limit && in.status != 'closed'", "gold": "account.tier == 'gold'", "rest": ""}
    for _ in range(blocks):
        gateway = main.then("expression", exclusive=True,
                            lookups=[{"name": "account", "match": [{"column": "id", "value": "in.customer"}]}],
                            outputs=[{"name": name, "expression": test} for name, test in outputs.items()])
        main.connect(table, gateway, {"in": "account"})
        main.branches(main.add("task"),
                      (({"out": name}, main.add("task", set=writes(text0=f"'{name}'")), {}) for name in outputs))
    return project(main, fields=FIELDS)


def nested_splits(blocks: int) -> Json:
    """Two branches, each of which splits in two again. All four write a field."""
    main = Workflow()
    for block in range(blocks):
        outer = main.then("split", pair=f"outer{block}")
        join = main.add("join", pair=f"outer{block}")
        for side in range(2):
            main.last = outer
            main.then("split", pair=f"inner{block}.{side}")
            tasks = [main.add("task", set=writes(**{f"number{(block * 4 + side * 2 + i) % 12}": "amount * 2"}))
                     for i in range(2)]
            main.branches(main.add("join", pair=f"inner{block}.{side}"), (({}, task, {}) for task in tasks))
            main.connect(main.last, join)
        main.last = join
    return project(main, fields=FIELDS)


def connectors(blocks: int) -> Json:
    """Each call maps a variable, and its callee writes a field and calls a third workflow, which writes another."""
    main, outer, inner = Workflow(), Workflow("outer"), Workflow("inner")
    for block in range(blocks):
        main.then("connector", workflow="outer", map=[{"variable": "rate", "value": f"{block} + number2"}])
    outer.then("task", set=writes(number0="amount * $rate"))
    outer.then("connector", workflow="inner")
    inner.then("task", set=writes(text0="if(urgent, 'now', status)"))
    return project(main, outer, inner, fields=FIELDS)


BY_NAME = {"Generic gateways with tags": generic_gateways, "Expression gateways with lookups": expression_gateways,
           "Nested Split and Join": nested_splits, "Connectors": connectors}


def approval() -> Json:
    """Every record waits for a person, with a timer running."""
    main = Workflow()
    main.then("task", set=writes(due="amount * 1.21"))
    task = main.then("manual", form=["approved"])
    main.connect(main.add("boundary", on=task, event="timer", after="P7D"), main.add("end"))
    return project(main)
