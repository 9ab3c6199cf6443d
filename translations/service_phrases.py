"""Lists what the service says to people, in core/rows/service_phrases.h, where lupdate and `serviceText` find it.

Usage, from the top of the checkout: service_phrases.py [--check]
"""

import re
import sys
from collections.abc import Iterator
from pathlib import Path

LIST = Path("core/rows/service_phrases.h")
SOURCES = ("core", "service")
# These speak to a model, a terminal, Telegram or an HTTP client, or are translated where they stand.
UNSEEN = re.compile(
    r"core/(protocol|rows|settings/catalogue.h|commands/(call|shell_parser|wrappers))"
    r"|service/(main|telegram/(?!bot|poller|courier)|html|web|api/(connection|dispatcher)|api/http/(?!listener|server))"
    r"|service/tools/(?!mcp/mcp_(connection|hub|keys|placeholders)|browser/browsers)"
    r"|service/(engine/(compaction|history|session_format)|mcp/elicitation|providers/(openai_chat|wire/re))"
    r"|service/turns/(prompt|review|turn_entries|command_guard)"
    r"|service/domain/(checkpoints/changed_files|inputs/instructions|memory/search_text|notices|telegram/(?!account))"
)
# Nobody reads the arguments of these calls in the app.
UNSEEN_CALLS = re.compile(
    r"log[A-Z]\w+|field|defaulted|mentions(Any)?|any_of|contains|starts_with|answerBrowser|TextPart"
)
NO_PROSE = re.compile(
    r"\b(SELECT|INSERT|REPLACE|UPDATE|DELETE|WHERE|AND|OR|IS|TO|INTO|PRAGMA|ORDER|CREATE|FROM|SAVEPOINT|RELEASE)\b"
    r"|^BEGIN |^ ?--|^(january|sunday) "
)
# Calls that make a message of their first argument.
COMPLETIONS = {"fileFailure": "Cannot {} {{}}: {{}}"}
TOKEN = re.compile(
    r"""//[^\n]*|/\*.*?\*/|R"(\w*)\(.*?\)\1"|'(?:\\.|[^'\\\n])'|#include[^\n]*"""
    r"""|(?P<text>(?:"(?:\\.|[^"\\\n])*"\s*)+)|(?P<call>\w*)[({]|(?P<close>[)}])""",
    re.DOTALL,
)
FIELD = re.compile(r"\{\{|\}\}|\{(\d?)(?::[^{}]*)?\}")


def literals_in(source: str) -> Iterator[tuple[list[str], str, str]]:
    """Each string with the calls that it stands in, outermost first, and the code just before it."""
    calls: list[str] = []
    for token in TOKEN.finditer(source):
        if token["call"] is not None:
            calls.append(token["call"])
        elif token["close"]:
            del calls[-1:]
        elif token["text"]:
            text = "".join(re.findall(r'"((?:\\.|[^"\\])*)"', token["text"]))
            yield calls, text, " ".join(source[max(0, token.start() - 80) : token.start()].split())


def numbered(text: str) -> str:
    """With Qt's placeholders in place of fmt's."""
    numbers = iter(range(1, 10))

    def placeholder(field: re.Match[str]) -> str:
        if field[1] is None:
            return field[0][0]
        return f"%{int(field[1]) + 1 if field[1] else next(numbers)}"

    return FIELD.sub(placeholder, text)


def phrases_in(file: Path) -> Iterator[str]:
    for calls, text, before in literals_in(file.read_text()):
        if (
            NO_PROSE.search(text)
            or before.endswith("title = fmt::format(")
            or any(UNSEEN_CALLS.fullmatch(call) for call in calls)
        ):
            continue
        whole = next((form.format(text) for call, form in COMPLETIONS.items() if before.endswith(f"{call}(")), text)
        # A message that comes before this one is translated by itself.
        phrase = re.sub(r"^(\{\}\.? (?=[A-Z].*[.:])|[\s,(]+)", "", whole).rstrip()
        is_prose = re.search(r"[A-Za-z] [A-Za-z]|[\d}] [A-Za-z][a-z]{3}|[a-z]{4} \{", phrase) and "\\n" not in phrase
        is_chosen_word = calls[-1:] == ["fail"] and before[-1] in "?:" and re.fullmatch("[a-z]{4,}", text)
        is_example = file.parts[1] == "commands" and not re.fullmatch(r"[A-Z][a-z]+ .*\.", phrase)
        if (is_prose or is_chosen_word) and not is_example:
            yield numbered(phrase)


def listing() -> str:
    files = (file for top in SOURCES for file in Path(top).rglob("*") if file.suffix in (".cpp", ".h"))
    phrases = sorted({phrase for file in files if not UNSEEN.match(file.as_posix()) for phrase in phrases_in(file)})
    lines = "".join(f'    QT_TRANSLATE_NOOP("Service", "{phrase}"),\n' for phrase in phrases)
    return (
        "// Made by translations/service_phrases.py, through the target update_translations.\n"
        "#pragma once\n\n#include <QtGlobal>\n\n#include <array>\n\nnamespace bazilion {\n\n// clang-format off\n"
        f"inline constexpr std::array<const char*, {len(phrases)}> servicePhrases{{\n{lines}}};\n"
        "// clang-format on\n\n} // namespace bazilion\n"
    )


if __name__ == "__main__":
    wanted = listing()
    if not LIST.exists() or LIST.read_text() != wanted:
        if sys.argv[1:] == ["--check"]:
            sys.exit(f"{LIST} is out of date. Build the target update_translations.")
        LIST.write_text(wanted)
