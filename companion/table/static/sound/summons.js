// A player's own phone says that they are waited for: by its title, a sound and a buzz.

import { play } from "./speaker.js";

const BUZZ_MS = [140, 70, 140];

/** The page's own title, while a summons has its place. @type {string | null} */
let usualTitle = null;

/** The buzz doesn't heed the sound switch, so that a silent phone still calls. @param {string | false | undefined} title @param {boolean} isNews */
export function summon(title, isNews = false) {
  if (!title) {
    if (usualTitle !== null) document.title = usualTitle;
    usualTitle = null;
    return;
  }
  if (usualTitle === null && isNews) {
    play("summons");
    navigator.vibrate?.(BUZZ_MS);
  }
  usualTitle ??= document.title;
  if (document.title !== title) document.title = title;
}
