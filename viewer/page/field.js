// The battlefield at one moment.

import { accentOf, shade } from "#colors";
import { byId, bytesOf, canvasById, freshContext, visible } from "#dom";
import { drawBlast, drawBullets, drawDeath, drawWreck } from "#effects";
import { drawPainting } from "#painting";
import { STATE, countUpTo, shortestTurn } from "#round";
import { battle } from "#source";
import { drawTank } from "#tank";

/**
 * @typedef {CanvasRenderingContext2D} Context
 * @typedef {import("#player").Player} Player
 * @typedef {{index: number, track: import("#round").Track, pose: import("#round").Pose}} Actor
 */

const SCAN_RADIUS = battle.constants.scan_radius;
const TRAIL_TURNS = 72;
const canvas = canvasById("field");
const ground = document.createElement("canvas");

/** @param {Player} player */
export function drawField(player) {
  const { round, time, turn } = player;
  const stage = byId("stage");
  const zoom = Math.min(stage.clientWidth / battle.width, stage.clientHeight / battle.height);
  const [width, height] = [battle.width, battle.height].map((size) =>
    Math.max(1, Math.round(size * zoom)),
  );
  Object.assign(canvas.style, { width: `${width}px`, height: `${height}px` });
  canvas.classList.toggle("driven", player.interactive);
  const context = freshContext(canvas, width, height);
  if (ground.width !== canvas.width || ground.height !== canvas.height)
    drawGround(width, height, zoom);
  context.drawImage(ground, 0, 0, width, height);

  const actors = round.tracks.map((track, index) => ({ index, track, pose: track.poseAt(time) }));
  const living = actors.filter(({ track }) => time < track.diedAt);
  const dead = actors.filter(({ track }) => time >= track.diedAt);
  const onScreen = context.getTransform();
  const onField = onScreen.multiply(new DOMMatrix([zoom, 0, 0, -zoom, 0, height]));
  context.setTransform(onField);
  for (const { pose } of dead) drawWreck(context, pose);
  for (const { track } of actors) drawTrail(context, track, turn);
  if (player.scans) for (const actor of living) drawScan(context, actor, time);
  for (const actor of living) drawRobot(context, actor, player);
  drawBullets(context, round, time);
  for (const { pose, track } of dead) drawDeath(context, pose, time - track.diedAt);
  context.setTransform(onScreen);
  for (const actor of living) drawLabel(context, actor, zoom);

  context.setTransform(onField);
  const cutOff = actors.filter(({ index, track }) => {
    const bytes = player.painting[index] && track.paintings.get(turn);
    return bytes && !drawPainting(context, bytesOf(bytes));
  });
  context.setTransform(onScreen);
  cutOff.forEach(({ index }, line) => {
    const warning = `${battle.robots[index].name} painted more than can be shown in one turn`;
    write(context, warning, width / 2, 16 + 16 * line, "#ffd98a");
  });
}

/**
 * Where on the field the pointer is.
 * @param {MouseEvent} event
 */
export function pointOf({ clientX, clientY }) {
  const { left, bottom, width } = canvas.getBoundingClientRect();
  const zoom = width / battle.width;
  return { x: Math.round((clientX - left) / zoom), y: Math.round((bottom - clientY) / zoom) };
}

/**
 * @param {number} width
 * @param {number} height
 * @param {number} zoom
 */
function drawGround(width, height, zoom) {
  const context = freshContext(ground, width, height);
  const [x, y] = [width / 2, height / 2];
  const light = context.createRadialGradient(x, y, 0, x, y, Math.hypot(x, y));
  light.addColorStop(0, "#38465a");
  light.addColorStop(1, "#222c3a");
  context.fillStyle = light;
  context.fillRect(0, 0, width, height);
  context.font = "9px Inter, system-ui, sans-serif";
  const spacing = zoom < 0.4 ? 250 : 50;
  for (let at = spacing; at < Math.max(battle.width, battle.height); at += spacing) {
    const [across, down] = [Math.round(at * zoom), Math.round(height - at * zoom)];
    const major = at % (2 * spacing) === 0;
    context.fillStyle = major ? "#ffffff10" : "#ffffff07";
    context.fillRect(across, 0, 1, height);
    context.fillRect(0, down, width, 1);
    context.fillStyle = "#ffffff40";
    if (major && at < battle.width) context.fillText(`${at}`, across + 4, height - 5);
    if (major && at < battle.height) context.fillText(`${at}`, 4, down - 4);
  }
}

/**
 * The marks of both treads, fading with age.
 * @param {Context} context
 * @param {Actor["track"]} track
 * @param {number} turn
 */
