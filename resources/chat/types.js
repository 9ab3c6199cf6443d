// What the app sends to this page, and what the page may ask of it. Only `Row.html` is markup; the rest is text.

/**
 * @typedef {object} Row
 * @property {string} id
 * @property {"user" | "text" | "reasoning" | "tool" | "notice" | "mail"} kind
 * @property {"pending" | "waiting" | "running" | "done" | "failed" | "interrupted"} state
 * @property {string} text
 * @property {string} [html] Rendered Markdown, in which the model's own HTML is escaped.
 * @property {string} [title]
 * @property {string} [icon]
 * @property {string} [tone]
 * @property {string} [subject]
 * @property {{text: string, tone: string}[]} [facts]
 * @property {string} [arguments]
 * @property {string} [diff]
 * @property {string} [path] Of the file that `diff` changes.
 * @property {number} [deadline] Of a retry, in milliseconds since the epoch.
 * @property {Request} [request]
 * @property {Link} [link]
 * @property {number} [imageCount]
 * @property {FileCard[]} [attachments]
 * @property {ResultCard[]} [results]
 * @property {Question} [question]
 * @property {Changes} [changes]
 */

/**
 * @typedef {object} Changes
 * @property {string} id
 * @property {string} title
 * @property {{path: string, facts: {text: string, tone: string}[]}[]} files
 * @property {string[]} caveats
 * @property {Record<"diff" | "undo" | "redo" | "undone", string>} words
 */

/** @typedef {{name: string, size: string, icon: string}} FileCard */

/** @typedef {FileCard & {id: string, teamId: string, fileName: string}} ResultCard */

/** @typedef {{id: string, index: number, address: string, problem: string}} Picture Its address is a data: URL. */

/**
 * @typedef {object} Question
 * @property {string} id
 * @property {string} state
 * @property {string} prompt
 * @property {{label: string, description: string, recommended: boolean, chosen: boolean}[]} choices
 * @property {string} text An answer in the person's own words.
 * @property {string} outcome
 * @property {number} deadline
 * @property {Link} [link] To the approval that holds it or its answer.
 */

/**
 * A page of the app. The id of a result is its Team's and its own, with a slash between them.
 * @typedef {{label: string, to: "approval" | "inbox" | "inspect" | "result" | "teams", id: string}} Link
 */

/** @typedef {{id: string, command: string, excerpt: string, reason: string, place: string, deadline: number}} Request */

/**
 * @typedef {object} Status
 * @property {boolean} working
 * @property {boolean} canContinue
 * @property {boolean} connected
 * @property {string} emptyTitle
 * @property {string} emptyText
 * @property {boolean} offersTeams
 * @property {string[]} pendingApprovals
 * @property {string[]} [undoneCheckpoints] Only a host that can undo sends it.
 * @property {string} opener
 */

/**
 * @typedef {{type: "strings", strings: Record<string, string>}
 *   | {type: "theme", variables: Record<string, string>}
 *   | {type: "history" | "older", rows: Row[], hasOlder: boolean}
 *   | {type: "put", row: Row}
 *   | ({type: "image"} & Picture)
 *   | {type: "remove" | "reveal", id: string}
 *   | {type: "status", status: Status}
 *   | {type: "clear" | "failed" | "end"}} Change
 */

/**
 * @typedef {object} Host
 * @property {{connect(listener: (json: string) => void): void}} changes
 * @property {() => void} ready
 * @property {() => void} loadOlder
 * @property {() => void} resume
 * @property {(id: string, decision: string) => void} decide
 * @property {(to: string, id: string) => void} follow
 * @property {(id: string, choice: number, text: string) => void} answer
 * @property {(rowId: string, index: number) => void} loadImage
 * @property {(id: string, name: string) => void} download
 * @property {(text: string) => void} copy
 * @property {(link: string) => void} openLink
 */

/**
 * What the page's classic scripts and WebEngine add to the window.
 * @typedef {object} Globals
 * @property {{webChannelTransport: unknown}} [qt]
 * @property {new (transport: unknown, ready: (channel: {objects: {host: Host}}) => void) => unknown} QWebChannel
 * @property {{
 *   getLanguage(name: string): {name: string} | undefined,
 *   highlight(code: string, options: {language: string, ignoreIllegals: boolean}): {value: string},
 * }} hljs
 */

/**
 * A row on the page. `update` is called with each version of its block.
 * @typedef {{element: HTMLElement, update(row: Row): void}} RowView
 */

export const globals = /** @type {Globals} */ (/** @type {unknown} */ (window));
