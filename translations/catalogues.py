"""Keeps the .ts files beside this script in step with the sources, and checks that they are complete."""

import argparse
import re
import subprocess
import sys
import tempfile
import xml.etree.ElementTree as ET
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

FOLDER = Path(__file__).resolve().parent
SOURCES = [FOLDER.parent / layer for layer in ("model", "engine", "views", "app")]
PLURAL_FORMS = 2  # English, German and French alike.


class Sentence(NamedTuple):
    source: str
    meaning: str
    is_plural: bool


Messages = dict[Sentence, ET.Element]


def linguist(tool: str, *arguments: str | Path) -> None:
    tools = subprocess.check_output(["qmake6", "-query", "QT_HOST_BINS"], text=True).strip()
    # lupdate warns of classes that it cannot place, which does not matter in a catalogue with one context.
    result = subprocess.run([Path(tools, tool), *arguments], capture_output=True, text=True, check=False)
    if result.returncode != 0:
        sys.exit(result.stderr)


def read(path: Path) -> Messages:
    return {
        Sentence(message.findtext("source", ""), message.findtext("comment", ""), "numerus" in message.attrib): message
        for message in ET.parse(path).iter("message")
    }


def extract() -> Messages:
    with tempfile.TemporaryDirectory() as scratch:
        found = Path(scratch, "found.ts")
        linguist("lupdate", "-locations", "none", "-target-language", "en", *SOURCES, "-ts", found)
        return read(found)


def language_of(path: Path) -> str:
    return path.stem.removeprefix("sluice_")


def wanted_in(path: Path, found: Messages) -> Messages:
    """English needs only its plural forms."""
    return {key: found[key] for key in sorted(found) if key.is_plural or language_of(path) != "en"}


def write(path: Path, messages: Messages) -> None:
    root = ET.Element("TS", version="2.1", language=language_of(path), sourcelanguage="en")
    if language_of(path) != "en":
        ET.SubElement(root, "extra-origin").text = "Model-translated; no native speaker has reviewed it."
    context = ET.SubElement(root, "context")
    ET.SubElement(context, "name").text = "Sluice"
    context.extend(messages.values())
    ET.ElementTree(root).write(path, encoding="utf-8")
    linguist("lconvert", "-locations", "none", "-i", path, "-o", path)  # Lays it out as Qt Linguist does.


def placeholders(text: str) -> set[str]:
    return set(re.findall(r"%L?[0-9n]", text))


def has_mnemonic(text: str) -> bool:
    return "&" in text.replace("&&", "")


def faults_of(sentence: Sentence, message: ET.Element | None) -> Iterator[str]:
    translation = None if message is None else message.find("translation")
    if translation is None:
        yield "is missing"
        return
    forms = [form.text or "" for form in (list(translation) if sentence.is_plural else [translation])]
    if "type" in translation.attrib or not all(forms) or len(forms) != (PLURAL_FORMS if sentence.is_plural else 1):
        yield "is unfinished"
    elif any(placeholders(form) != placeholders(sentence.source) for form in forms):
        yield "has other placeholders than its source"
    elif any(has_mnemonic(form) != has_mnemonic(sentence.source) for form in forms):
        yield "differs from its source in having an & key"


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("action", choices=["update", "check"])
    action = parser.parse_args().action
    found = extract()
    faults = []
    for path in sorted(FOLDER.glob("*.ts")):
        wanted, known = wanted_in(path, found), read(path)
        if action == "update":
            known = {sentence: known.get(sentence, blank) for sentence, blank in wanted.items()}
            write(path, known)
        faults += [f"{path.name}: {key.source!r} {fault}" for key in wanted for fault in faults_of(key, known.get(key))]
    for fault in faults:
        print(fault, file=sys.stderr)
    return 1 if faults and action == "check" else 0


if __name__ == "__main__":
    sys.exit(main())
