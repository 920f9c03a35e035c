// The map: links as one drawing, and a button for each city on top of it.

import { h } from "../table/dom.js";
import { t } from "../table/words.js";
import { ask, choose, isDoubleTap } from "./menus.js";
import { crowd, percent, showsOdds, sign, stationSign } from "./signs.js";

export function map(table, menu) {
  const { size, links, cities } = table.fixed;
  const options = menu && new Map(menu.cities.map((option) => [option.city, option]));
  const unlabelled = table.view.odds ? crowd(table.view.odds) : [];
  return h(
    ".map-frame",
    h(
      ".map",
      { role: "group", "aria-label": t("Map") },
      h(
        "svg.links",
        { viewBox: `0 0 ${size.join(" ")}`, preserveAspectRatio: "none", "aria-hidden": true },
        links.map(([x1, y1, x2, y2, ocean]) => h("line", { x1, y1, x2, y2, class: { ocean } })),
      ),
      Object.keys(cities).map((city) => cityButton(table, city, menu, options?.get(city), unlabelled.includes(city))),
    ),
  );
}

function cityButton(table, city, menu, option, isInCrowd) {
  const { view, fixed } = table;
  const { colour, at } = fixed.cities[city];
  const { cubes, station, team, pawns, facts, protected: isProtected } = view.cities[city];
  const odds = showsOdds() && view.odds;
  const chance = odds && odds.top[city];
  const threat = odds && odds.threats.some((one) => one.city === city);
  const notes = view.notes.filter((note) => note.city === city);
  const added = notes.filter((note) => note.kind === "place").reduce((sum, note) => sum + note.cubes, 0);
  const marked = menu && (showsOdds() || !menu.is_secret);
  const offered = marked && option && !option.off;
  const said = [
    fixed.names[city],
    ...facts,
    chance && percent(chance),
    threat && t("could break out"),
    marked && !offered && t("not offered"),
  ];
  const counts = Object.entries(cubes).map(([own, count]) => sign(own, { count }));
  return h(
    "button.city",
    {
      type: "button",
      style: `left:${(100 * at[0]) / fixed.size[0]}%;top:${(100 * at[1]) / fixed.size[1]}%`,
      class: {
        many: counts.length > 1,
        offered,
        passed: marked && !offered,
        protected: isProtected,
        burst: notes.some((note) => note.kind === "outbreak"),
      },
      "aria-label": said.filter(Boolean).join(", "),
      "data-city": city,
      onclick: (event) =>
        isDoubleTap(event) || (menu ? option && choose(table, option) : ask(table, { topic: "city", city })),
    },
    h("span.counts", counts.length ? counts : sign(colour, { hollow: true })),
    h("span.name", fixed.names[city]),
    h(
      "span.marks",
      station && stationSign(),
      team && stationSign(team),
      pawns.map((letter) => h("b.pawn", letter)),
    ),
    h(
      "span.tags",
      added > 0 && h("b.added", `+${added}`),
      chance && (threat || !isInCrowd) && h("span.chance", { class: { threat } }, threat && "! ", percent(chance)),
    ),
  );
}
