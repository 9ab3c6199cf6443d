// The members of the API's records that this page reads. /api/openapi.json has the rest.

/**
 * @typedef {object} Agent
 * @property {string} id
 * @property {string} name
 * @property {string} teamId
 * @property {string} model
 * @property {string} status
 * @property {boolean} unread
 * @property {boolean} canContinue
 * @property {string} conversationId
 * @property {string | null} workingConversationId
 * @property {string | null} unreadConversationId
 */

/** @typedef {{id: string, name: string}} Team */

/** @typedef {{id: string, state: string, source: string, text: string, parkedReason: string | null}} Input */

/** @typedef {{id: string, kind: string, text: string, truncated: boolean, attachments: string[]}} Approval */

/**
 * An Attention item.
 * @typedef {object} Card
 * @property {string} id
 * @property {string} kind
 * @property {string} sourceId
 * @property {boolean} needsDecision
 * @property {boolean} canRetry
 * @property {string} title
 * @property {string} text
 * @property {string} time
 * @property {string | null} diff
 * @property {string | null} conversationId
 * @property {{node: {id: string | null}, teamId: string | null}} agent
 * @property {Approval} [approval]
 * @property {{destination: string, evidence: {title: string, text: string}[]}} [lesson]
 * @property {import("../chat/types.js").Row} [row]
 */

/** @typedef {{id: string, name: string, mimeType: string, agentName: string, createdAt: string}} DeliveredFile */

/**
 * What a route shows.
 * @typedef {object} Screen
 * @property {() => void | Promise<void>} update Called at first, and whenever something has changed.
 * @property {() => void} [close]
 */

export {};
