"""A measured figure, and how it is shown: on the terminal, and in docs/performance.md."""
import re
import sys
from dataclasses import dataclass
from pathlib import Path

PAGE = Path(__file__).resolve().parents[2] / "docs" / "performance.md"


@dataclass
class Row:
    what: str
    figure: float
    unit: str
    at_most: float | None = None
    at_least: float | None = None
    peer: tuple[str, float] | None = None
    note: str = ""

    def spelt(self, number: float) -> str:
        if number >= 1e6:
            return f"{number / 1e6:.3g} million {self.unit}"
        return f"{number:,.0f} {self.unit}" if number >= 100 else f"{number:.3g} {self.unit}"

    def target(self) -> str:
        if self.at_most is not None:
            return f"at most {self.spelt(self.at_most)}" + (": missed" if self.figure > self.at_most else "")
        if self.at_least is not None:
            return f"at least {self.spelt(self.at_least)}" + (": missed" if self.figure < self.at_least else "")
        return ""

    def comparison(self) -> str:
        if self.peer is None:
            return ""
        name, theirs = self.peer
        ratio = self.figure / theirs if self.unit.endswith("/s") else theirs / self.figure
        return f"{name}: {self.spelt(theirs)} (ratio {ratio:,.{0 if ratio >= 10 else 1}f})"

    def cells(self) -> dict[str, str]:
        return {"What": self.what, "Sluice": self.spelt(self.figure), "Target": self.target(),
                "Peer": self.comparison(), "Details": self.note}


def print_row(row: Row) -> Row:
    what, figure, *rest = row.cells().values()
    print(f"  {what:<64}{figure:>24}   {'; '.join(filter(None, rest))}".rstrip(), flush=True)
    return row


def write_page(section: str, rows: list[Row]) -> None:
    """Replaces the table that follows the section's marker."""
    cells = [row.cells() for row in rows]
    columns = [column for column in cells[0] if any(line[column] for line in cells)]
    lines = [columns, ["--:" if column == "Sluice" else "---" for column in columns],
             *([line[column] for column in columns] for line in cells)]
    table = "".join(f"| {' | '.join(line)} |\n" for line in lines)
    marker = f"<!-- ./dev bench --write {section} -->\n"
    page, count = re.subn(re.escape(marker) + r"(\n?\|.*\n)*", lambda _: f"{marker}\n{table}",
                          PAGE.read_text(encoding="utf-8"))
    if count != 1:
        sys.exit(f"{PAGE} needs this line once: {marker}")
    PAGE.write_text(page, encoding="utf-8")
