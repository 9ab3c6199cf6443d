"""Runs clang-tidy on a folder at a time, and remembers by content which batches were clean.

Most of clang-tidy's time goes to Qt's and the standard library's headers, which a batch reads once.

Usage, from the top of the checkout: tidy.py BUILD_FOLDER CACHE_FOLDER FILE...
"""

import hashlib
import json
import re
import shlex
import subprocess
import sys
import tempfile
import time
from collections import defaultdict
from concurrent.futures import ThreadPoolExecutor
from dataclasses import dataclass
from functools import cache
from pathlib import Path

TIDY = "clang-tidy-19"
AT_ONCE = 2
ROOT = Path.cwd()
# Left out so that every preset gives the same batches: warnings are g++'s job, and assertions are code to check.
IGNORED_FLAG = re.compile(r"-[WOg].*|-fpch-preprocess|-f(no-)?sanitize.*|-D(NDEBUG|QT_NO_DEBUG|_GLIBCXX_ASSERTIONS)")
FINDING_START = re.compile(r"^(?=\S.*: (?:fatal error|error|warning): )", re.MULTILINE)


@dataclass(frozen=True)
class Compilation:
    target: str
    compiler: str
    flags: tuple[str, ...]
    # clang cannot read GCC's precompiled header, so a batch includes the headers in it.
    prelude: tuple[str, ...]


@dataclass
class Batch:
    folder: Path
    compilation: Compilation
    files: list[Path]


def includes_of(path: Path) -> list[str]:
    """What follows each `#include`, with its quotes or brackets."""
    return re.findall(r'^#include (["<].+?[">])', path.read_text(encoding="utf-8"), re.MULTILINE)


def parse_command(command: str) -> Compilation:
    words = iter(shlex.split(command))
    target, compiler, flags, prelude = "", next(words), [], []
    for word in words:
        if word == "-o":
            target = next(words).partition(".dir/")[0]
        elif word == "-c":
            next(words)
        elif word == "-include":
            prelude += includes_of(Path(next(words)))
        elif not IGNORED_FLAG.fullmatch(word):
            flags.append(word)
    return Compilation(target, compiler, tuple(flags), tuple(prelude))


def read_compilations(build: Path) -> dict[Path, Compilation]:
    """How each source is compiled, also one that only a unity file of CMake's names."""
    compilations = {}
    for entry in json.loads((build / "compile_commands.json").read_bytes()):
        file = Path(entry["file"])
        sources = [Path(name[1:-1]) for name in includes_of(file)] if file.parent.name == "Unity" else [file]
        for source in (source.resolve() for source in sources):
            if not source.is_relative_to(build):
                compilations[source] = parse_command(entry["command"])
    return compilations


def batch_folder(file: Path) -> Path:
    """`core`, or a second-level folder such as `service/domain`. Smaller batches would cost nearly as much each."""
    parts = file.parent.relative_to(ROOT).parts
    return Path(*parts[: 1 if parts[0] == "core" else 2])


def make_batches(files: list[Path], compilations: dict[Path, Compilation]) -> list[Batch]:
    """A batch for each folder, target and set of flags. A header is compiled like most of the sources nearest it."""
    groups: dict[tuple[Path, Compilation], list[Path]] = defaultdict(list)
    for file in sorted(files):
        if file.suffix == ".h":
            near = next(filter(None, ([c for s, c in compilations.items() if p in s.parents] for p in file.parents)))
            groups[batch_folder(file), max(near, key=near.count)].append(file)
        elif file in compilations:
            groups[batch_folder(file), compilations[file]].append(file)
        else:
            sys.exit(f"{file} is in no CMake target, so it cannot be checked.")
    batches = [Batch(folder, compilation, members) for (folder, compilation), members in groups.items()]
    return sorted(batches, key=lambda batch: -sum(file.stat().st_size for file in batch.files))


def write_batch(batch: Batch, folder: Path) -> Path:
    """Writes the batch's source, and an empty stand-in for each `.moc`, so that no build has to come first."""
    for file in batch.files:
        (folder / f"{file.stem}.moc").touch()
    names = [*batch.compilation.prelude, *(f'"{file}"' for file in batch.files)]
    source = folder / "batch.cpp"
    source.write_text("".join(f"#include {name} // NOLINT\n" for name in names), encoding="utf-8")
    return source


@cache
def hash_of(path: Path) -> str:
    return hashlib.sha256(path.read_bytes()).hexdigest()


@cache
def tool_version() -> str:
    return subprocess.check_output([TIDY, "--version"], text=True).partition("Host CPU")[0]


def cache_key(batch: Batch, source: Path, flags: list[str], build: Path) -> str | None:
    """Covers all that decides the findings, but not where the checkout is. None if a header is missing."""
    listing = subprocess.run([batch.compilation.compiler, *flags, "-M", source], capture_output=True, text=True)
    if listing.returncode != 0:
        return None
    names = re.findall(r"(?:\\ |[^\s\\])+", listing.stdout)[1:]
    inputs = [Path(name.replace("\\ ", " ")) for name in names if name != str(source)]
    inputs += [ROOT / ".clang-tidy", Path(__file__).resolve()]
    text = "\n".join([tool_version(), *flags, *map(str, batch.files), *(f"{path} {hash_of(path)}" for path in inputs)])
    for place, name in ((source.parent, "BATCH"), (build, "BUILD"), (ROOT, "ROOT")):
        text = text.replace(str(place), name)
    return hashlib.sha256(text.encode()).hexdigest()


def check(batch: Batch, build: Path, clean_batches: Path) -> str:
    """The batch's findings, or nothing if it is clean."""
    with tempfile.TemporaryDirectory(prefix="bazilion-tidy-") as folder:
        source = write_batch(batch, Path(folder))
        flags = [f"-I{folder}", *batch.compilation.flags]
        key = cache_key(batch, source, flags, build)
        if key and (clean_batches / key).exists():
            return ""
        started = time.monotonic()
        command = [TIDY, "--quiet", f"--config-file={ROOT / '.clang-tidy'}", str(source), "--", *flags]
        result = subprocess.run(command, capture_output=True, text=True, errors="replace")
    print(f"  {batch.folder}: {len(batch.files)} files, {time.monotonic() - started:.0f} s\n", end="", flush=True)
    if result.returncode != 0:
        return result.stdout or f"{batch.folder}: error: {TIDY} ended with {result.returncode}\n{result.stderr}"
    if key:
        (clean_batches / key).touch()
    return ""


def main(build: Path, clean_batches: Path, *files: Path) -> int:
    clean_batches.mkdir(parents=True, exist_ok=True)
    batches = make_batches(list(files), read_compilations(build))
    with ThreadPoolExecutor(AT_ONCE) as pool:
        reports = list(pool.map(lambda batch: check(batch, build, clean_batches), batches))
    # A finding in a header comes from every batch that includes it.
    findings = dict.fromkeys(finding for report in reports for finding in FINDING_START.split(report))
    print("".join(findings).replace(f"{ROOT}/", ""), end="")
    print(f"  {reports.count('')} of {len(batches)} batches are clean.")
    return 1 if any(reports) else 0


if __name__ == "__main__":
    sys.exit(main(*(Path(argument).resolve() for argument in sys.argv[1:])))
