import assert from "node:assert/strict";
import { execFileSync } from "node:child_process";
import { mkdirSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { before, test } from "node:test";
import { pathToFileURL } from "node:url";
import { open, scratch, serve, tankard } from "./harness.js";

const AUTHOR = "<img src=x onerror=alert(1)>";
const DESCRIPTION = "</script><script>alert(2)</script>";

/** @type {{name: string, aps: number}[]} */
let ranking;

before(() => {
  tankard("new", "me.Mine", "--java");
  mkdirSync(join(scratch, "robots"));
  for (const [name, orders] of Object.entries({ Ant: "", Bee: "ahead(9);", Cat: "fire(3);" })) {
    const run = `public void run() { while (true) { turnRight(10); ${orders} } }`;
    const source = `package a; public class ${name} extends robocode.Robot { ${run} }`;
    writeFileSync(join(scratch, `${name}.java`), source);
  }
  const options = ["--release", "17", "-d", "classes", "-cp", "Mine/lib/robocode-api.jar"];
  execFileSync("javac", [...options, "Ant.java", "Bee.java", "Cat.java"], { cwd: scratch });
  const text = ["--author", AUTHOR, "--description", DESCRIPTION];
  for (const name of ["a.Ant", "a.Bee", "a.Cat"])
    tankard("package", "classes", "--robot", name, "--out", "robots", ...text);
  const league = ["--rounds", "1", "--seed", "1", "--site", "site", "--json"];
  ranking = JSON.parse(tankard("rumble", "run", "robots", ...league)).ranking;
});

const openSite = () => open(pathToFileURL(join(scratch, "site/index.html")).href, "#ranking");

test("the ranking sorts by any column", async () => {
  const page = await openSite();
  const names = () => page.locator("#ranking a").allTextContents();
  assert.deepEqual(
    await names(),
    ranking.map((row) => row.name),
  );
  await page.getByRole("button", { name: "Robot" }).click();
  assert.deepEqual(await names(), ["a.Ant 1.0", "a.Bee 1.0", "a.Cat 1.0"]);
  await page.getByRole("button", { name: "Robot" }).click();
  assert.deepEqual(await names(), ["a.Cat 1.0", "a.Bee 1.0", "a.Ant 1.0"]);
  await page.getByRole("button", { name: "APS" }).click();
  assert.equal((await names())[0], ranking[0].name);
});

test("a robot's page shows its text as text, and commands that give its scores", async () => {
  const page = await openSite();
  assert.equal(await page.getByText(AUTHOR).count(), 3);
  await page.getByRole("link", { name: "a.Cat 1.0" }).click();
  const battle = page.locator("#battles tbody tr").first();
  const [, score, , command] = await battle
    .waitFor()
    .then(() => battle.locator("td").allTextContents());
  assert.equal(await page.locator("#author").textContent(), AUTHOR);
  assert.equal(await page.locator("#description").textContent(), DESCRIPTION);
  assert.equal(await page.locator("#plot circle").count(), 2);

  /** @type {{name: string, score: number}[]} */
  const results = JSON.parse(tankard(...command.split(" ").slice(1), "--json")).results;
  const own = results.find((it) => it.name === "a.Cat 1.0")?.score ?? NaN;
  assert.equal(score, ((100 * own) / (results[0].score + results[1].score)).toFixed(2));
});

test("a served battle opens in the viewer", async () => {
  const page = await open((await serve("rumble", "serve")).url, "#ranking");
  await page.getByRole("link", { name: "a.Cat 1.0" }).click();
  await page.getByRole("link", { name: "Watch" }).first().click();
  await page.locator("#clock", { hasText: "Turn" }).waitFor();
  assert.ok(await page.getByText("a.Cat 1.0").first().isVisible());
});
