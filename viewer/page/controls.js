// The buttons under the timeline, and the round picker.

import { accentOf } from "#colors";
import { byId, element, setText, visible } from "#dom";
import { SPEEDS } from "#player";
import { showResults } from "#results";
import { battle } from "#source";

/** @typedef {import("#player").Player} Player */

/** The most rounds in the picker. A longer battle shows those around the current one. */
const ROUNDS_OFFERED = 100;

/**
 * @param {Player} player
 * @returns {() => void} Brings the controls up to date.
 */
export function buildControls(player) {
  const speed = /** @type {HTMLSelectElement} */ (byId("speed"));
  speed.append(...SPEEDS.map((factor) => new Option(`${factor}×`, `${factor}`)));
  speed.onchange = () => {
    player.set({ speed: Number(speed.value) });
    speed.blur();
  };
  byId("play").onclick = () => player.togglePlay();
  byId("back").onclick = () => player.step(-1);
  byId("step").onclick = () => player.step(1);
  byId("scans").onclick = () => player.set({ scans: !player.scans });
  byId("drive").onclick = () => player.set({ interactive: !player.interactive });
  byId("finish").onclick = () => player.goToRound(Infinity);
  byId("show-results").onclick = showResults;

  let roundsKey = "";
  return () => {
    const { round, playing, unfinished } = player;
    byId("play").classList.toggle("playing", playing);
    byId("play").ariaLabel = playing ? "Pause" : "Play";
    byId("scans").ariaPressed = `${player.scans}`;
    byId("drive").ariaPressed = `${player.interactive}`;
    for (const id of ["live", "drive", "finish"]) byId(id).hidden = !unfinished;
    byId("show-results").hidden = unfinished;
    const { length } = battle.progress.incidents;
    if (length)
      setText(byId("show-results"), `Results, ${length} incident${length > 1 ? "s" : ""}`);
    if (speed.value !== `${player.speed}`) speed.value = `${player.speed}`;
    setText(byId("clock"), `Turn ${player.turn} of ${round.lastTurn}`);
    const key = [round.number, battle.progress.rounds.length].join();
    if (key !== roundsKey) listRounds(player);
    roundsKey = key;
  };
}

/** @param {Player} player */
function listRounds(player) {
  const current = player.round.number;
  const count = Math.min(ROUNDS_OFFERED, battle.round_count);
  const first = Math.max(1, Math.min(current - ROUNDS_OFFERED / 2, battle.round_count - count + 1));
  const buttons = Array.from({ length: count }, (_, offset) => {
    const number = first + offset;
    const button = element("button", `${number}`);
    const winner = battle.progress.rounds[number - 1]?.winner;
    button.title = visible(`Round ${number}${winner ? `, won by ${winner}` : ""}`);
    if (winner) button.style.setProperty("--accent", accentOf(battle.entrants.indexOf(winner)));
    button.ariaCurrent = `${number === current}`;
    button.onclick = () => player.goToRound(number);
    return button;
  });
  const picker = byId("rounds");
  picker.replaceChildren(...buttons);
  const offset = buttons[current - first].offsetLeft - picker.offsetLeft;
  picker.scrollLeft = offset - picker.clientWidth / 2;
}
