// The one photo that is being mended, kept until its tab is closed. It isn't in `memory.js`, where so large a thing
// could leave no room for the taps that are waiting to be sent.

/** @import { Kept } from "./types" */

const [MENDS, PICTURE] = ["bedside.photo", "bedside.photo.picture"];

/** @returns {Kept | null} */
function stored() {
  try {
    const [mends, url] = [JSON.parse(sessionStorage.getItem(MENDS) ?? "null"), sessionStorage.getItem(PICTURE)];
    return mends && url ? { ...mends, shot: { ...mends.shot, url } } : null;
  } catch {
    return null;
  }
}

let latest = stored();

/** @param {string | null} game */
export const keptPhoto = (game) => (latest?.game === game ? latest : null);

/** A browser may refuse to store it. Then it lasts until reload. @param {Kept | null} kept */
export function keepPhoto(kept) {
  const isNew = kept?.shot.url !== latest?.shot.url;
  latest = kept;
  try {
    if (isNew) sessionStorage.removeItem(PICTURE);
    if (isNew && kept) sessionStorage.setItem(PICTURE, kept.shot.url);
    sessionStorage.setItem(MENDS, JSON.stringify(kept && { ...kept, shot: { ...kept.shot, url: "" } }));
  } catch {
    return;
  }
}
