"""Times Sluice, and its peers in the same run, and prints a table for each section. `./dev bench` calls this."""
import argparse
from pathlib import Path

import designer
import growth
import mappings
import running
from harness import Bench, Section
from report import print_row, write_page

SECTIONS: list[Section] = [
    running.engine, running.gateways, running.records, running.threads, running.store, running.simulation,
    mappings.mapping, growth.growth, designer.checking, designer.history, designer.bpmn, designer.window, designer.debugger,
    designer.layout, designer.canvas,
]


def main() -> None:
    by_name = {section.__name__: section for section in SECTIONS}
    parser = argparse.ArgumentParser(prog="./dev bench", description=__doc__)
    parser.add_argument("--build", type=Path, default=Path("build"), help="the folder of an optimised build")
    parser.add_argument("--write", action="store_true", help="put the figures into docs/performance.md")
    parser.add_argument("--cpu", action="store_true", help="time commands by processor time, as on a busy machine")
    parser.add_argument("sections", nargs="*", metavar="SECTION", help=f"any of {', '.join(by_name)}; by default all")
    arguments = parser.parse_args()
    if unknown := set(arguments.sections) - by_name.keys():
        parser.error(f"there is no section {', '.join(sorted(unknown))}; choose from {', '.join(by_name)}")
    bench = Bench(arguments.build.resolve(), arguments.cpu)
    for name in arguments.sections or by_name:
        print(name, flush=True)
        rows = [print_row(row) for row in by_name[name](bench)]
        if arguments.write:
            write_page(name, rows)


if __name__ == "__main__":
    main()
