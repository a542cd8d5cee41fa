// Sorts a league's tables, and draws a robot's page. It is no module, since a browser loads none
// from a folder. Text goes in only as text nodes.

/* global LEAGUE */

/**
 * @typedef {[opponent: number, score: number, interval: string,
 *   survival: number, npp: number, battles: number]} Pairing
 * @typedef {[place: number, lineup: number[], seed: number,
 *   score: number, repeatable: number]} Battle
 */

/**
 * What a cell of numbers sorts by. An interval such as `+1.00 -3.00` counts as half its width.
 * @param {string} text
 */
function amount(text) {
  const [first, second] = text.split(" ").map(Number);
  return second === undefined ? first : (first - second) / 2;
}

/** @param {HTMLTableElement} table */
function makeSortable(table) {
  const headings = [...table.rows[0].cells];
  const { compare } = new Intl.Collator("en", { numeric: true });
  headings.forEach((heading, column) => {
    heading.addEventListener("click", () => {
      const isNumber = heading.classList.contains("number");
      const bestIsHigh = isNumber && column > 0;
      const descending = heading.ariaSort ? heading.ariaSort === "ascending" : bestIsHigh;
      headings.forEach((other) => (other.ariaSort = null));
      heading.ariaSort = descending ? "descending" : "ascending";
      const rows = [...table.tBodies[0].rows].map((row) => ({
        row,
        key: row.cells[column].textContent ?? "",
      }));
      const sign = descending ? -1 : 1;
      rows.sort(
        (a, b) => sign * (isNumber ? amount(a.key) - amount(b.key) : compare(a.key, b.key)),
      );
      table.tBodies[0].replaceChildren();
      for (const { row } of rows) table.tBodies[0].append(row);
    });
  });
}

/**
 * @param {string} tag
 * @param {...(Node | string)} children
 */
function node(tag, ...children) {
  const made = document.createElement(tag);
  made.append(...children);
  return made;
}

/**
 * @param {string} text
 * @param {string | undefined} href
 */
function link(text, href) {
  return href ? Object.assign(node("a", text), { href }) : text;
}

/** @param {number} robot */
function robotLink(robot) {
  return link(LEAGUE.robots[robot].name, LEAGUE.robots[robot].page);
}

/**
 * Each cell takes its heading's class.
 * @param {string} id
 * @param {(Node | string)[][]} rows
 */
function fill(id, rows) {
  const table = /** @type {HTMLTableElement} */ (document.getElementById(id));
  const classes = [...table.rows[0].cells].map((heading) => heading.className);
  for (const cells of rows) {
    const made = cells.map((cell, at) =>
      Object.assign(node("td", cell), { className: classes[at] }),
    );
    table.tBodies[0].append(node("tr", ...made));
  }
}

/** @param {Pairing} pairing */
function pairingCells([opponent, score, interval, survival, npp, battles]) {
  const scores = [LEAGUE.robots[opponent].aps, score].map((it) => it?.toFixed(2) ?? "");
  const others = [survival, npp].map((it) => it.toFixed(2));
  return [robotLink(opponent), ...scores, interval, ...others, `${battles}`];
}

/**
 * @param {number} robot
 * @param {Battle} battle
 */
function battleCells(robot, [place, lineup, seed, score, repeatable]) {
  const opponents = lineup.filter((other) => other !== robot);
  const against = node("span", ...opponents.flatMap((it) => [", ", robotLink(it)]).slice(1));
  const robots = lineup.map((it) => LEAGUE.robots[it].argument).join(" ");
  const replay = node(
    "span",
    node("code", `tankard battle ${robots} --seed ${seed} ${LEAGUE.flags}`),
  );
  if (!repeatable) replay.prepend(node("em", "May not repeat"), " ");
  if (LEAGUE.served) replay.prepend(link("Watch", `battles/${place}`), " ");
  return [against, score.toFixed(2), `${seed}`, replay];
}

/**
 * @param {string} tag
 * @param {Record<string, string | number>} attributes
 * @param {...(Node | string)} children
 */
function shape(tag, attributes, ...children) {
  const made = document.createElementNS("http://www.w3.org/2000/svg", tag);
  for (const [name, value] of Object.entries(attributes)) made.setAttribute(name, `${value}`);
  made.append(...children);
  return made;
}

/**
 * @param {Element} plot
 * @param {Pairing[]} pairings
 */
function drawPlot(plot, pairings) {
  const x = (/** @type {number} */ aps) => 50 + 6.5 * aps;
  const y = (/** @type {number} */ score) => 295 - 2.8 * score;
  for (const tick of [0, 25, 50, 75, 100]) {
    plot.append(
      shape("path", { d: `M${x(0)} ${y(tick)}H${x(100)}M${x(tick)} ${y(0)}V${y(100)}` }),
      shape("text", { x: x(tick), y: y(0) + 18 }, `${tick}`),
      shape("text", { x: x(0) - 16, y: y(tick) + 4 }, `${tick}`),
    );
  }
  plot.append(
    shape("text", { x: x(50), y: 334 }, "Opponent's APS"),
    shape("text", { transform: `translate(12 ${y(50)}) rotate(-90)` }, "Score against it"),
  );
  const r = pairings.length > 200 ? 2 : 4;
  for (const [opponent, score] of pairings) {
    const { name, page = "", aps = 0 } = LEAGUE.robots[opponent];
    const dot = { cx: x(aps), cy: y(score), r, class: score > 50 ? "won" : "lost" };
    const hint = shape("title", {}, `${name}: ${score.toFixed(2)}`);
    plot.append(shape("a", { href: page, tabindex: -1 }, shape("circle", dot, hint)));
  }
}

const robotData = document.getElementById("robot")?.textContent;
if (robotData) {
  /** @type {[number, Pairing[], Battle[]]} */
  const [robot, pairings, battles] = JSON.parse(robotData);
  drawPlot(/** @type {Element} */ (document.getElementById("plot")), pairings);
  fill("pairings", pairings.sort((a, b) => a[1] - b[1]).map(pairingCells));
  fill(
    "battles",
    battles.sort((a, b) => a[3] - b[3]).map((battle) => battleCells(robot, battle)),
  );
}
document.querySelectorAll("table").forEach(makeSortable);
