// The map: links as one drawing, and a button for each city on top of it.

import { h } from "../table/dom.js";
import { button } from "../table/widgets.js";
import { t } from "../table/words.js";
import { ask, choose } from "./asking.js";
import { crowd, percent, showsOdds, sign, stationSign } from "./signs.js";
import { cityControl } from "./steps.js";

/** @import { Option } from "#views/pandemic" */
/** @import { Asking, PandemicTable } from "./types" */

/** @param {PandemicTable} table @param {Asking | null} menu */
export function map(table, menu) {
  const { size, links, cities } = table.fixed;
  const options = new Map(menu?.cities.map((option) => [option.city, option]));
  const unlabelled = table.view.odds ? crowd(table.view.odds) : [];
  return h(
    ".board",
    { class: { zoomed: table.kept.isZoomed } },
    h(
      ".map-frame",
      h(
        ".map",
        { role: "group", "aria-label": t("Map") },
        h(
          "svg.links",
          { viewBox: `0 0 ${size.join(" ")}`, preserveAspectRatio: "none", "aria-hidden": true },
          links.map(([x1, y1, x2, y2, ocean]) => h("line", { x1, y1, x2, y2, class: { ocean } })),
        ),
        Object.keys(cities).map((city) => cityButton(table, city, menu, options.get(city), unlabelled.includes(city))),
      ),
    ),
    zoomButton(table),
  );
}

/** Only a narrow screen shows it. There the whole map is too small to tap a city on, so any tap zooms in. @param {PandemicTable} table */
function zoomButton(table) {
  /** @param {MouseEvent} event */
  const zoom = ({ currentTarget, clientX, clientY, detail }) => {
    const frame = currentTarget instanceof Element && currentTarget.previousElementSibling;
    table.kept.isZoomed = !table.kept.isZoomed;
    table.redraw();
    // A key press has no place.
    if (!frame || !detail) return;
    const { left, top, width, height } = frame.getBoundingClientRect();
    const [across, down] = [(clientX - left) / width, (clientY - top) / height];
    frame.scrollTo(across * frame.scrollWidth - width / 2, down * frame.scrollHeight - height / 2);
  };
  return button(h("span", table.kept.isZoomed ? t("Whole map") : t("Tap the map to zoom in")), zoom, {
    class: "zoom",
    ahead: true,
  });
}

/** @param {PandemicTable} table @param {string} city @param {Asking | null} menu @param {Option | undefined} option @param {boolean} isInCrowd */
function cityButton(table, city, menu, option, isInCrowd) {
  const { view, fixed } = table;
  const { colour, at } = fixed.cities[city];
  const { cubes, station, team, pawns, facts, protected: isProtected } = view.cities[city];
  const odds = showsOdds() ? view.odds : null;
  const chance = odds?.top[city];
  const threat = odds?.threats.some((one) => one.city === city);
  const notes = view.notes.filter((note) => note.city === city);
  const added = notes.filter((note) => note.kind === "place").reduce((sum, note) => sum + note.cubes, 0);
  const marked = menu && !(menu.isAhead && !view.step?.cities.length) && (showsOdds() || !menu.is_secret);
  const offered = marked && option && !option.off;
  const said = [
    fixed.names[city],
    ...facts,
    chance && percent(chance),
    threat && t("could break out"),
    marked && !offered && t("not offered"),
  ];
  const counts = view.diseases.flatMap(({ colour: own }) => (cubes[own] ? [sign(own, { count: cubes[own] })] : []));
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
      ...cityControl(table, city, menu),
      onclick: () => (menu ? option && choose(table, option, menu) : ask(table, { topic: "city", city })),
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
