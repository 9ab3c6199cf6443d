"""Checks that each catalogue in translations/ translates exactly the strings of the source.

Usage, from the top of the checkout: translations.py
"""

import re
import subprocess
import sys
import tempfile
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple
from xml.etree import ElementTree
from xml.etree.ElementTree import Element

LUPDATE = "/usr/lib/qt6/bin/lupdate"
# The folders that the target update_translations reads.
SOURCES = ("app/desktop", "core/rows")
SOURCE_LANGUAGE = "en"
PLACEHOLDER = re.compile(r"%L?(?:\d\d?|n)")


class Key(NamedTuple):
    context: str
    source: str
    disambiguation: str


def messages_in(catalogue: Element) -> dict[Key, Element]:
    return {
        Key(context.findtext("name", ""), message.findtext("source", ""), message.findtext("comment", "")): message
        for context in catalogue.iter("context")
        for message in context.iter("message")
    }


def extract(language: str) -> dict[Key, Element]:
    """The source's strings, each with as many empty plural forms as the language has. Exits if lupdate warns."""
    with tempfile.TemporaryDirectory() as folder:
        blank = Path(folder, "blank.ts")
        command = [LUPDATE, "-silent", "-I", str(Path.cwd()), *SOURCES, "-target-language", language]
        if language == SOURCE_LANGUAGE:
            command.append("-pluralonly")
        run = subprocess.run([*command, "-ts", str(blank)], capture_output=True, text=True, check=False)
        if run.returncode or run.stderr:
            sys.exit(f"{run.stderr}Mend what lupdate reports: a string that it misreads is never translated.")
        return messages_in(ElementTree.parse(blank).getroot())


def forms_of(message: Element) -> list[str]:
    forms = message.findall("translation/numerusform") or message.findall("translation")
    return [form.text or "" for form in forms]


def fault_of(key: Key, message: Element | None, blank: Element | None) -> str | None:
    if message is None:
        return "missing"
    if blank is None:
        return "no longer in the source"
    if (marked := message.find("translation[@type]")) is not None:
        return f"marked {marked.get('type')}"
    forms = forms_of(message)
    if message.get("numerus") != blank.get("numerus") or len(forms) != len(forms_of(blank)):
        return f"wrong number of plural forms (needs {len(forms_of(blank))})"
    if not all(form.strip() for form in forms):
        return "empty"
    if any(set(PLACEHOLDER.findall(form)) != set(PLACEHOLDER.findall(key.source)) for form in forms):
        return "placeholders differ"
    return None


def findings(file: Path) -> Iterator[str]:
    try:
        catalogue = ElementTree.parse(file).getroot()
    except ElementTree.ParseError as error:
        yield f"{file}: {error}"
        return
    language = file.stem.removeprefix("bazilion_")
    if catalogue.get("language") != language:
        yield f'{file}: its TS element needs language="{language}".'
    messages, blanks = messages_in(catalogue), extract(language)
    for key in sorted(messages.keys() | blanks.keys()):
        if fault := fault_of(key, messages.get(key), blanks.get(key)):
            yield f"{file}: {fault}: {key.source!r} in {key.context}"


if __name__ == "__main__":
    found = [finding for file in sorted(Path("translations").glob("bazilion_*.ts")) for finding in findings(file)]
    if found:
        sys.exit("\n".join([*found, "Build the target update_translations, then translate what it marks unfinished."]))
