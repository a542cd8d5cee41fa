import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { colorAt, open, repository, scratch, serve, shows, tankard } from "./harness.js";

/** @typedef {import("./harness.js").Page} Page */

const NAME = "<i>Evil</i></script><!--\u001b[2J";
const HOSTILE = "</script><img src=x onerror=alert(1)>\\u{1b}[31m";
const DUEL = [
  "battle",
  `${NAME}=classes`,
  "rust.StopAndGo",
  "--seed",
  "1",
  "--rounds",
  "2",
  "--json",
];
const [MAGENTA, CYAN, YELLOW] = [
  [255, 0, 255],
  [0, 255, 255],
  [255, 255, 0],
];
const SQUARE = { x: 40, y: 40 };

/** @type {{round: number, turn: number, robots: {x: number, y: number, energy: number}[], bullets: {x: number, y: number, state: string, frame: number}[]}[]} */
let trace;
/** @type {{digest: string, rounds: {turns: number}[], results: {score: number}[]}} */
let result;

/**
 * @param {string} robot
 * @param {string} folder
 */
function compile(robot, folder) {
  const source = join(import.meta.dirname, `robots/show/${robot}.java`);
  const options = ["--release", "17", "-Xlint:all", "-Werror", "-d", folder];
  execFileSync("javac", [...options, "-cp", "Mine/lib/robocode-api.jar", source], { cwd: scratch });
}

