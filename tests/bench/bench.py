"""Times Sluice, and its peers in the same run, and prints a table. `./dev bench` calls this.

Usage: bench.py BUILD [SECTION…]
"""
import json
import os
import random
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable
from dataclasses import dataclass
from pathlib import Path
from typing import Any

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent.parent / "resources" / "examples"
BUILD = Path(sys.argv[1]).resolve()
SCRATCH = BUILD / "bench"
Figures = dict[str, Any]


@dataclass
class Timing:
    seconds: float
    megabytes: float
    messages: str


def timed(*command: object, runs: int = 3) -> Timing:
    """The quickest of some runs of a whole program, by the clock on the wall."""
    timings = []
    for _ in range(runs):
        with open(SCRATCH / "messages.txt", "w+", encoding="utf-8") as messages:
            start = time.perf_counter()
            child = subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL, stderr=messages)
            _, status, usage = os.wait4(child.pid, 0)
            seconds = time.perf_counter() - start
            messages.seek(0)
            timings.append(Timing(seconds, usage.ru_maxrss / 1024, messages.read()))
        if status != 0:
            sys.exit(f"{command} failed: {timings[-1].messages}")
    return min(timings, key=lambda timing: timing.seconds)


def figures(*command: object, cwd: Path = SCRATCH) -> Figures:
    done = subprocess.run([str(part) for part in command], cwd=cwd, stdout=subprocess.PIPE, check=True, timeout=900,
                          env={**os.environ, "QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default.warning=false"})
    result: Figures = json.loads(done.stdout)
    return result


def program(name: str) -> Path:
    return BUILD / "bin" / name


def peer(script: str, *arguments: object) -> Figures:
    folder = SCRATCH / "peers"
    if not (folder / "node_modules").exists():
        shutil.copytree(HERE / "peers", folder, dirs_exist_ok=True)
        subprocess.run(["npm", "install", "--silent"], cwd=folder, check=True)
    return figures("node", script, *arguments, cwd=folder)


def model(spec: str, extension: str = "sluice") -> Path:
    path = SCRATCH / f"{spec.replace(' ', '-')}.{extension}"
    flags = ["--sluice"] if extension == "sluice" else []
    path.write_bytes(subprocess.check_output([sys.executable, HERE / "make_bpmn.py", *spec.split(), *flags]))
    return path


def row(what: str, ours: float, unit: str, theirs: float | None = None, peer_name: str = "") -> None:
    def spelt(number: float) -> str:
        return f"{number:,.0f} {unit}" if number >= 100 else f"{number:.3g} {unit}"

    line = f"  {what:<52}{spelt(ours):>24}"
    if theirs is not None:
        ratio = ours / theirs if unit.endswith("/s") else theirs / ours
        line += f"{spelt(theirs):>20}  {peer_name}: {ratio:,.1f} times as fast"
    print(line, flush=True)


def engine() -> None:
    for spec, records in (("blocks 50", 100_000), ("chain 100", 200_000), ("random 1000", 30_000)):
        amounts = SCRATCH / "amounts.csv"
        amounts.write_text("amount\n" + "".join(f"{i % 100}\n" for i in range(records)))
        run = timed(program("sluice"), "run", model(spec), "--input", amounts, "--output", SCRATCH / "out.csv")
        visits = int(re.findall(r"Node visits: (\d+)", run.messages)[0])
        theirs = peer("engine.mjs", model(spec, "bpmn"), 100, "bpmn-js-token-simulation")
        row(f"{spec}, CSV to CSV", visits / run.seconds, "visits/s", theirs["nodes_visited"] / theirs["seconds"],
            "token-simulation")


def records() -> None:
    purchases, chance = SCRATCH / "purchases.csv", random.Random(1)
    with open(purchases, "w", encoding="utf-8") as out:
        out.write("request,department,amount,urgent\n")
        for i in range(1_000_000):
            department = chance.choice(["Sales", "Engineering", "Facilities", "Legal", "Catering"])
            out.write(f"R-{i},{department},{chance.randint(1, 2_000_000) / 100:.2f},{chance.choice(['true', 'false'])}\n")
    project = EXAMPLES / "tiered-approval.sluice"
    run = timed(program("sluice"), "run", project, "--input", purchases, "--output", SCRATCH / "out.csv")
    row("A million purchases through tiered approval", run.seconds, "s")
    row("  memory, at most", run.megabytes, "MB")
    record = '{"department": "Sales", "amount": 1, "urgent": false}'
    row("One purchase, whole process", timed(program("sluice"), "run", project, "--record", record, runs=20).seconds * 1000, "ms")


def checking() -> None:
    for spec in ("parallel 17", "parallel 1000", "random 1000", "random 10000", "random 10000 --deadlock"):
        ours = figures(program("check-bench"), model(spec))
        if not ours["complete"] or ours["findings"] != spec.endswith("--deadlock"):
            sys.exit(f"The check of {spec} came out wrong.")
        row(f"Check {spec}", ours["check_ms"], "ms")


