"""The sections that time the designer's parts from within, with the programs in this folder."""
import json
import sys
from collections.abc import Iterator
from pathlib import Path

from harness import EXAMPLES, Bench, Json
from report import Row


def checking(bench: Bench) -> Iterator[Row]:
    for spec, target in (("parallel 17", 0.3), ("parallel 1000", 5), ("random 1000", 5), ("random 10000", 50),
                         ("random 10000 --deadlock", 50)):
        ours = bench.figures("check-bench", bench.model(spec))
        if not ours["complete"] or ours["findings"] != spec.endswith("--deadlock"):
            sys.exit(f"The check of {spec} came out wrong.")
        yield Row(f"Check `{spec}`", ours["check_ms"], "ms", at_most=target)
    for size in (50, 10_000):
        edits = bench.figures("verdict-bench", bench.model(f"random {size}"))
        if edits["breaking"]["errors"] == 0:
            sys.exit("The window did not show the deadlock.")
        for name, what in (("breaking", f"In the window, {size:,} nodes: from making or mending a deadlock to the verdict"),
                           ("renaming", "… from a rename to the verdict")):
            edit = edits[name]
            yield Row(what, edit["pause_ms"] + edit["processor_ms"] if bench.by_processor_time else edit["ms"], "ms",
                      at_most=100, note=f"{edit['window_ms']:.0f} ms on the window's thread")


def history(bench: Bench) -> Iterator[Row]:
    """Ten million steps, as one record that loops through `blocks 50`, and as 1,000 that do so side by side."""
    for what, count, laps in (("one record", 1, 40_000), ("1,000 records side by side", 1000, 43)):
        project = json.loads(bench.model("blocks 50").read_text())
        nodes, flows = project["workflows"][0]["nodes"], project["workflows"][0]["flows"]
        nodes[-1].update(kind="task", set=[{"field": "lap", "value": "lap + 1"}])
        nodes.append({"id": "done", "kind": "end"})
        flows += [{"from": nodes[-2]["id"], "to": flows[0]["to"], "when": f"lap < {laps}"},
                  {"from": nodes[-2]["id"], "to": "done", "default": True}]
        project["limits"] = {"steps": 100_000_000}
        project["scenarios"] = [{"steps": [{"start": [{"amount": (i + 60) % 100, "lap": 0} for i in range(count)]}]}]
        ours = bench.figures("history-bench", bench.project("laps", project))
        yield Row(f"{ours['steps']:,} steps of {what}", ours["steps_per_second"], "steps/s", at_least=5e6)
        yield Row("… the slowest of 100 jumps", ours["jump_ms"], "ms", at_most=50)
        yield Row("… the slowest step back", ours["step_back_ms"], "ms", at_most=16)
        yield Row("… memory", ours["memory_mb"], "MB", at_most=300)
        yield Row("… each test of an unmet breakpoint, `amount < 0`", ours["breakpoint_ns"], "ns")


def layout(bench: Bench) -> Iterator[Row]:
    def tidy(spec: str) -> float:
        return float(bench.figures("geometry-bench", bench.model(spec))["tidy_ms"])

    for spec, target in (("random 1000", 50), ("random 10000", 1000)):
        flows = json.loads(bench.model(spec).read_text())["workflows"][0]["flows"]
        graph = bench.scratch / "graph.dot"
        edges = "".join(f"{flow['from']} -> {flow['to']};" for flow in flows)
        graph.write_text(f"digraph {{ rankdir=LR; node [shape=box]; {edges} }}")
        theirs = bench.timed("dot", "-Tplain", graph, runs=1).seconds * 1000
        yield Row(f"Tidy `{spec}`", tidy(spec), "ms", at_most=target, peer=("Graphviz", theirs))
    theirs = bench.peer("layout.mjs", bench.model("blocks 200", "bpmn"))["seconds"] * 1000
    yield Row("Tidy `blocks 200`", tidy("blocks 200"), "ms", peer=("bpmn-auto-layout", theirs))
    yield Row("Tidy `chain 100000`", tidy("chain 100000"), "ms")


