import { copyButton, make } from "./dom.js";
import { strings } from "./host.js";
import { globals } from "./types.js";

/** Longer code stays in one colour, since colouring it would stall the page. */
const longestColoured = 30_000;
const mostDiffLines = 2000;

/**
 * @param {string} source
 * @param {string} language A name or a file extension; one that is not known leaves the code plain.
 */
function coloured(source, language) {
  const code = make("code", "", source);
  if (source.length <= longestColoured && globals.hljs.getLanguage(language)) {
    // highlight.js escapes the source.
    code.innerHTML = globals.hljs.highlight(source, { language, ignoreIllegals: true }).value;
  }
  return code;
}

/**
 * @param {string} source
 * @param {string} language
 */
export function codeBlock(source, language) {
  const name = make("span", "", globals.hljs.getLanguage(language)?.name ?? language.slice(0, 24));
  const tools = make(
    "div",
    "code-tools",
    name,
    copyButton(strings.copy, () => source),
  );
  const code = coloured(source, language);
  // The first line can be scrolled out from under the tools.
  code.style.minWidth = `calc(${source.split("\n", 1)[0].length}ch + 110px)`;
  return make("div", "code-block", make("pre", "", code), tools);
}

/**
 * @param {string} diff Unified hunks with no file header.
 * @param {string} path
 */
export function diffView(diff, path) {
  const language = diff.length <= longestColoured ? (path.split(/[./]/).pop() ?? "") : "";
  const lines = diff.replace(/\n$/, "").split("\n");
  const view = make("div", "diff-lines");
  let [before, after] = [0, 0];
  for (const line of lines.slice(0, mostDiffLines)) {
    const hunk = /^@@ -(\d+)(?:,\d+)? \+(\d+)/.exec(line);
    if (hunk) {
      [before, after] = [Number(hunk[1]), Number(hunk[2])];
      if (view.hasChildNodes()) view.append(make("div", "diff-gap", "⋯"));
    } else if (!line.startsWith("\\")) {
      const sign = line.charAt(0);
      const number = sign === "-" ? before : after;
      if (sign !== "+") before++;
      if (sign !== "-") after++;
      const change = sign === "+" ? "added" : sign === "-" ? "removed" : "";
      const margin = [make("span", "diff-number", String(number)), make("span", "diff-sign", sign)];
      view.append(make("div", `diff-line ${change}`, ...margin, coloured(line.slice(1), language)));
    }
  }
  if (lines.length > mostDiffLines) view.append(make("div", "diff-gap", "⋯"));
  return make("div", "diff panel", view);
}