before(() => {
  tankard("new", "me.Mine", "--java");
  compile("Painter", "classes");
  result = JSON.parse(
    tankard(...DUEL, "--record", "duel.tankard", "--paint", "--trace", "trace.jsonl"),
  );
  trace = readFileSync(join(scratch, "trace.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));
});

/** @type {(round: number, turn: number) => typeof trace[number]} */
const stateAt = (round, turn) => trace.filter((state) => state.round === round)[turn];

/**
 * The red tank is where the engine says, and the figures agree.
 * @param {Page} page
 * @param {number} round
 * @param {number} turn
 */
async function assertDrawn(page, round, turn) {
  await shows(page, round, turn);
  const [painter] = stateAt(round, turn).robots;
  const around = [
    [6, 0],
    [-6, 0],
    [0, 6],
    [0, -6],
  ];
  const colors = await Promise.all(
    around.map(([x, y]) => colorAt(page, { x: painter.x + x, y: painter.y + y })),
  );
  assert.ok(
    colors.some(([red, green, blue]) => red > 150 && red > 1.5 * Math.max(green, blue)),
    `no red tank in ${colors}`,
  );
  assert.ok(
    Math.abs(Number(await page.locator("#state dd").first().textContent()) - painter.x) < 0.06,
  );
  assert.ok(
    Math.abs(Number(await page.locator(".energy").first().textContent()) - painter.energy) < 0.06,
  );
}

/** @param {Page} page */
async function assertTestCard(page) {
  /** @type {[number[], number, number, number, number][]} A colour, where it is, and where it is not. */
  const marks = [
    [MAGENTA, 40, 40, 70, 40],
    [MAGENTA, 155, 75, 155, 45],
    [MAGENTA, 210, 30, 250, 70],
    [CYAN, 310, 43, 330, 43],
    [YELLOW, 495, 90, 540, 45],
    [YELLOW, 610, 40, 630, 40],
  ];
  for (const [color, x, y, besideX, besideY] of marks) {
    assert.deepEqual(await colorAt(page, { x, y }), color);
    assert.notDeepEqual(await colorAt(page, { x: besideX, y: besideY }), color);
  }
}

test("a recording can be stepped, sought and played", async () => {
  const { url } = await serve("view", "duel.tankard");
  const page = await open(`${url}#round=2&turn=50`);
  await assertDrawn(page, 2, 50);
  await page.keyboard.press(".");
  await assertDrawn(page, 2, 51);
  await page.click("#back");
  await page.keyboard.press("ArrowLeft");
  await assertDrawn(page, 2, 20);
  await page.waitForURL(/#round=2&turn=20$/);

  await page.keyboard.press("Home");
  await page.keyboard.press(",");
  await shows(page, 1, result.rounds[0].turns);
  const width = (await page.locator("#timeline").boundingBox())?.width ?? 0;
  await page.click("#timeline", { position: { x: 30 + (width - 40) / 4, y: 40 } });
  await page.locator(`#timeline:not([aria-valuenow="${result.rounds[0].turns}"])`).waitFor();
  const turn = Number(await page.getAttribute("#timeline", "aria-valuenow"));
  assert.ok(Math.abs(turn - result.rounds[0].turns / 4) < 3);
  await assertDrawn(page, 1, turn);

  const flying = trace.find(
    ({ bullets }) => bullets[0]?.state === "moving" && bullets[0].frame === 8,
  );
  assert.ok(flying);
  await page.goto(`${url}#round=${flying.round}&turn=${flying.turn}`);
  await shows(page, flying.round, flying.turn);
  assert.deepEqual(await colorAt(page, flying.bullets[0]), [255, 255, 255]);

  await page.selectOption("#speed", "64");
  await page.keyboard.press("Space");
  await page.locator("#results[open]").waitFor();
  await shows(page, 2, result.rounds[1].turns);
  const scores = result.results.map(({ score }) => Math.round(score));
  assert.deepEqual(
    await page.locator(".score").allTextContents(),
    scores.map((score) => `${score} pts`),
  );
  assert.equal(
    await page.locator("td:nth-child(3)").first().textContent(),
    `${Math.max(...scores)}`,
  );
});

test("an exported file paints on request, and shows robots' text as text", async () => {
  tankard("view", "duel.tankard", "--html", "duel.html");
  const page = await open(`${pathToFileURL(join(scratch, "duel.html"))}#round=1&turn=40`);
  await assertDrawn(page, 1, 40);
  assert.notDeepEqual(await colorAt(page, SQUARE), MAGENTA);

  await page.evaluate(() => {
    const { prototype } = CanvasRenderingContext2D;
    const { fillText } = prototype;
    prototype.fillText = function (text, x, y) {
      if (text.includes("onerror")) document.body.dataset.painted = text;
      fillText.call(this, text, x, y);
    };
  });
  await page.locator("#roster .toggle").first().click();
  await assertTestCard(page);
  assert.equal(await page.getAttribute("body", "data-painted"), HOSTILE);
  assert.ok(await page.locator("#roster .toggle").last().isDisabled());
  await page.keyboard.press("d");
  assert.notDeepEqual(await colorAt(page, SQUARE), MAGENTA);

  assert.equal(await page.textContent("#inspected"), NAME.replace("\u001b", "\\u{1b}"));
  assert.ok((await page.textContent("#console"))?.includes(HOSTILE));
  await page.click("[data-panel=properties]");
  assert.equal(await page.textContent("#properties dt:text-is('<b>key</b>') + dd"), HOSTILE);
  await page.click("[data-panel=cpu]");
  assert.match((await page.textContent("#cpu-figures dd")) ?? "", /[1-9].* [µm]s/);
  await page.keyboard.press("s");
  await page.locator("#results[open]").waitFor();
  assert.equal(await page.locator("img, i, b").count(), 0);
});

test("a live battle waits for the page, paints on request and takes input", async () => {
  const { url, firstLine } = await serve(...DUEL, "--watch", "--record", "live.tankard");
  const page = await open(`${url}#round=1&turn=0`);
  await page.keyboard.press("ArrowRight");
  await page.click("#step");
  await assertDrawn(page, 1, 31);
  await page.waitForURL(/turn=31$/);
  await page.waitForTimeout(200);
  await page.reload();
  await assertDrawn(page, 1, 31);
  assert.equal(await page.textContent("#clock"), "Turn 31 of 31");

  await page.click("[data-panel=properties]");
  assert.equal(await page.textContent("#properties dt:text-is('paintings') + dd"), "0");
  await page.keyboard.press("d");
  await page.keyboard.press(".");
  await shows(page, 1, 32);
  await assertTestCard(page);

  await page.click("[data-panel=console]");
  await page.click("#drive");
  await page.keyboard.press("ArrowRight");
  const { width, height } = (await page.locator("#field").boundingBox()) ?? { width: 0, height: 0 };
  await page.click("#field", { position: { x: width / 4, y: height / 6 } });
  await page.keyboard.press("Escape");
  await page.keyboard.press(".");
  await shows(page, 1, 33);
  assert.match((await page.textContent("#console")) ?? "", /key 39\nbutton 1 at 200, 500/);

  await page.keyboard.press("k");
  await page.waitForFunction(() => Number(document.getElementById("timeline")?.ariaValueNow) > 36);
  await page.click("#play");
  await page.click("#finish");
  await shows(page, 2, result.rounds[1].turns);
  assert.equal(JSON.parse(await firstLine).digest, result.digest);
  assert.equal(JSON.parse(tankard("replay", "live.tankard", "--json")).digest, result.digest);
});

test("the inspector counts hits as the engine does", async () => {
  tankard(...DUEL, "--start-positions", "(50,300,270),(300,300,0)", "--record", "wall.tankard");
  tankard("replay", "wall.tankard", "--export", "turns.jsonl");
  /** @type {{round: number, turn: number, events: {robot: number, type: string}[], bullets: {id: number, owner: number}[]}[]} */
  const turns = readFileSync(join(scratch, "turns.jsonl"), "utf8")
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line))
    .filter(({ round, turn }) => round === 1 && turn <= 200);
  const events = turns.flatMap(({ events }) => events);
  /** @type {(robot: number, type: string) => number} */
  const count = (robot, type) =>
    events.filter((it) => it.robot === robot && it.type === type).length;
  assert.ok(count(0, "HitWall") > 0 && count(1, "BulletHit") > 0);

  const { url } = await serve("view", "wall.tankard");
  for (const robot of [0, 1]) {
    const page = await open(`${url}#round=1&turn=200&robot=${robot + 1}`);
    await shows(page, 1, 200);
    const own = turns.flatMap(({ bullets }) => bullets.filter(({ owner }) => owner === robot));
    assert.deepEqual((await page.locator("#state dd").allTextContents()).slice(-2), [
      `${count(robot, "BulletHit")}/${new Set(own.map(({ id }) => id)).size}`,
      `${count(robot, "HitWall")}`,
    ]);
  }
});

test("the results lead to each incident", async () => {
  const battle = ["battle", "rust.StopAndGo", "thrower", "--seed", "1", "--rounds", "2"];
  compile("Thrower", "thrower");
  tankard(...battle, "--record", "thrown.tankard");
  const page = await open(`${(await serve("view", "thrown.tankard")).url}#round=1&turn=0`);
  await page.click("text=Results, 1 incident");
  assert.match((await page.textContent("#incidents dd")) ?? "", /exception: .*<b>Oops/);
  await page.click("text=Round 2, turn 20");
  await shows(page, 2, 20);
  assert.match((await page.textContent("#console")) ?? "", /Thrower.java/);
  assert.equal(await page.locator("#results[open]").count(), 0);
});

test("a recording from other rules is shown from its frames", async () => {
  const { url } = await serve("view", join(repository, "tests/cli/recordings/other-rules.tankard"));
  const page = await open(`${url}#round=1&turn=60`);
  assert.match((await page.textContent("#notice")) ?? "", /rules version 0/);
  const [x, , y] = (await page.locator("#state dd").allTextContents()).map(Number);
  assert.ok(Number.isInteger(x) && Number.isInteger(y));
  const there = await colorAt(page, { x, y });
  await page.keyboard.press("ArrowRight");
  await shows(page, 1, 90);
  assert.notDeepEqual(await colorAt(page, { x, y }), there);
});

test("nothing is served without the token", async () => {
  const { url } = await serve("view", "duel.tankard");
  const { origin, pathname } = new URL(url);
  assert.ok(pathname.length > 24);
  assert.equal((await fetch(`${url}/rounds/1`)).status, 200);
  for (const path of ["/", "/rounds/1", `${pathname.slice(0, -1)}/rounds/1`]) {
    assert.equal((await fetch(origin + path)).status, 404);
  }
});