def canvas(bench: Bench) -> Iterator[Row]:
    def both(spec: str, steps: str) -> tuple[Json, Json]:
        return bench.figures("canvas-bench", bench.model(spec)), bench.peer("canvas.mjs", bench.model(spec, "bpmn"), steps)

    ours, theirs = both("random 10000", "pan_fit,pan_100,move_one")
    quicker_pan = min(theirs["pan_fit"]["ms"], theirs["pan_100"]["ms"])
    yield Row("Open 10,000 nodes, to the first paint", ours["open_ms"], "ms", at_most=500,
              peer=("bpmn-js", theirs["open"]["ms"]))
    yield Row("… a frame while panning", ours["pan_ms"], "ms", at_most=16, peer=("bpmn-js", quicker_pan))
    yield Row("… a frame while zooming", ours["zoom_ms"], "ms", at_most=16)
    yield Row("… move one", ours["move_one_ms"], "ms", at_most=8, peer=("bpmn-js", theirs["move_one"]["ms"]))
    yield Row("… edit one", ours["edit_one_ms"], "ms", at_most=8)
    yield Row("… memory", ours["memory_mb"], "MB", at_most=250)
    ours, theirs = both("random 1000", "move_all")
    yield Row("Move all of 1,000 nodes", ours["move_all_ms"], "ms", at_most=90, peer=("bpmn-js", theirs["move_all"]["ms"]))
    yield Row("… undo that", ours["undo_move_all_ms"], "ms", at_most=90, peer=("bpmn-js", theirs["undo_all"]["ms"]))


def bpmn(bench: Bench) -> Iterator[Row]:
    ours = bench.figures("bpmn-bench", bench.model("random 10000", "bpmn"))
    yield Row("Import 10,000 nodes", ours["import_ms"], "ms", at_most=300)
    yield Row("… export them after a rename", ours["export_ms"], "ms")
    exports = {example: bench.scratch / f"{example.stem}.bpmn" for example in EXAMPLES.glob("*.sluice")}
    for example, export in exports.items():
        bench.sluice("convert", example, export, runs=1)
    if warnings := {file: said for file, said in bench.peer("open.mjs", *exports.values()).items() if said}:
        sys.exit(f"bpmn-js warns of the examples' exports: {warnings}")


def window(bench: Bench) -> Iterator[Row]:
    def start(project: Path) -> Json:
        return min((bench.figures("window-bench", project) for _ in range(3)), key=lambda run: int(run["start_ms"]))

    yield Row("From `main` to an example on screen", start(EXAMPLES / "open-account.sluice")["start_ms"], "ms",
              at_most=300)
    large = start(bench.model("random 10000"))
    yield Row("To 10,000 nodes on screen", large["start_ms"], "ms", at_most=500, note=f"{large['memory_mb']} MB")
    for action, median in bench.figures("panel-bench", EXAMPLES / "tiered-approval.sluice").items():
        yield Row(f"Property panel: {action}", median, "ms", at_most=16)


def debugger(bench: Bench) -> Iterator[Row]:
    ours = bench.figures("debugger-bench", EXAMPLES / "open-account.sluice")
    yield Row("A frame with 1,000 tokens moving, 95th percentile", ours["frame_95th_ms"], "ms", at_most=16)
    yield Row("An endless loop, in the window", ours["steps_per_second"], "steps/s")
    yield Row("… the longest wait for a key", ours["longest_wait_for_a_key_ms"], "ms")
    yield Row("… the slowest jump in ten million steps", ours["jump_worst_ms"], "ms", at_most=50)
    yield Row("… a step back", ours["step_back_ms"], "ms", at_most=16)
    yield Row("… memory", ours["memory_mb"], "MB", at_most=300)
