// What to do when a tablet doesn't get in, or drops out.

import { h } from "../table/dom.js";
import { t } from "../table/words.js";

/** @param {number} port */
export function advice(port) {
  const remedies = [
    [
      t("The page doesn't load"),
      t(
        "The computer's firewall may be in the way. On Windows, allow Python on private networks and mark your Wi-Fi as private. On a Mac, allow Python under System Settings, Network, Firewall. On Linux, open port {port}.",
        { port },
      ),
    ],
    [
      t("Guest, hotel or café Wi-Fi"),
      t(
        "Such networks keep devices apart. Put both on the main network, or on a phone's hotspot. Turn a VPN off. Bedside needs no internet.",
      ),
    ],
    [
      t("The laptop falls asleep"),
      t(
        "Keep it plugged in with the lid open, and turn sleep off for the evening. If it does sleep, wake it: the tablet keeps its taps and catches up.",
      ),
    ],
    [
      t("The tablet's screen goes dark"),
      t(
        "On a home network a browser may not keep the screen on. On an iPad, set Settings, Display & Brightness, Auto-Lock to Never. On Android, lengthen Settings, Display, Screen timeout.",
      ),
    ],
  ];
  return h(
    "details",
    h("summary", t("If it doesn't work")),
    h(
      ".stack",
      remedies.map(([trouble, remedy]) => h("section", h("h3", trouble), h("p", remedy))),
    ),
  );
}
