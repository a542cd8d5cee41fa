// The round at a glance: each robot's energy, with hits and deaths. Dragging it seeks.

import { accentOf } from "#colors";
import { canvasById, freshContext } from "#dom";
import { battle } from "#source";

/** @typedef {import("#player").Player} Player */

const MARGIN = { left: 30, right: 10, top: 10, bottom: 20 };
const canvas = canvasById("timeline");
/** All but the playhead, which is drawn again only when `chartKey` changes. */
const chart = document.createElement("canvas");
let chartKey = "";

/**
 * A round that is still being played gets room to grow in steps, so that the chart keeps still.
 * @param {Player} player
 */
function spanOf({ round, unfinished }) {
  const growing = unfinished && round.number === battle.progress.last_turns.length;
  return Math.max(1, growing ? Math.ceil((round.lastTurn + 1) / 500) * 500 : round.lastTurn);
}

const plotWidth = () => canvas.clientWidth - MARGIN.left - MARGIN.right;

/** @param {Player} player */
export function connectTimeline(player) {
  /** @param {PointerEvent} event */
  const seek = ({ offsetX }) =>
    player.seek(
      player.round.number,
      Math.round(((offsetX - MARGIN.left) / plotWidth()) * spanOf(player)),
    );
  canvas.onpointerdown = (event) => {
    canvas.setPointerCapture(event.pointerId);
    seek(event);
  };
  canvas.onpointermove = (event) => canvas.hasPointerCapture(event.pointerId) && seek(event);
}

/** @param {Player} player */
export function drawTimeline(player) {
  const { round, time, selected } = player;
  const [width, height] = [canvas.clientWidth, canvas.clientHeight];
  const step = plotWidth() / spanOf(player);
  const key = [round.number, round.lastTurn, selected, width, step, devicePixelRatio].join();
  if (key !== chartKey) drawChart(freshContext(chart, width, height), player, step, height);
  chartKey = key;

  const context = freshContext(canvas);
  const x = MARGIN.left + time * step;
  context.drawImage(chart, 0, 0, width, height);
  context.fillStyle = "#151b2488";
  context.fillRect(x, 0, width, height);
  context.fillStyle = "#f5b544";
  context.fillRect(x - 1, 0, 2, height);
  context.fill(new Path2D(`M${x - 5} 0h10l-5 7z`));
  canvas.ariaValueNow = `${player.turn}`;
  canvas.ariaValueMax = `${round.lastTurn}`;
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Player} player
 * @param {number} step The width of one turn.
 * @param {number} height
 */
function drawChart(context, { round, selected }, step, height) {
  const floor = height - MARGIN.bottom;
  const energies = round.tracks.map((track) => track.column("energy"));
  const most = energies.reduce((top, values) => values.reduce((a, b) => Math.max(a, b), top), 100);
  /** @param {number} energy */
  const level = (energy) => floor - (energy / most) * (floor - MARGIN.top);
  context.translate(MARGIN.left, 0);
  Object.assign(context, {
    font: "9px Inter, system-ui, sans-serif",
    textAlign: "right",
    lineJoin: "round",
  });
  for (const energy of [0, 50, 100]) {
    context.fillStyle = "#ffffff12";
    context.fillRect(0, Math.round(level(energy)), plotWidth(), 1);
    context.fillStyle = "#8f9db0";
    context.fillText(`${energy}`, -6, level(energy) + 3);
  }
  context.fillText("hits", -6, floor + 14);

  round.tracks.forEach(({ diedAt }, robot) => {
    const accent = accentOf(battle.robots[robot].entrant);
    const end = Math.min(diedAt, round.lastTurn);
    const line = new Path2D();
    const stride = Math.max(1, Math.floor(1 / step));
    for (let turn = 0; turn < end; turn += stride)
      line.lineTo(turn * step, level(energies[robot][turn]));
    line.lineTo(end * step, level(energies[robot][end]));
    context.strokeStyle = accent;
    context.lineWidth = robot === selected ? 2 : 1.2;
    context.stroke(line);
    if (robot === selected) {
      line.lineTo(end * step, floor);
      line.lineTo(0, floor);
      context.fillStyle = `${accent}20`;
      context.fill(line);
    }
    context.lineWidth = 2.2;
    if (diedAt === end) context.stroke(new Path2D(`M${end * step - 4} ${floor - 4}l8 8m0-8l-8 8`));
  });

  for (const { robot, end, power, hit } of round.bullets) {
    if (typeof hit !== "object") continue;
    context.fillStyle = accentOf(battle.robots[robot].entrant);
    const size = 4 + 2.5 * power;
    context.fillRect(end * step - 1, floor + 11 - size / 2, 2, size);
  }
}
