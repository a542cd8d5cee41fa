// Puts the page together.

import { connectAddress } from "#address";
import { buildControls } from "#controls";
import { byId, setText, showNotice, visible } from "#dom";
import { drawField, pointOf } from "#field";
import { connectInput } from "#input";
import { buildInspector } from "#inspector";
import { connectKeys } from "#keys";
import { Player } from "#player";
import { showResults } from "#results";
import { buildRoster } from "#roster";
import { battle } from "#source";
import { connectTimeline, drawTimeline } from "#timeline";

const { entrants, width, height, seed } = battle;
const title = entrants.length > 3 ? `Melee of ${entrants.length}` : entrants.join(" v ");
document.title = visible(`${title} · tankard`);
setText(byId("title"), title);
setText(byId("facts"), `${width} × ${height} · seed ${seed}`);
if (battle.notice) showNotice(battle.notice);

const player = new Player();
const updates = [buildControls(player), buildRoster(player), buildInspector(player)];
connectInput(player);
connectKeys(player);
connectTimeline(player);
byId("field").onclick = selectRobotAt;
player.addEventListener("end", showResults);
player.addEventListener("change", drawSoon);
new ResizeObserver(drawSoon).observe(byId("stage"));

let drawing = false;
const namesMoment = await connectAddress(player);
if (!namesMoment && !matchMedia("(prefers-reduced-motion)").matches) player.play();

/** Asks for a new picture. All changes before the next frame are drawn at once. */
function drawSoon() {
  if (drawing || player.round.lastTurn < 0) return;
  drawing = true;
  requestAnimationFrame(() => {
    drawing = false;
    for (const update of updates) update();
    drawField(player);
    drawTimeline(player);
  });
}

/** @param {MouseEvent} event */
function selectRobotAt(event) {
  const { x, y } = pointOf(event);
  const selected = player.round.tracks.findIndex((track) => {
    const pose = track.poseAt(player.time);
    return player.time < track.diedAt && Math.hypot(pose.x - x, pose.y - y) < 32;
  });
  if (selected >= 0 && !player.interactive) player.set({ selected });
}
