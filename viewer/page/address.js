// The address names the moment that is shown: #round=3&turn=120&robot=2&paint=1,2

import { battle } from "#source";

/** @typedef {import("#player").Player} Player */

/** The least time between changes of the address, since browsers refuse many a second. */
const PAUSE_BETWEEN_WRITES_MS = 350;

/**
 * Shows what the address names, and from then on keeps the two in step.
 * @param {Player} player
 * @returns {Promise<boolean>} Whether it named a moment.
 */
export async function connectAddress(player) {
  const named = new URLSearchParams(location.hash.slice(1)).has("turn");
  await follow(player, location.hash, battle.live ? Infinity : 0);
  addEventListener("hashchange", ({ newURL }) => {
    player.pause();
    // By now, a late write may have put the old moment back in the address.
    follow(player, new URL(newURL).hash, 0);
  });
  let waiting = false;
  player.addEventListener("change", () => {
    if (waiting) return;
    waiting = true;
    setTimeout(() => {
      waiting = false;
      history.replaceState(null, "", addressOf(player));
    }, PAUSE_BETWEEN_WRITES_MS);
  });
  return named;
}

/**
 * @param {Player} player
 * @param {string} hash
 * @param {number} otherwise The round and turn to show if the address names none.
 */
function follow(player, hash, otherwise) {
  const fields = new URLSearchParams(hash.slice(1));
  /** @param {string} name */
  const whole = (name) =>
    /^\d+$/.test(fields.get(name) ?? "") ? Number(fields.get(name)) : undefined;
  const selected = (whole("robot") ?? 0) - 1;
  if (selected in battle.robots) player.set({ selected });
  const painted = fields.get("paint")?.split(",").map(Number);
  if (painted)
    player.set({
      painting: battle.robots.map(({ paints }, robot) => paints && painted.includes(robot + 1)),
    });
  return player.seek(
    whole("round") ?? otherwise,
    whole("turn") ?? (fields.has("round") ? 0 : otherwise),
  );
}

/** @param {Player} player */
function addressOf({ round, turn, selected, painting }) {
  const painted = painting.flatMap((on, robot) => (on ? [robot + 1] : []));
  const robot = selected ? `&robot=${selected + 1}` : "";
  return `#round=${round.number}&turn=${turn}${robot}${painted.length ? `&paint=${painted}` : ""}`;
}