function drawTrail(context, track, turn) {
  const [xs, ys, headings] = [track.column("x"), track.column("y"), track.column("heading")];
  const [stride, oldest] = [8, Math.max(0, turn - TRAIL_TURNS)];
  context.lineWidth = 6;
  for (let start = oldest; start < turn; start += stride) {
    context.strokeStyle = `rgb(6 9 14 / ${0.3 * (1 - (turn - start) / (TRAIL_TURNS + stride))})`;
    context.beginPath();
    for (const side of [-14, 14]) {
      for (let at = start; at <= Math.min(start + stride, turn); at++) {
        const [x, y] = [
          xs[at] + side * Math.cos(headings[at]),
          ys[at] - side * Math.sin(headings[at]),
        ];
        if (at === start) context.moveTo(x, y);
        else context.lineTo(x, y);
      }
    }
    context.stroke();
  }
}

/**
 * The sector that the radar has swept in the last turn.
 * @param {Context} context
 * @param {Actor} actor
 * @param {number} time
 */
function drawScan(context, { index, track, pose }, time) {
  if (battle.robots[index].droid || pose.energy === 0) return;
  const sweep = shortestTurn(track.poseAt(Math.max(0, time - 1)).radar, pose.radar);
  const color = track.colorsAt(time).scan;
  const strength = battle.robots.length > 4 ? 0.16 : 0.28;
  const fade = context.createRadialGradient(pose.x, pose.y, 0, pose.x, pose.y, SCAN_RADIUS);
  fade.addColorStop(0, shade(color, 0.35, strength));
  fade.addColorStop(0.3, shade(color, 0.35, strength / 3));
  fade.addColorStop(1, shade(color, 0.35, 0.01));
  const edge = Math.PI / 2 - pose.radar;
  context.fillStyle = context.strokeStyle = fade;
  context.lineWidth = 1;
  context.beginPath();
  context.moveTo(pose.x, pose.y);
  context.arc(pose.x, pose.y, SCAN_RADIUS, edge, edge + sweep, sweep < 0);
  context.fill();
  context.stroke();
}

/**
 * @param {Context} context
 * @param {Actor} actor
 * @param {Player} player
 */
function drawRobot(context, { index, track, pose }, { time, selected }) {
  const { entrant, droid } = battle.robots[index];
  context.strokeStyle = accentOf(entrant) + (index === selected ? "e0" : "60");
  context.lineWidth = 1.5;
  context.beginPath();
  context.arc(pose.x, pose.y, 29, 0, 2 * Math.PI);
  context.stroke();
  const firedAt = track.shots[countUpTo(track.shots, time) - 1]?.turn ?? -Infinity;
  const recoil = Math.max(0, 1 - (time - firedAt) / 6);
  drawTank(context, pose, track.colorsAt(time), { droid, recoil });
  if (pose.state !== STATE.active) drawBlast(context, [pose.x, pose.y], 26, 0.55);
}

/**
 * The name and energy, in the screen's pixels so that they stay legible on a large field.
 * @param {Context} context
 * @param {Actor} actor
 * @param {number} zoom
 */
function drawLabel(context, { index, pose }, zoom) {
  const { name, entrant } = battle.robots[index];
  const [x, y, clear] = [pose.x * zoom, (battle.height - pose.y) * zoom, 30 * zoom];
  const accent = accentOf(entrant);
  // Both go above the tank, unless the wall is in the way.
  const top = y - clear > 26 ? y - clear - 20 : y + clear + 6;
  const shortName = name.replace(/^\S*\.(?=[^.\s])/, "").replace(/ [^(].*?(?= \(\d+\)$|$)/, "");
  const energy = pose.energy > 0 ? pose.energy.toFixed(1) : "disabled";
  write(context, `${shortName.slice(0, 32)}  ${energy}`, x, top + 8, accent);
  context.fillStyle = "#000a";
  context.fillRect(x - 21, top + 12, 42, 5);
  context.fillStyle = accent;
  context.fillRect(x - 20, top + 13, 40 * Math.min(1, pose.energy / 100), 3);
}

/**
 * Centres outlined text on a point, but keeps it on the field.
 * @param {Context} context
 * @param {string} text
 * @param {number} x
 * @param {number} y
 * @param {string} color
 */
function write(context, text, x, y, color) {
  const shown = visible(text);
  context.font = "600 11px Inter, system-ui, sans-serif";
  const { width } = context.measureText(shown);
  const left = Math.max(3, Math.min(x - width / 2, canvas.width / devicePixelRatio - width - 3));
  Object.assign(context, {
    lineJoin: "round",
    lineWidth: 3,
    strokeStyle: "#0b0f15c0",
    fillStyle: color,
  });
  context.strokeText(shown, left, y);
  context.fillText(shown, left, y);
}
