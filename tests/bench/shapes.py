"""Projects that grow in one direction. Each takes its size, and routes a record whose `amount` is 1."""
from drawing import Workflow, field_equals, key_equals, on_input, profile, project, writes
from harness import Json


def items(size: int) -> Json:
    """Side by side, in sequence with a test of what has been collected, and as the branches of a Split."""
    main = Workflow()
    merge = {"total": "sum", "all": "collect"}
    rows = writes(total="item", all="item")
    main.then("task", set=rows, each={"times": size, "as": "item", "merge": merge})
    main.then("task", set=rows, each={"times": size, "as": "item", "merge": merge, "sequential": True,
                                      "until": f"countElements(all) > {size} || total < 0"})
    main.then("split", pair="items", each={"in": "all", "as": "item"})
    main.then("task", set=rows)
    main.then("join", pair="items", merge=merge)
    return project(main)


def fork(kind: str, conditions: list[Json]) -> Json:
    main = Workflow()
    main.then(kind)
    main.branches(main.add(kind), ((condition, main.add("task"), {}) for condition in conditions))
    return project(main)


def parallel_branches(size: int) -> Json:
    return fork("parallel", [{}] * size)


def inclusive_branches(size: int) -> Json:
    return fork("inclusive", [{"when": f"amount < {i + 2}"} for i in range(size)])


def split_branches(size: int) -> Json:
    """Each writes a field of its own, against the order in which they are declared, and adds to a sum."""
    main = Workflow()
    main.then("split", pair="wide")
    main.branches(main.add("join", pair="wide", merge={"total": "sum"}),
                  (({}, main.add("task", set=writes(total="amount", **{f"field{i}": "amount"})), {})
                   for i in range(size)))
    return project(main, fields={f"field{i}": "number" for i in reversed(range(size))})


def emit(main: Workflow, count: int, key: str, target: str, port: Json) -> None:
    """A loop that sends so many tokens with a key to the target."""
    main.then("task", set=writes(sent="0"))
    loop = main.then("task", set=[*writes(sent="sent + 1"), {"key": "colour", "value": f"'{key}'"}])
    main.connect(loop, target, port)
    main.connect(main.then("exclusive"), loop, {"when": f"sent < {count}"})
    main.last = main.connect(main.last, main.add("task"), {"default": True})


def parked_at_parallel(size: int) -> Json:
    main = Workflow()
    join = main.add("parallel")
    for _ in range(2):
        emit(main, size, "red", join, {})
    main.connect(join, main.add("end"))
    return project(main)


def parked_at_generic(size: int) -> Json:
    """The first rule fails on a field, and the second wants the younger half of the parked tokens."""
    main = Workflow()
    merge = main.add("generic", profile="merge")
    for count, key, port in ((size // 2, "red", 1), (size // 2, "blue", 1), (size, "red", 2)):
        emit(main, count, key, merge, {"in": port})
    main.connect(merge, main.add("end"))
    rules = [[test, on_input(2)] for test in (field_equals(1, 0, "2"), key_equals(1, "colour", "blue"), on_input(1))]
    return project(main, fields={"amount": "number"}, profiles=[profile("merge", *rules)])


def lookups(size: int) -> Json:
    """Looks up every tenth row of customers.csv."""
    main = Workflow()
    main.then("split", pair="rows", each={"times": size // 10, "as": "row"})
    gateway = main.then("expression", lookups=[{"name": "customer", "match": [{"column": "id", "value": "in.row * 10"}]}],
                        outputs=[{"name": "known", "expression": "customer.limit > 0"}])
    main.connect(main.add("table", file="customers.csv"), gateway, {"in": "customer"})
    main.last = main.connect(gateway, main.add("join", pair="rows"), {"out": "known"})
    return project(main)


def fields(size: int) -> Json:
    """All are written backwards, then in a callee, then in the branches of a Split."""
    main, callee = Workflow(), Workflow("callee")
    rows = writes(**{f"field{i}": "amount" for i in reversed(range(size))})
    main.then("task", set=rows)
    main.then("connector", workflow="callee")
    callee.then("task", set=rows)
    main.then("split", pair="halves")
    main.branches(main.add("join", pair="halves"), (({}, main.add("task", set=rows[i::2]), {}) for i in range(2)))
    return project(main, callee, fields={f"field{i}": "number" for i in range(size)})


def workflows(size: int) -> Json:
    """The first calls half of them in turn, and the other half call one another."""
    main, *callees = [Workflow(f"w{i}_") for i in range(size)]
    for i, callee in enumerate(callees):
        callee.then("task", set=writes(amount="amount + 1"))
        (main if i <= size // 2 else callees[i - 1]).then("connector", workflow=callee.name)
    return project(main, *callees)


def chain(size: int) -> Json:
    main = Workflow()
    for _ in range(size):
        main.then("task", set=writes(amount="amount + 1"))
    return project(main)


def tangled_joins(size: int) -> Json:
    """Inclusive blocks in one loop, each with a way out from one of its branches to the loop's end."""
    main = Workflow()
    again, leave = main.then("exclusive"), main.add("exclusive")
    for _ in range(size):
        main.then("inclusive")
        escape = main.add("exclusive")
        main.connect(escape, leave, {"when": "amount < 0"})
        always = {"when": "amount > 0"}
        main.branches(main.add("inclusive"), ((always, escape, {"default": True}), (always, main.add("task"), {})))
    main.connect(main.connect(main.last, leave), again, {"when": "amount < 0"})
    main.last = main.connect(leave, main.add("task"), {"default": True})
    return project(main)


def nested_scopes(size: int) -> Json:
    """Each writes a field. The outermost runs beside a task."""
    main = Workflow()
    main.then("parallel")
    scope = main.add("scope")
    main.branches(main.add("parallel"), (({}, node, {}) for node in (scope, main.add("task"))))
    for _ in range(size):
        start, inner, end = (main.add(kind, parent=scope) for kind in ("start", "scope", "end"))
        task = main.add("task", parent=scope, set=writes(amount="amount + 1"))
        main.connect(main.connect(main.connect(start, task), inner), end)
        scope = inner
    return project(main)


def tagging_gateways(size: int) -> Json:
    """Blocks in a row, in which one gateway tags two tokens and the next merges them."""
    main = Workflow()
    for _ in range(size):
        main.then("generic", profile="fork")
        main.branches(main.add("generic", profile="merge"),
                      (({"out": 11 + i}, main.add("task"), {"in": 1 + i}) for i in range(2)))
    return project(main, profiles=[profile("fork", [on_input(1)], tags=True),
                                   profile("merge", [on_input(1), on_input(2)])])


def late_items(size: int) -> Json:
    """Every other item takes a step longer, and `until` reads what has been collected."""
    main = Workflow()
    scope = main.then("scope", each={"times": size, "as": "item", "merge": {"all": "collect"},
                                     "until": f"countElements(all) > {size}"})
    start, choice, detour, end = (main.add(kind, parent=scope) for kind in ("start", "exclusive", "task", "end"))
    task = main.add("task", parent=scope, set=writes(all="item"))
    main.connect(main.connect(main.connect(start, choice), detour, {"when": "item % 2 == 1"}), task)
    main.connect(main.connect(choice, task, {"default": True}), end)
    return project(main)
