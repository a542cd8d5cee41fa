// Where the battle comes from: the page itself if it was exported, and otherwise its server.

import { byId, bytesOf } from "#dom";

/**
 * @typedef {{name: string, rank: number} & Record<string, number>} Standing
 * @typedef {{robot: string, round: number, turn: number, kind: string, message: string}} Incident
 *
 * @typedef {object} Progress
 * @property {number[]} last_turns Of each round that has begun.
 * @property {{winner: string | null, scores: number[]}[]} rounds Those that have been decided.
 * @property {Standing[] | null} results Null until the battle is over.
 * @property {Incident[]} incidents Empty until then.
 *
 * @typedef {object} Battle
 * @property {string} seed
 * @property {number} width
 * @property {number} height
 * @property {number} round_count
 * @property {{name: string, entrant: number, droid: boolean, paints: boolean}[]} robots
 * @property {string[]} entrants
 * @property {boolean} live
 * @property {string | null} notice
 * @property {Progress} progress
 *
 * @typedef {Partial<Record<"id" | "modifiers" | "code" | "character" | "x" | "y", number>>} Input
 */

/** @type {Battle} */
export const battle = JSON.parse(byId("battle").textContent ?? "");

/**
 * @param {number} round Counted from 1.
 * @param {number} from The first turn that is wanted.
 * @returns {Promise<import("#round").Reel[]>}
 */
export async function fetchReels(round, from) {
  const embedded = document.getElementById(`round-${round}`);
  if (!embedded) return ask(`rounds/${round}?from=${from}`);
  const packed = new Blob([bytesOf(embedded.textContent ?? "")]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate-raw"))).json();
}

/**
 * Lets a live battle play some turns. It stands still between calls.
 * @param {{turns: number, painting: boolean[], inputs: Input[]}} order
 */
export async function advance(order) {
  const headers = { "content-type": "application/json" };
  battle.progress = await ask("advance", { method: "POST", headers, body: JSON.stringify(order) });
}

/**
 * @param {string} path
 * @param {RequestInit} [options]
 */
async function ask(path, options) {
  const response = await fetch(`${location.pathname.replace(/\/$/, "")}/${path}`, options).catch(
    () => {
      throw new Error("tankard has stopped, so only the rounds already loaded can be shown.");
    },
  );
  if (!response.ok) throw new Error(await response.text());
  return response.json();
}
