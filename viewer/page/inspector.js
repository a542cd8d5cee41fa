// The selected robot: its state, console, debug properties and CPU time.

import { accentOf } from "#colors";
import { byId, canvasById, element, freshContext, setPairs, setText } from "#dom";
import { STATE, countUpTo } from "#round";
import { battle } from "#source";

/**
 * @typedef {import("#player").Player} Player
 * @typedef {import("#round").Track} Track
 */

/** The most turns of console that are shown. Older output is seen by going back to its turn. */
const CONSOLE_TURNS_SHOWN = 300;
const CONSOLE_CHARACTERS_SHOWN = 100_000;

/**
 * @param {Player} player
 * @returns {() => void} Brings the inspector up to date.
 */
export function buildInspector(player) {
  /** @type {Record<string, (track: Track, player: Player) => void>} */
  const panels = { console: showConsole, properties: showProperties, cpu: showCpu };
  const tabs = [...byId("tabs").querySelectorAll("button")];
  let open = "console";
  for (const tab of tabs) {
    tab.onclick = () => {
      open = tab.dataset.panel ?? open;
      player.set({});
    };
  }
  return () => {
    const { name, entrant } = battle.robots[player.selected];
    const track = player.round.tracks[player.selected];
    byId("inspector").style.setProperty("--accent", accentOf(entrant));
    setText(byId("inspected"), name);
    showState(track, player.turn);
    for (const tab of tabs) tab.ariaSelected = `${tab.dataset.panel === open}`;
    for (const panel in panels) byId(panel).hidden = panel !== open;
    panels[open](track, player);
  };
}

/**
 * @param {Track} track
 * @param {number} turn
 */
function showState(track, turn) {
  const pose = track.poseAt(turn);
  const hits = track.shots.filter(({ hit, end }) => typeof hit === "object" && end <= turn);
  const bumps = track.column("state").filter((state, at) => state === STATE.hit_wall && at <= turn);
  // Coarse frames leave some columns out, and they read as NaN.
  /** @type {(value: number, digits?: number) => string} */
  const figure = (value, digits = 1) => (Number.isNaN(value) ? "–" : value.toFixed(digits));
  /** @param {number} radians */
  const degrees = (radians) => `${figure((radians * 180) / Math.PI)}°`;
  setPairs(byId("state"), [
    ["X", figure(pose.x)],
    ["Body", degrees(pose.heading)],
    ["Y", figure(pose.y)],
    ["Gun", degrees(pose.gun)],
    ["Velocity", figure(pose.velocity)],
    ["Radar", degrees(pose.radar)],
    ["Gun heat", figure(pose.heat, 2)],
    ["Energy", figure(pose.energy, 2)],
    ["Shots hit", `${hits.length}/${countUpTo(track.shots, turn)}`],
    ["Wall hits", `${bumps.length}`],
  ]);
}

/** @type {unknown} The last entry that the console shows. */
let newestShown;

/**
 * @param {Track} track
 * @param {Player} player
 */
function showConsole(track, { round, turn }) {
  const count = countUpTo(track.console, turn);
  if (track.console[count - 1] === newestShown) return;
  newestShown = track.console[count - 1];
  let room = CONSOLE_CHARACTERS_SHOWN;
  const entries = track.console.slice(Math.max(0, count - CONSOLE_TURNS_SHOWN), count).reverse();
  const rows = entries
    .filter(({ text }) => (room -= text.length) + text.length > 0)
    .reverse()
    .flatMap((entry) => {
      const link = element("a", `${entry.turn}`);
      link.href = `#round=${round.number}&turn=${entry.turn}`;
      return [link, element("span", entry.text.replaceAll("\r\n", "\n").replace(/\n$/, ""))];
    });
  const panel = byId("console");
  panel.replaceChildren(...rows);
  panel.scrollTop = panel.scrollHeight;
}

/**
 * @param {Track} track
 * @param {Player} player
 */
function showProperties({ properties }, { turn }) {
  const changes = properties.slice(0, countUpTo(properties, turn));
  const latest = new Map(changes.map(({ key, value }) => [key, value]));
  setPairs(
    byId("properties"),
    [...latest].filter(([, value]) => value !== ""),
  );
}

/**
 * @param {Track} track
 * @param {Player} player
 */
function showCpu({ cpu }, { turn, selected }) {
  const soFar = cpu.slice(0, turn + 1);
  const total = soFar.reduce((sum, nanos) => sum + nanos);
  const most = soFar.reduce((top, nanos) => Math.max(top, nanos));
  setPairs(byId("cpu-figures"), [
    ["This turn", duration(cpu[turn])],
    ["Mean", duration(total / soFar.length)],
    ["Most", duration(most)],
    ["This round", duration(total)],
  ]);

  const canvas = canvasById("cpu-chart");
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const context = freshContext(canvas);
  /** @param {number} nanos Shown on a logarithmic scale, from 0.1 µs to 100 ms. */
  const rise = (nanos) => (Math.max(0, Math.log10(nanos) - 2) / 6) * height;
  context.fillStyle = `${accentOf(battle.robots[selected].entrant)}b0`;
  soFar
    .slice(-Math.floor(width / 2))
    .forEach((nanos, bar) => context.fillRect(2 * bar, height, 2, -rise(nanos)));
  context.font = "9px Inter, system-ui, sans-serif";
  for (const nanos of [1e3, 1e5, 1e7]) {
    context.fillStyle = "#ffffff20";
    context.fillRect(0, Math.round(height - rise(nanos)), width, 1);
    context.fillStyle = "#e6ebf2";
    context.fillText(duration(nanos), 2, height - rise(nanos) - 3);
  }
}

/** @param {number} nanos */
function duration(nanos) {
  const [unit, size] = nanos >= 1e9 ? ["s", 1e9] : nanos >= 1e6 ? ["ms", 1e6] : ["µs", 1e3];
  return `${Number((nanos / size).toPrecision(2))} ${unit}`;
}
