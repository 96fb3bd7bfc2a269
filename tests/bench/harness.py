"""Runs and times programs for the sections."""
import json
import os
import re
import shutil
import subprocess
import sys
import time
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from report import Row

HERE = Path(__file__).resolve().parent
EXAMPLES = HERE.parent.parent / "resources" / "examples"
Json = dict[str, Any]


@dataclass
class Timing:
    seconds: float
    wall_seconds: float
    megabytes: float
    messages: str

    def visits_a_second(self) -> float:
        return int(re.findall(r"Node visits: (\d+)", self.messages)[0]) / self.seconds


class Bench:
    def __init__(self, build: Path, by_processor_time: bool) -> None:
        self.programs = build / "bin"
        self.scratch = build / "bench"
        self.output = self.scratch / "out.csv"
        self.by_processor_time = by_processor_time
        # Runs keep what waits in a store in the data folder, which must not be the user's.
        data = self.scratch / "data"
        shutil.rmtree(data, ignore_errors=True)
        data.mkdir(parents=True)
        os.environ["XDG_DATA_HOME"] = str(data)

    def timed(self, *command: object, runs: int = 3, statuses: tuple[int, ...] = (0,)) -> Timing:
        """The quickest of some runs of a whole program, which must exit with one of the statuses."""
        timings = []
        for _ in range(runs):
            with open(self.scratch / "messages.txt", "w+", encoding="utf-8") as messages:
                start = time.perf_counter()
                child = subprocess.Popen([str(part) for part in command], stdout=subprocess.DEVNULL, stderr=messages)
                _, status, usage = os.wait4(child.pid, 0)
                wall = time.perf_counter() - start
                seconds = usage.ru_utime + usage.ru_stime if self.by_processor_time else wall
                messages.seek(0)
                timings.append(Timing(seconds, wall, usage.ru_maxrss / 1024, messages.read()))
            if (code := os.waitstatus_to_exitcode(status)) not in statuses:
                sys.exit(f"{' '.join(map(str, command))} exited with {code}: {timings[-1].messages}")
        return min(timings, key=lambda timing: timing.seconds)

    def sluice(self, *arguments: object, runs: int = 3, statuses: tuple[int, ...] = (0,)) -> Timing:
        return self.timed(self.programs / "sluice", *arguments, runs=runs, statuses=statuses)

    def route(self, project: Path, records: Path, *options: object, runs: int = 3,
              statuses: tuple[int, ...] = (0,)) -> Timing:
        """From CSV to CSV."""
        return self.sluice("run", project, "--input", records, "--output", self.output, *options, runs=runs,
                           statuses=statuses)

    def figures(self, program: str, project: Path) -> Json:
        """What one of the programs in this folder measures from within."""
        return printed_json([self.programs / program, project], self.scratch)

    def peer(self, script: str, *arguments: object) -> Json:
        folder = self.scratch / "peers"
        shutil.copytree(HERE / "peers", folder, dirs_exist_ok=True)
        if not (folder / "node_modules").exists():
            subprocess.run(["npm", "install", "--silent"], cwd=folder, check=True)
        return printed_json(["node", script, *arguments], folder)

    def model(self, spec: str, extension: str = "sluice") -> Path:
        path = self.scratch / f"{spec.replace(' ', '-')}.{extension}"
        flags = ["--sluice"] if extension == "sluice" else []
        path.write_bytes(subprocess.check_output([sys.executable, HERE / "make_bpmn.py", *spec.split(), *flags]))
        return path

    def project(self, name: str, content: Json) -> Path:
        path = self.scratch / f"{name}.sluice"
        path.write_text(json.dumps(content), encoding="utf-8")
        return path

    def csv(self, name: str, lines: Iterable[str]) -> Path:
        path = self.scratch / f"{name}.csv"
        with open(path, "w", encoding="utf-8") as out:
            out.writelines(f"{line}\n" for line in lines)
        return path


Section = Callable[[Bench], Iterator[Row]]


def printed_json(command: list[object], folder: Path) -> Json:
    environment = {**os.environ, "QT_QPA_PLATFORM": "offscreen", "QT_LOGGING_RULES": "default.warning=false"}
    result: Json = json.loads(subprocess.check_output([str(part) for part in command], cwd=folder, env=environment,
                                                      timeout=900))
    return result
