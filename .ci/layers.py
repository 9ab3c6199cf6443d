"""Checks that includes follow the layers of docs/architecture.md.

Usage, from the top of the checkout: layers.py FILE...
"""

import os
import re
import sys
from collections.abc import Iterator
from pathlib import Path

INCLUDE = re.compile(r'\s*#\s*include\s*["<]([^">]+)[">]')
TOP_FOLDERS = ("app", "core", "service", "tests")

# Each layer, lowest first, and the layers that it stands on. It may include those, and whatever they may.
STANDS_ON: dict[str, list[str]] = {
    "core": [],
    "app/cli": ["core"],
    "app/desktop": ["core"],
    "service/platform": ["core"],
    "service/store": ["service/platform"],
    "service/net": ["service/platform"],
    "service/sandbox": ["service/net"],
    "service/html": ["core"],
    "service/image": ["core"],
    "service/web": ["service/net"],
    "service/browser": ["service/net"],
    "service/mcp": ["service/net"],
    "service/engine": ["service/net"],
    "service/providers": ["service/engine"],
    "service/domain": ["service/store"],
    "service/tools": [
        "service/domain",
        "service/sandbox",
        "service/providers",
        "service/web",
        "service/browser",
        "service/mcp",
    ],
    "service/turns": ["service/tools"],
    "service/telegram": ["service/turns"],
    "service/api": ["service/telegram"],
    "service": ["service/api"],
    "tests": ["service", "app/cli", "app/desktop"],
}

# The subjects of service/domain, lowest first. One may include only those before it.
SUBJECTS = """secrets settings providers teams policy templates approvals notices inputs usage mail triggers memory
skills mcp telegram results questions replies lessons checkpoints tokens lifecycle attention backup""".split()


def rank_of(path: Path) -> int:
    """The place of a file's subject. What is in none comes before them all."""
    is_in_subject = path.parts[:2] == ("service", "domain") and len(path.parts) > 3
    return SUBJECTS.index(path.parts[2]) if is_in_subject else -1


def layer_of(path: Path) -> str:
    """The files directly in `service` are a layer, and so is each folder there."""
    return "/".join(path.parent.parts[: 2 if path.parts[0] in ("app", "service") else 1])


def within_reach(layer: str) -> set[str]:
    return {layer}.union(*map(within_reach, STANDS_ON[layer]))


def findings(file: Path) -> Iterator[str]:
    layer = layer_of(file)
    if layer not in STANDS_ON:
        yield f"{file}: {layer} is not a layer. Give it its place in .ci/layers.py."
        return
    allowed = within_reach(layer)
    for number, line in enumerate(file.read_text(encoding="utf-8-sig").splitlines(), 1):
        if not (match := INCLUDE.match(line)):
            continue
        beside = file.parent / match[1]
        included = Path(os.path.normpath(beside if beside.is_file() else match[1]))
        if included.parts[0] in TOP_FOLDERS and layer_of(included) not in allowed:
            yield f"{file}:{number}: {layer} may not include {included}. It may use {', '.join(sorted(allowed))}."
        elif layer == "service/domain" and rank_of(included) > rank_of(file):
            yield f"{file}:{number}: {included} belongs to a later subject. See SUBJECTS in .ci/layers.py."


if __name__ == "__main__":
    found = [finding for name in sys.argv[1:] for finding in findings(Path(name))]
    sys.exit("\n".join(found) or None)
