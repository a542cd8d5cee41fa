// Where the battle comes from: the page itself if it was exported, and otherwise its server.

import { byId, bytesOf } from "#dom";

/**
 * @typedef {{name: string, rank: number} & Record<string, number>} Standing
 * @typedef {{robot: string, round: number, turn: number, kind: string, message: string}} Incident
 *
 * @typedef {object} Progress
 * @property {number[]} last_turns The last turn of each round that has begun.
 * @property {{winner: string | null, scores: number[]}[]} rounds The decided rounds.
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
 * @property {Constants} constants
 *
 * @typedef {object} Constants The numbers that the page shares with Rust.
 * @property {number} scan_radius
 * @property {number} max_inputs
 * @property {number} shot_scale
 * @property {string[]} states
 * @property {number} cpu_steps_per_doubling
 *
 * @typedef {Partial<Record<"id" | "modifiers" | "code" | "character" | "x" | "y", number>>} Input
 */

/** @type {Battle} */
export const battle = JSON.parse(byId("battle").textContent ?? "");

/**
 * @param {number} round Counted from 1.
 * @param {number} from The first turn that is wanted.
 * @returns {Promise<import("#round").Chunk[]>}
 */
export async function fetchChunks(round, from) {
  const embedded = document.getElementById(`round-${round}`);
  if (!embedded) return ask(`rounds/${round}?from=${from}`);
  const packed = new Blob([bytesOf(embedded.textContent ?? "")]).stream();
  return new Response(packed.pipeThrough(new DecompressionStream("deflate-raw"))).json();
}

/**
 * Lets a live battle play some turns. It stands still between calls.
 * @param {{turns: number, painting: boolean[], inputs: Input[]}} request
 */
export async function advance(request) {
  const headers = { "content-type": "application/json" };
  battle.progress = await ask("advance", {
    method: "POST",
    headers,
    body: JSON.stringify(request),
  });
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
