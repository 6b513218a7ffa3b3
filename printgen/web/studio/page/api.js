// Asking the server. Addresses are relative, so that each carries the secret of the page's own.

/** @typedef {{label: string, adds: Record<string, unknown>}} Choice what it adds to the request */

/** The server's reason for not doing something, in words for the user. With `choices`, it is a question. */
export class Refusal extends Error {
  /** @param {string} message @param {string} [hint] @param {Choice[]} [choices] */
  constructor(message, hint = "", choices = []) {
    super(message);
    this.hint = hint;
    this.choices = choices;
    /** The values that it was to change, if it is an edit's. @type {string[]} */
    this.subjects = [];
  }
}

/** The server isn't there. */
export class Absence extends Refusal {
  constructor() {
    super("the studio has stopped", "start it again");
  }
}

/** @param {string} route @param {Record<string, string>} [query] */
export function addressOf(route, query = {}) {
  return `${route}?${new URLSearchParams(query)}`;
}

/** @param {string} route @param {Record<string, string>} [query] @param {AbortSignal} [signal] */
export function get(route, query, signal) {
  return answer(addressOf(route, query), { signal });
}

/** @param {string} route @param {unknown} body */
export function post(route, body) {
  return answer(route, { method: "POST", body: body instanceof Blob ? body : JSON.stringify(body) });
}

/** @param {string} address @param {RequestInit} options @returns {Promise<any>} */
async function answer(address, options) {
  const response = await fetch(address, options).catch(() => null);
  const value = await response?.json().catch(() => undefined);
  if (!response || value === undefined) throw new Absence();
  if (!response.ok) throw new Refusal(value.message, value.hint, value.choices);
  return value;
}
