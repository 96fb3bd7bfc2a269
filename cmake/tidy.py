"""Runs clang-tidy on all our C++, in the batches that the build compiles.

Usage: tidy.py BUILD [FOLDER…]
"""
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent


def portable_flags(command: str) -> list[str]:
    """What clang needs of GCC's command line: not its warnings or its precompiled header."""
    return shlex.split(" ".join(re.findall(r'(?<= )(?:-isystem |-I|-D|-std=|-fPIC)(?:"[^"]*"|\S*)', command)))


def tidy(batch: str, command: str) -> bool:
    arguments = ["--quiet", f"--config-file={ROOT / '.clang-tidy'}", batch, "--", *portable_flags(command)]
    done = subprocess.run(["clang-tidy-19", *arguments], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
    return done.returncode == 0


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = tuple("-".join(Path(folder).parts) for folder in sys.argv[2:]) or ("",)
    commands = {entry["file"]: entry["command"] for entry in json.loads((build / "compile_commands.json").read_text())
                if Path(entry["file"]).parent.name == "batches" and Path(entry["file"]).stem.startswith(wanted)}
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(tidy, commands.keys(), commands.values()))
    print(f"clang-tidy: {sum(results)} of {len(results)} folders are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
