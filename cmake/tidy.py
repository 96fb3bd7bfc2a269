"""Runs clang-tidy on all our C++, a folder's files at a time, since parsing Qt's headers is most of the cost.

Usage: tidy.py BUILD [FOLDER…]
"""
import json
import os
import re
import shlex
import subprocess
import sys
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
Batch = tuple[Path, tuple[str, ...]]


def portable_flags(command: str) -> tuple[str, ...]:
    """What clang needs of GCC's command line: not its warnings or its precompiled header."""
    return tuple(shlex.split(" ".join(re.findall(r'(?<= )(?:-isystem |-I|-D|-std=|-fPIC)(?:"[^"]*"|\S*)', command))))


def batches(build: Path, folders: list[Path]) -> dict[Batch, list[Path]]:
    grouped: dict[Batch, list[Path]] = defaultdict(list)
    for entry in json.loads((build / "compile_commands.json").read_text()):
        source = Path(entry["file"]).resolve()
        if not source.is_relative_to(build) and any(source.is_relative_to(folder) for folder in folders):
            grouped[source.parent, portable_flags(entry["command"])].append(source)
    return grouped


def tidy(unity: Path, flags: tuple[str, ...], sources: list[Path]) -> bool:
    unity.write_text("".join(f'#include "{source}"\n' for source in sorted(sources)))
    command = ["clang-tidy-19", "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(unity), "--", *flags]
    done = subprocess.run(command, capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    scratch = build / "tidy"
    scratch.mkdir(exist_ok=True)
    work = batches(build, [Path(folder).resolve() for folder in sys.argv[2:]] or [ROOT])
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        jobs = [pool.submit(tidy, scratch / f"{folder.name}-{number}.cpp", flags, sources)
                for number, ((folder, flags), sources) in enumerate(work.items())]
    clean = sum(job.result() for job in jobs)
    print(f"clang-tidy: {clean} of {len(jobs)} folders are clean")
    return 0 if jobs and clean == len(jobs) else 1


if __name__ == "__main__":
    sys.exit(main())
