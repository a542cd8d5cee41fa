// Keys, as in a video player.

import { byId, setPairs } from "#dom";
import { SPEEDS, TURNS_PER_SECOND } from "#player";
import { showResults } from "#results";

/** @param {import("#player").Player} player */
export function connectKeys(player) {
  const help = /** @type {HTMLDialogElement} */ (byId("keys"));
  const robots = player.painting.length;
  /** @param {number} turn */
  const seek = (turn) => player.seek(player.round.number, turn);
  /** @param {number} by */
  const shiftSpeed = (by) =>
    player.set({ speed: SPEEDS[SPEEDS.indexOf(player.speed) + by] ?? player.speed });

  /** @type {[string, string, (nth: number) => unknown][]} Keys, their use, and their actions. */
  const bindings = [
    ["Space K", "Play or pause", () => player.togglePlay()],
    [", .", "One turn back, forward", (nth) => player.step(nth ? 1 : -1)],
    [
      "Left Right",
      "30 turns back, forward",
      (nth) => player.skip((nth ? 1 : -1) * TURNS_PER_SECOND),
    ],
    ["J L", "300 turns back, forward", (nth) => player.skip((nth ? 10 : -10) * TURNS_PER_SECOND)],
    ["Home End", "Start, end of the round", (nth) => seek(nth ? Infinity : 0)],
    [
      "0 1 2 3 4 5 6 7 8 9",
      "Tenths of the round",
      (nth) => seek(Math.floor((player.round.lastTurn * nth) / 10)),
    ],
    [
      "P N",
      "Previous, next round",
      (nth) => player.goToRound(player.round.number + (nth ? 1 : -1)),
    ],
    ["< >", "Slower, faster", (nth) => shiftSpeed(nth ? 1 : -1)],
    [
      "Up Down",
      "Select a robot",
      (nth) => player.set({ selected: (player.selected + (nth ? 1 : robots - 1)) % robots }),
    ],
    ["D", "Debug painting of the selected robot", () => player.togglePainting(player.selected)],
    ["A", "Scan arcs", () => player.set({ scans: !player.scans })],
    [
      "I",
      "Send keys and mouse to live robots, until Escape",
      () => player.set({ interactive: player.unfinished }),
    ],
    ["S", "Results", showResults],
    [
      "F",
      "Full screen",
      () =>
        document.fullscreenElement
          ? document.exitFullscreen()
          : document.documentElement.requestFullscreen(),
    ],
    ["?", "This list", () => help.showModal()],
  ];
  setPairs(
    help.children[1],
    bindings.map(([keys, use]) => [keys, use]),
  );
  byId("show-keys").onclick = () => help.showModal();

  addEventListener("keydown", (event) => {
    const target = /** @type {Element} */ (event.target);
    if (event.defaultPrevented || event.ctrlKey || event.metaKey || event.altKey) return;
    if (target.closest("select, dialog")) return;
    const name = event.key.replace(" ", "Space").replace("Arrow", "").toLowerCase();
    for (const [keys, , act] of bindings) {
      const nth = keys.toLowerCase().split(" ").indexOf(name);
      if (nth < 0) continue;
      event.preventDefault();
      act(nth);
    }
  });
}
