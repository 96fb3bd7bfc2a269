"""Runs clang-tidy on all our C++, in the batches that the build compiles.

Usage: tidy.py BUILD [FOLDER…]

A batch that was clean is not looked at again until one of its files, its flags or the linter changes.
"""
import functools
import hashlib
import json
import os
import re
import shlex
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from pathlib import Path

ROOT = Path(__file__).resolve().parent.parent
CONFIGURATION = ROOT / ".clang-tidy"
CLEAN = Path(os.environ.get("XDG_CACHE_HOME") or Path.home() / ".cache") / "sluice" / "tidy"


def portable_flags(command: str) -> list[str]:
    """What clang needs of GCC's command line: not its warnings or its precompiled header."""
    return shlex.split(" ".join(re.findall(r'(?<= )(?:-isystem |-I|-D|-std=|-fPIC)(?:"[^"]*"|\S*)', command)))


@functools.cache
def digest_of_file(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


def fingerprint(build: Path, entry: dict[str, str], linter: str) -> str:
    """The same in any checkout. Ninja knows what the batch included when it was last built."""
    target = entry["command"].split(" -o ")[1].split()[0]
    listing = subprocess.check_output(["ninja", "-C", build, "-t", "deps", target], text=True)
    files = [build / line.strip() for line in listing.splitlines() if line.startswith(" ")]
    if not files:
        sys.exit(f"{target} has not been built")
    sources = sorted(digest_of_file(file) for file in files if not file.name.startswith("cmake_pch"))
    flags = " ".join(portable_flags(entry["command"])).replace(str(build), "").replace(str(ROOT), "")
    return hashlib.sha256(repr([linter, flags, sources]).encode()).hexdigest()


def tidy(build: Path, linter: str, entry: dict[str, str]) -> bool:
    mark = CLEAN / fingerprint(build, entry, linter)
    if mark.exists():
        return True
    arguments = ["--quiet", f"--config-file={CONFIGURATION}", entry["file"], "--", *portable_flags(entry["command"])]
    done = subprocess.run(["clang-tidy-19", *arguments], capture_output=True, text=True, check=False)
    if done.returncode != 0:
        print(done.stdout or done.stderr, flush=True)
        return False
    mark.touch()
    return True


def main() -> int:
    build = Path(sys.argv[1]).resolve()
    wanted = tuple("-".join(Path(folder).parts) for folder in sys.argv[2:]) or ("",)
    entries = [entry for entry in json.loads((build / "compile_commands.json").read_text())
               if Path(entry["file"]).parent.name == "batches" and Path(entry["file"]).stem.startswith(wanted)]
    linter = subprocess.check_output(["clang-tidy-19", "--version"], text=True) + CONFIGURATION.read_text()
    CLEAN.mkdir(parents=True, exist_ok=True)
    with ThreadPoolExecutor(os.cpu_count()) as pool:
        results = list(pool.map(functools.partial(tidy, build, linter), entries))
    print(f"clang-tidy: {sum(results)} of {len(results)} folders are clean")
    return 0 if results and all(results) else 1


if __name__ == "__main__":
    sys.exit(main())