def history() -> None:
    """Ten million steps, as one record that loops through `blocks 50`, and as 1,000 that do so side by side."""
    for count, laps in ((1, 40_000), (1000, 43)):
        project = json.loads(model("blocks 50").read_text())
        nodes, flows = project["workflows"][0]["nodes"], project["workflows"][0]["flows"]
        nodes[-1].update(kind="task", set=[{"field": "lap", "value": "lap + 1"}])
        nodes.append({"id": "done", "kind": "end"})
        flows += [{"from": nodes[-2]["id"], "to": flows[0]["to"], "when": f"lap < {laps}"},
                  {"from": nodes[-2]["id"], "to": "done", "default": True}]
        project["limits"] = {"steps": 100_000_000}
        project["scenarios"] = [{"steps": [{"start": [{"amount": (i + 60) % 100, "lap": 0} for i in range(count)]}]}]
        (SCRATCH / "laps.sluice").write_text(json.dumps(project))
        ours = figures(program("history-bench"), SCRATCH / "laps.sluice")
        row(f"{ours['steps']:,} steps of {count:,} records, with history", ours["steps_per_second"], "steps/s")
        row("  slowest of 100 jumps", ours["jump_ms"], "ms")
        row("  slowest step back", ours["step_back_ms"], "ms")
        row("  memory", ours["memory_mb"], "MB")
        row("  an unmet `amount < 0` breakpoint, each test", ours["breakpoint_ns"], "ns")


def simulation() -> None:
    run = timed(program("sluice"), "simulate", EXAMPLES / "open-account.sluice", "--count", 1_000_000, "--rate", 18)
    row("A million applications for an account", run.seconds, "s")


def layout() -> None:
    for size in (1000, 10_000):
        path = model(f"random {size}")
        flows = json.loads(path.read_text())["workflows"][0]["flows"]
        graph = SCRATCH / "graph.dot"
        graph.write_text("digraph { rankdir=LR; node [shape=box];" + "".join(f"{f['from']} -> {f['to']};" for f in flows) + "}")
        theirs = timed("dot", "-Tplain", graph, runs=1).seconds * 1000
        row(f"Tidy random {size}", figures(program("geometry-bench"), path)["tidy_ms"], "ms", theirs, "Graphviz")


def canvas() -> None:
    def both(size: int, steps: str) -> tuple[Figures, Figures]:
        ours = figures(program("canvas-bench"), model(f"random {size}"))
        return ours, peer("canvas.mjs", model(f"random {size}", "bpmn"), steps)

    ours, theirs = both(10_000, "pan_fit,pan_100,move_one")
    quicker_pan = min(theirs["pan_fit"]["ms"], theirs["pan_100"]["ms"])
    row("Open 10,000 nodes, to first paint", ours["open_ms"], "ms", theirs["open"]["ms"], "bpmn-js")
    row("Pan frame, at the slowest zoom", ours["pan_ms"], "ms", quicker_pan, "bpmn-js at its quickest")
    row("Zoom frame, at the slowest zoom", ours["zoom_ms"], "ms")
    row("Move one node of 10,000", ours["move_one_ms"], "ms", theirs["move_one"]["ms"], "bpmn-js")
    row("Edit one node of 10,000", ours["edit_one_ms"], "ms")
    row("Memory, 10,000 nodes", ours["memory_mb"], "MB")
    ours, theirs = both(1000, "move_all")
    row("Move all of 1,000", ours["move_all_ms"], "ms", theirs["move_all"]["ms"], "bpmn-js")
    row("Undo that", ours["undo_move_all_ms"], "ms", theirs["undo_all"]["ms"], "bpmn-js")


def bpmn() -> None:
    ours = figures(program("bpmn-bench"), model("random 10000", "bpmn"))
    row("Import 10,000 nodes", ours["import_ms"], "ms")
    row("Export them, after a rename", ours["export_ms"], "ms")


def window() -> None:
    def start(project: Path) -> Figures:
        return min((figures(program("window-bench"), project) for _ in range(3)), key=lambda run: int(run["startMs"]))

    row("Start to an example on screen", start(EXAMPLES / "open-account.sluice")["startMs"], "ms")
    large = start(model("random 10000"))
    row("Start to 10,000 nodes on screen", large["startMs"], "ms")
    row("  memory", large["peakMegabytes"], "MB")
    for action, times in figures(program("panel-bench"), EXAMPLES / "tiered-approval.sluice").items():
        row(f"Property panel, {action}, median", times["median"], "ms")


def debugger() -> None:
    ours = figures(program("debugger-bench"), EXAMPLES / "open-account.sluice")
    row("A frame with 1,000 tokens moving, 95th percentile", ours["frame_95th_ms"], "ms")
    row("An endless loop, in the window", ours["steps_per_second"], "steps/s")
    row("  longest wait for a key", ours["longest_wait_for_a_key_ms"], "ms")
    row("  slowest jump in 10 million steps", ours["jump_worst_ms"], "ms")
    row("  step back", ours["step_back_ms"], "ms")
    row("  memory", ours["memory_mb"], "MB")


SECTIONS: list[Callable[[], None]] = [engine, records, checking, history, simulation, bpmn, window, debugger, layout, canvas]


def main() -> None:
    by_name = {section.__name__: section for section in SECTIONS}
    unknown = set(sys.argv[2:]) - by_name.keys()
    if unknown:
        sys.exit(f"There is no section {', '.join(unknown)}. Choose from: {', '.join(by_name)}.")
    SCRATCH.mkdir(exist_ok=True)
    for name in sys.argv[2:] or by_name:
        print(name, flush=True)
        by_name[name]()


if __name__ == "__main__":
    main()
