// The artwork of a tank. It is drawn around the origin, with y upwards, on a hull of 36 by 36.

import { shade } from "#colors";

const HULL = new Path2D("M-12-16h24v26l-5 7H-7l-5-7z");
const GLACIS = new Path2D("M-10 10h20l-4 5.5H-6z");
const VENTS = new Path2D("M-8-14h16M-8-12h16M-8-10h16");
const BARREL = new Path2D("M-2 4h4v20h1v5h-6v-5h1z");
const TURRET = new Path2D("M-5-9H5l4 4v8l-4 6H-5l-4-6v-8z");
const DISH = new Path2D("M-8 4Q0-6 8 4Q0 0-8 4z");
const OUTLINE = "#05080c";

/**
 * @param {CanvasRenderingContext2D} context
 * @param {Pick<import("#round").Pose, "x" | "y" | "heading" | "gun" | "radar">} pose
 * @param {import("#round").Colors} colors
 * @param {{droid: boolean, recoil?: number}} look
 */
export function drawTank(context, pose, colors, { droid, recoil = 0 }) {
  /** @type {(heading: number, draw: () => void, shift?: number) => void} */
  const facing = (heading, draw, shift = 0) => {
    context.save();
    context.translate(pose.x + shift, pose.y - shift);
    context.rotate(-heading);
    context.lineJoin = "round";
    draw();
    context.restore();
  };
  facing(pose.heading, () => drawShadow(context), 2.5);
  facing(pose.heading, () => {
    drawTreads(context, pose.x * Math.sin(pose.heading) + pose.y * Math.cos(pose.heading));
    drawHull(context, colors.body);
  });
  facing(pose.gun, () => {
    context.translate(0, -4 * recoil);
    drawPlate(context, BARREL, colors.gun, 3);
    context.translate(0, 3 * recoil);
    drawPlate(context, TURRET, colors.gun, 9);
  });
  if (!droid) facing(pose.radar, () => drawRadar(context, colors.radar));
}

/** @param {CanvasRenderingContext2D} context */
function drawShadow(context) {
  context.fillStyle = "#0005";
  context.beginPath();
  context.roundRect(-19, -19, 38, 38, 6);
  context.fill();
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} travelled Rolls the links along.
 */
function drawTreads(context, travelled) {
  for (const left of [-18, 10]) {
    context.beginPath();
    context.roundRect(left, -18, 8, 36, 2.5);
    context.fillStyle = "#10141a";
    context.fill();
    context.fillStyle = "#66717f";
    const first = -17 + ((((travelled / 3) % 4) + 4) % 4);
    for (let y = first; y < 16; y += 4) context.fillRect(left + 1, y, 6, 1.4);
  }
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} color
 */
function drawHull(context, color) {
  drawPlate(context, HULL, color, 12);
  context.fillStyle = shade(color, 0.35);
  context.fill(GLACIS);
  context.strokeStyle = shade(color, -0.6);
  context.lineWidth = 0.9;
  context.stroke(VENTS);
  context.fillStyle = "#fff3c4";
  for (const x of [-9.5, 6.5]) context.fillRect(x, 11, 3, 1.6);
}

/**
 * @param {CanvasRenderingContext2D} context
 * @param {number} color
 */
function drawRadar(context, color) {
  drawPlate(context, DISH, color, 8);
  context.fillStyle = shade(color, 0.7);
  context.fillRect(-0.6, 0, 1.2, 5);
}

/**
 * A rounded metal part, with a bright rim that keeps even a black tank in sight.
 * @param {CanvasRenderingContext2D} context
 * @param {Path2D} path
 * @param {number} color
 * @param {number} halfWidth
 */
function drawPlate(context, path, color, halfWidth) {
  const sheen = context.createLinearGradient(-halfWidth, 0, halfWidth, 0);
  sheen.addColorStop(0, shade(color, -0.15));
  sheen.addColorStop(0.35, shade(color, 0.18));
  sheen.addColorStop(1, shade(color, -0.3));
  context.strokeStyle = OUTLINE;
  context.lineWidth = 2;
  context.stroke(path);
  context.fillStyle = sheen;
  context.fill(path);
  context.strokeStyle = shade(color, 0.6, 0.9);
  context.lineWidth = 0.8;
  context.stroke(path);
}
