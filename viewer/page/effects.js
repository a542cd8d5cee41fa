// Bullets, explosions and what they leave. Each depends only on its age, so any turn can be drawn.

import { shade } from "#colors";
import { bulletAt } from "#round";

/** @typedef {CanvasRenderingContext2D} Context */

const HIT_TURNS = 16;
const DEATH_TURNS = 60;
const GOLDEN_ANGLE = 2.39996;

/**
 * @param {Context} context
 * @param {import("#round").Round} round
 * @param {number} time
 */
export function drawBullets(context, round, time) {
  for (const bullet of round.bullets) {
    if (bullet.turn > time) break;
    if (time < bullet.end) drawBullet(context, bullet, time);
    else if (time < bullet.end + HIT_TURNS) drawHit(context, round, bullet, time);
  }
}

/**
 * @param {Context} context
 * @param {import("#round").Bullet} bullet
 * @param {number} time
 */
function drawBullet(context, bullet, time) {
  const head = bulletAt(bullet, time);
  const tail = bulletAt(bullet, Math.max(time - 3, Math.min(time, bullet.turn + 0.5)));
  const radius = 1.4 + bullet.power * 0.75;
  const trail = context.createLinearGradient(...head, ...tail);
  trail.addColorStop(0, shade(bullet.color, 0.2, 0.65));
  trail.addColorStop(1, shade(bullet.color, 0.2, 0));
  context.strokeStyle = trail;
  context.lineWidth = radius * 1.4;
  context.beginPath();
  context.moveTo(...head);
  context.lineTo(...tail);
  context.stroke();
  glow(context, head, radius * 3.5, [shade(bullet.color, 0.4, 0.5), shade(bullet.color, 0.4, 0)]);
  context.fillStyle = shade(bullet.color, 0.25);
  disc(context, head, radius);
  context.fill();
  if (time < bullet.turn + 2) {
    const muzzle = bulletAt(bullet, bullet.turn - 1 + 32 / bullet.speed);
    glow(context, muzzle, 8 + 3 * bullet.power, ["#fffbe6", "#ffb43caa", "#ff7a1a00"]);
  }
}

/**
 * @param {Context} context
 * @param {import("#round").Round} round
 * @param {import("#round").Bullet} bullet
 * @param {number} time
 */
function drawHit(context, round, bullet, time) {
  const at = bulletAt(bullet, bullet.end - 0.5);
  const age = (time - bullet.end) / HIT_TURNS;
  if (typeof bullet.hit === "object") {
    // The fire rides on its victim.
    const victim = round.tracks[bullet.hit.robot];
    const [then, now] = [victim.poseAt(bullet.end), victim.poseAt(time)];
    drawBlast(
      context,
      [at[0] + now.x - then.x, at[1] + now.y - then.y],
      16 + 9 * bullet.power,
      age,
    );
  } else {
    drawBlast(context, at, bullet.hit === "bullet" ? 20 : 8 + 2 * bullet.power, age);
  }
}

/**
 * @param {Context} context
 * @param {import("#round").Pose} pose
 * @param {number} turnsDead
 */
export function drawDeath(context, { x, y }, turnsDead) {
  for (let burst = 5; burst >= 0; burst--) {
    const age = (turnsDead - 4 * burst) / (burst ? DEATH_TURNS / 2 : DEATH_TURNS);
    if (age >= 0 && age < 1)
      drawBlast(context, scatter([x, y], burst, burst && 22), burst ? 42 : 95, age);
  }
}

/**
 * @param {Context} context
 * @param {import("#round").Pose} pose
 */
export function drawWreck(context, { x, y }) {
  glow(context, [x, y], 42, ["#000c", "#0007", "#0000"]);
  context.fillStyle = "#4a535f";
  for (let piece = 0; piece < 12; piece++) {
    const size = 1.5 + (piece % 3);
    context.fillRect(...scatter([x, y], piece, 4 + 2 * piece), size, size);
  }
}

/**
 * @param {Context} context
 * @param {[number, number]} at
 * @param {number} size
 * @param {number} age From 0 to 1.
 */
export function drawBlast(context, at, size, age) {
  const spread = size * (0.45 + 0.55 * (1 - (1 - age) ** 3));
  context.save();
  context.globalCompositeOperation = "lighter";
  context.globalAlpha = (1 - age) ** 1.5;
  glow(context, at, spread, ["#fff6d8", "#ffb43ccc", "#e8481c66", "#e8481c00"]);
  context.strokeStyle = "#ffd9a0";
  context.lineWidth = 1.2;
  context.beginPath();
  for (let spark = 0; spark < size / 3; spark++) {
    const reach = spread * (0.7 + ((spark * 7) % 10) / 14) * (0.6 + age);
    context.moveTo(...scatter(at, spark + size, reach * 0.82));
    context.lineTo(...scatter(at, spark + size, reach));
  }
  context.stroke();
  context.globalAlpha *= 0.4;
  disc(context, at, size * 1.3 * Math.sqrt(age));
  context.stroke();
  context.restore();
}

/**
 * The nth of a series of directions that never line up.
 * @param {[number, number]} centre
 * @param {number} nth
 * @param {number} distance
 * @returns {[number, number]}
 */
const scatter = ([x, y], nth, distance) => [
  x + distance * Math.sin(nth * GOLDEN_ANGLE),
  y + distance * Math.cos(nth * GOLDEN_ANGLE),
];

/**
 * @param {Context} context
 * @param {[number, number]} at
 * @param {number} radius
 * @param {string[]} colors From the centre outwards.
 */
function glow(context, at, radius, colors) {
  const gradient = context.createRadialGradient(...at, 0, ...at, radius);
  colors.forEach((color, index) => gradient.addColorStop(index / (colors.length - 1), color));
  context.fillStyle = gradient;
  disc(context, at, radius);
  context.fill();
}

/**
 * @param {Context} context
 * @param {[number, number]} at
 * @param {number} radius
 */
function disc(context, at, radius) {
  context.beginPath();
  context.arc(...at, radius, 0, 2 * Math.PI);
}
