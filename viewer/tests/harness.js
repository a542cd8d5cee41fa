// Runs the real tankard and a real Chromium. Nothing here leaves the loopback interface.

import { execFileSync, spawn } from "node:child_process";
import { mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { createInterface } from "node:readline";
import { after, afterEach } from "node:test";
import assert from "node:assert/strict";
import { chromium } from "playwright-core";

/** @typedef {import("playwright-core").Page} Page */

export const repository = resolve(import.meta.dirname, "../..");
export const scratch = mkdtempSync(join(tmpdir(), "tankard-viewer-"));
const binary =
  process.env.TANKARD ??
  resolve(repository, process.env.CARGO_TARGET_DIR ?? "target", "debug/tankard");

const browser = await chromium.launch({
  executablePath:
    process.env.CHROMIUM ?? execFileSync("which", ["chromium"], { encoding: "utf8" }).trim(),
  args: [
    "--disable-gpu",
    "--disable-quic",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-sync",
  ],
});

/** @type {(() => unknown)[]} */
const chores = [];
/** @type {string[]} */
const pageErrors = [];

afterEach(async () => {
  for (const chore of chores.splice(0).reverse()) await chore();
  assert.deepEqual(pageErrors.splice(0), []);
});
after(async () => {
  await browser.close();
  rmSync(scratch, { recursive: true });
});

/** @param {string[]} args */
export const tankard = (...args) =>
  execFileSync(binary, args, { cwd: scratch, encoding: "utf8", timeout: 120_000 });

/**
 * Starts a command that serves a page. It is stopped after the test.
 * @param {string[]} args
 */
export async function serve(...args) {
  const child = spawn(binary, args, { cwd: scratch });
  chores.push(() => child.kill());
  const firstLine = createInterface(child.stdout)[Symbol.asyncIterator]().next();
  let said = "";
  for await (const line of createInterface(child.stderr)) {
    const url = line.match(/http:\/\/127\.0\.0\.1:\S+/)?.[0];
    if (url) return { url, firstLine: firstLine.then(({ value }) => value) };
    said += line;
  }
  throw new Error(`tankard served nothing: ${said}`);
}

/**
 * Opens a page, and waits until it has drawn. It is closed after the test.
 * @param {string} url
 * @param {string} [drawn] selects something that is there once it has drawn
 */
export async function open(url, drawn = "#clock:has-text('Turn')") {
  const page = await browser.newPage({ viewport: { width: 1280, height: 800 } });
  chores.push(() => page.close());
  page.setDefaultTimeout(120_000);
  page.on("pageerror", (error) => pageErrors.push(error.message));
  page.on("console", (message) => message.type() === "error" && pageErrors.push(message.text()));
  page.on("request", (request) => {
    if (!/^(data:|blob:|file:|http:\/\/127\.0\.0\.1:)/.test(request.url()))
      pageErrors.push(request.url());
  });
  await page.goto(url);
  await page.locator(drawn).first().waitFor();
  return page;
}

/**
 * Waits until this moment is drawn.
 * @param {Page} page
 * @param {number} round
 * @param {number} turn
 */
export async function shows(page, round, turn) {
  await page
    .locator(
      `body:has(#rounds [aria-current=true]:text-is("${round}")) #timeline[aria-valuenow="${turn}"]`,
    )
    .waitFor();
}

/**
 * The red, green and blue that are drawn at a point of an 800 by 600 field.
 * @param {Page} page
 * @param {{x: number, y: number}} point
 */
export function colorAt(page, point) {
  return page.evaluate(async ({ x, y }) => {
    await new Promise(requestAnimationFrame);
    const canvas = /** @type {HTMLCanvasElement} */ (document.getElementById("field"));
    const zoom = canvas.width / 800;
    const pixel = canvas.getContext("2d")?.getImageData(x * zoom, canvas.height - y * zoom, 1, 1);
    return [...(pixel?.data ?? [])].slice(0, 3);
  }, point);
}
