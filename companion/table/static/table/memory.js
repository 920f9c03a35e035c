// What this device keeps between visits. A browser may refuse to store anything; then it lasts until reload.

const unsaved = new Map();
const SHARED = "bedside.";
// Copies of the tablet edition under one host keep their things apart.
const { copy } = document.documentElement.dataset;
const PREFIX = copy ? `bedside ${copy} ` : SHARED;

/** Release 2.0 shared them, unsent taps included, so each copy starts with all that was there. */
function inherit() {
  if (localStorage.getItem(PREFIX)) return;
  for (const [key, value] of Object.entries(localStorage))
    if (key.startsWith(SHARED)) localStorage[PREFIX + key.slice(SHARED.length)] ??= value;
  localStorage.setItem(PREFIX, "true");
}

try {
  if (copy) inherit();
} catch {
  // The next start tries again.
}

/** @template T @param {string} name @param {T} otherwise @returns {T} */
export function recall(name, otherwise) {
  try {
    return unsaved.get(name) ?? JSON.parse(localStorage.getItem(PREFIX + name) ?? "null") ?? otherwise;
  } catch {
    return otherwise;
  }
}

/** @param {string} name @param {unknown} value */
export function remember(name, value) {
  try {
    localStorage.setItem(PREFIX + name, JSON.stringify(value));
    unsaved.delete(name);
  } catch {
    unsaved.set(name, value);
  }
}
