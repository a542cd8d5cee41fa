// One round, unpacked so that any turn can be looked up at once.
// recording/src/frames.rs and debug_output.rs describe the chunks that it is made from.

import { battle } from "#source";

/**
 * @typedef {{turn: number, robot: number}} Moment
 * @typedef {Record<"body" | "gun" | "radar" | "bullet" | "scan", number>} Colors
 * @typedef {"wall" | "bullet" | {robot: number}} Obstacle
 *
 * @typedef {object} Chunk
 * @property {object} frames
 * @property {number[]} frames.scales
 * @property {number[][][]} frames.tracks
 * @property {(Moment & Colors)[]} frames.colors
 * @property {(Moment & {heading: number, power: number, speed: number})[]} frames.shots
 * @property {{turn: number, shot: number, hit: Obstacle}[]} frames.stops
 * @property {object} debugOutput
 * @property {(Moment & {text: string})[]} debugOutput.console
 * @property {(Moment & {key: string, value: string})[]} debugOutput.properties
 * @property {(Moment & {bytes: string})[]} debugOutput.paintings
 * @property {number[][]} debugOutput.cpu
 *
 * @typedef {Record<typeof COLUMNS[number], number>} Pose
 * @typedef {Moment & Record<"x" | "y" | "heading" | "power" | "speed" | "color" | "end", number>
 *   & {hit?: Obstacle}} Bullet
 */

const COLUMNS = /** @type {const} */ ([
  "x",
  "y",
  "heading",
  "gun",
  "radar",
  "energy",
  "score",
  "state",
  "velocity",
  "heat",
]);
const SHOT_SCALE = battle.constants.shot_scale;
const CPU_STEPS_PER_DOUBLING = battle.constants.cpu_steps_per_doubling;

/** The number that stands for each state of a robot. */
export const STATE = Object.fromEntries(battle.constants.states.map((name, code) => [name, code]));

/** One robot's part in a round. */
export class Track {
  columns = COLUMNS.map(() => ({ values: /** @type {number[]} */ ([]), level: 0, slope: 0 }));
  diedAt = Infinity;
  /** @type {(Moment & Colors)[]} */ colors = [];
  /** @type {Bullet[]} */ shots = [];
  /** @type {Chunk["debugOutput"]["console"]} */ console = [];
  /** @type {Chunk["debugOutput"]["properties"]} */ properties = [];
  /** @type {Map<number, string>} */ paintings = new Map();
  /** @type {number[]} Nanoseconds in each turn. */ cpu = [];

  /** @param {typeof COLUMNS[number]} name */
  column(name) {
    return this.columns[COLUMNS.indexOf(name)].values;
  }

  /**
   * Between two turns, the robot and its parts are on their way from one to the next.
   * @param {number} time
   */
  poseAt(time) {
    const turn = Math.floor(time);
    const pose = /** @type {Pose} */ ({});
    COLUMNS.forEach((name, index) => (pose[name] = this.columns[index].values[turn]));
    if (time > turn) {
      const next = this.poseAt(turn + 1);
      pose.x += (next.x - pose.x) * (time - turn);
      pose.y += (next.y - pose.y) * (time - turn);
      for (const part of /** @type {const} */ (["heading", "gun", "radar"])) {
        pose[part] += shortestTurn(pose[part], next[part]) * (time - turn);
      }
    }
    return pose;
  }

  /** @param {number} turn */
  colorsAt(turn) {
    return this.colors[countUpTo(this.colors, turn) - 1];
  }

  /**
   * @param {number[][]} differences The second differences of each column.
   * @param {number[]} scales
   */
  extend(differences, scales) {
    const known = this.column("state").length;
    this.columns.forEach((column, index) => {
      for (const difference of differences[index]) {
        column.level += column.slope += difference;
        column.values.push(column.level / scales[index]);
      }
    });
    const death = this.column("state").indexOf(STATE.dead, known);
    if (death >= 0) this.diedAt = Math.min(this.diedAt, death);
  }
}

export class Round {
  /** @type {Bullet[]} In the order of firing. */ bullets = [];

  /**
   * @param {number} number Counted from 1.
   * @param {number} robots
   */
  constructor(number, robots) {
    this.number = number;
    this.tracks = Array.from({ length: robots }, () => new Track());
  }

  /** The last turn that is here, or -1. */
  get lastTurn() {
    return this.tracks[0].column("x").length - 1;
  }

  /** @param {Chunk} chunk The one that follows those already added. */
  add({ frames, debugOutput }) {
    const { tracks } = this;
    tracks.forEach((track, robot) => {
      track.extend(frames.tracks[robot], frames.scales);
      for (const step of debugOutput.cpu[robot]) {
        track.cpu.push(step && 2 ** (step / CPU_STEPS_PER_DOUBLING));
      }
    });
    for (const colors of frames.colors) tracks[colors.robot].colors.push(colors);
    for (const shot of frames.shots) this.#addShot(shot);
    for (const { turn, shot, hit } of frames.stops)
      Object.assign(this.bullets[shot], { end: turn, hit });
    for (const line of debugOutput.console) tracks[line.robot].console.push(line);
    for (const change of debugOutput.properties) tracks[change.robot].properties.push(change);
    for (const { turn, robot, bytes } of debugOutput.paintings)
      tracks[robot].paintings.set(turn, bytes);
  }

  /** @param {Chunk["frames"]["shots"][number]} shot */
  #addShot({ turn, robot, heading, power, speed }) {
    const track = this.tracks[robot];
    const { x, y } = track.poseAt(turn - 1);
    [heading, power, speed] = [heading, power, speed].map((value) => value / SHOT_SCALE);
    const color = track.colorsAt(turn - 1).bullet;
    const bullet = { turn, robot, x, y, heading, power, speed, color, end: Infinity };
    this.bullets.push(bullet);
    track.shots.push(bullet);
  }
}

/**
 * A bullet leaves its owner's centre, and has moved once by the end of the turn of firing.
 * @param {Bullet} bullet
 * @param {number} time
 * @returns {[number, number]}
 */
export function bulletAt({ x, y, heading, speed, turn }, time) {
  const flown = speed * Math.max(0, time - turn + 1);
  return [x + flown * Math.sin(heading), y + flown * Math.cos(heading)];
}

/**
 * @param {number} from
 * @param {number} to
 */
export const shortestTurn = (from, to) => Math.atan2(Math.sin(to - from), Math.cos(to - from));

/**
 * How many of these, which are in order, have happened by a turn.
 * @param {{turn: number}[]} moments
 * @param {number} turn
 */
export function countUpTo(moments, turn) {
  let [low, high] = [0, moments.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (moments[middle].turn <= turn) low = middle + 1;
    else high = middle;
  }
  return low;
}
