// This device's sound and voice, and the one switch for both.

import { recall, remember } from "../table/memory.js";
import { button, icon } from "../table/widgets.js";
import { t } from "../table/words.js";
import { strike } from "./sounds.js";

/** @import { SoundName } from "./sounds.js" */

// Like sounds that are closer than this would only be louder, and might clip.
const APART = 0.055;

/** @type {AudioContext | null} */
let context = null;
/** When each sound was last struck. @type {Map<SoundName, number>} */
const struck = new Map();

const isOn = () => recall("sound", true);

/** Browsers start sound only from a tap, and an iPad stops it whenever it sleeps. */
function wake() {
  if (!isOn() || context?.state === "running" || !document.body.classList.contains("at-table")) return;
  // Safari speaks later only if its first words follow a tap. Asking also makes Chrome load its voices.
  if (!context) utter(" ");
  context ??= new AudioContext();
  // It is refused if the switch is turned off meanwhile.
  return context.resume().catch(() => {});
}

/** @param {SoundName | undefined} name */
export function play(name, delayMs = 0) {
  // What a stopped context is given would all be heard when it starts.
  if (!name || !isOn() || context?.state !== "running") return;
  const when = context.currentTime + delayMs / 1000;
  if (Math.abs(when - (struck.get(name) ?? -1)) < APART) return;
  struck.set(name, when);
  strike(context, name, when);
}

/** Only with a voice on the device, for the table's language: any other would send the words away, or mangle them. @param {string} words */
function utter(words) {
  const lang = document.querySelector(".bedside")?.getAttribute("lang");
  const voices = (window.speechSynthesis?.getVoices() ?? []).filter(
    (voice) => voice.localService && voice.lang.split(/[-_]/)[0] === lang,
  );
  const voice = voices.find((one) => one.default) ?? voices.find((one) => one.lang === navigator.language) ?? voices[0];
  if (!voice) return;
  // After quick taps, the voice catches up and doesn't lag behind the table.
  if (speechSynthesis.pending) speechSynthesis.cancel();
  speechSynthesis.speak(Object.assign(new SpeechSynthesisUtterance(words), { voice, lang: voice.lang }));
}

/** @param {string} words */
export function speak(words) {
  if (words && isOn()) utter(words);
}

function toggle() {
  remember("sound", !isOn());
  if (isOn()) {
    wake()?.then(() => play("turn"));
    return;
  }
  window.speechSynthesis?.cancel();
  context?.close();
  context = null;
  struck.clear();
}

export const soundSwitch = () =>
  button(icon(isOn() ? "sound" : "muted"), toggle, {
    class: "sound-switch",
    role: "switch",
    "aria-checked": isOn(),
    "aria-label": t("Sound"),
    title: t("Sound"),
    "data-free": true,
  });

addEventListener("click", wake, true);
