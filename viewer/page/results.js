// The table of final results, and the incidents.

import { accentOf } from "#colors";
import { byId, element } from "#dom";
import { battle } from "#source";

const COLUMNS = {
  score: "Score",
  survival: "Survival",
  last_survivor_bonus: "Last survivor",
  bullet_damage: "Bullet damage",
  bullet_bonus: "Bullet bonus",
  ram_damage: "Ram damage",
  ram_bonus: "Ram bonus",
  firsts: "1sts",
  seconds: "2nds",
  thirds: "3rds",
};

const INCIDENTS_SHOWN = 100;

export function showResults() {
  const { results, incidents } = battle.progress;
  if (!results) return;
  const heading = element("tr");
  heading.append(...["Rank", "Name", ...Object.values(COLUMNS)].map((text) => element("th", text)));
  const rows = results
    .toSorted((a, b) => a.rank - b.rank)
    .map((standing) => {
      const row = element("tr");
      const figures = Object.keys(COLUMNS).map((column) => Math.round(standing[column]));
      row.append(
        ...[standing.rank, standing.name, ...figures].map((cell) => element("td", `${cell}`)),
      );
      row.style.setProperty("--accent", accentOf(results.indexOf(standing)));
      return row;
    });
  const dialog = /** @type {HTMLDialogElement} */ (byId("results"));
  dialog.querySelector("table")?.replaceChildren(heading, ...rows);
  const listed = incidents
    .slice(0, INCIDENTS_SHOWN)
    .flatMap(({ robot, round, turn, kind, message }) => {
      const [moment, link] = [element("dt"), element("a", `Round ${round}, turn ${turn}`)];
      const place = battle.robots.findIndex(({ name }) => name === robot) + 1;
      link.href = `#round=${round}&turn=${turn}&robot=${place}`;
      link.onclick = () => dialog.close();
      moment.append(link);
      return [moment, element("dd", `${robot}: ${kind}: ${message}`)];
    });
  byId("incidents").replaceChildren(...listed);
  dialog.showModal();
}
