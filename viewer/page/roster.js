// The list of robots, with energy, score and the switch for painting.

import { accentOf } from "#colors";
import { byId, element, freshContext, setText } from "#dom";
import { battle } from "#source";
import { drawTank } from "#tank";

/**
 * @param {import("#player").Player} player
 * @returns {() => void} Brings the list up to date.
 */
export function buildRoster(player) {
  const updates = battle.robots.map((_, index) => buildRow(player, index));
  return () => updates.forEach((update) => update());
}

/**
 * @param {import("#player").Player} player
 * @param {number} index
 */
function buildRow(player, index) {
  const { name, entrant, droid, paints } = battle.robots[index];
  const [row, robot, portrait] = [element("li"), element("button", "", "robot"), element("canvas")];
  const [energy, bar, score] = ["energy", "bar", "score"].map((kind) => element("span", "", kind));
  const paint = element("button", "Paint", "toggle");
  robot.append(portrait, element("span", name, "name"), energy, bar, score);
  robot.title = robot.children[1].textContent ?? "";
  robot.onclick = () => player.set({ selected: index });
  paint.disabled = !paints;
  paint.title = paints ? "Debug painting (D)" : "No painting was recorded. Record with --paint.";
  paint.onclick = () => player.togglePainting(index);
  row.style.setProperty("--accent", accentOf(entrant));
  row.append(robot, paint);
  byId("roster").append(row);

  /** @type {import("#round").Colors | undefined} */
  let portrayed;
  return () => {
    const track = player.round.tracks[index];
    const pose = track.poseAt(player.turn);
    const dead = player.turn >= track.diedAt;
    row.classList.toggle("selected", player.selected === index);
    row.classList.toggle("dead", dead);
    setText(energy, dead ? "dead" : pose.energy.toFixed(1));
    setText(score, `${Math.round(scoreOf(player, entrant))} pts`);
    bar.style.setProperty("--level", `${dead ? 0 : pose.energy}%`);
    paint.ariaPressed = `${player.painting[index]}`;
    // Robots choose their colours in their first turn.
    const colors = track.colorsAt(player.turn + 1);
    if (colors !== portrayed) drawPortrait(portrait, (portrayed = colors), droid);
  };
}

/**
 * The points of a robot, or of its whole team, up to the turn that is shown.
 * @param {import("#player").Player} player
 * @param {number} entrant
 */
function scoreOf({ round, turn }, entrant) {
  const earlier = battle.progress.rounds
    .slice(0, round.number - 1)
    .map(({ scores }) => scores[entrant]);
  const current = round.tracks
    .filter((_, robot) => battle.robots[robot].entrant === entrant)
    .map((track) => track.column("score")[turn]);
  return [...earlier, ...current].reduce((sum, points) => sum + points);
}

/**
 * @param {HTMLCanvasElement} canvas
 * @param {import("#round").Colors} colors
 * @param {boolean} droid
 */
function drawPortrait(canvas, colors, droid) {
  const context = freshContext(canvas);
  context.transform(0.68, 0, 0, -0.68, 18, 20);
  drawTank(context, { x: 0, y: 0, heading: 0, gun: 0.6, radar: 0.6 }, colors, { droid });
}
