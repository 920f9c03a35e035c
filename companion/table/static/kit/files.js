// Drawings that the server made, and files that it offers.

/** As an image's source, where its ids can't clash with another drawing's. @param {string} svg */
export const pictured = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {string} href @param {string} name */
export function save(href, name) {
  Object.assign(document.createElement("a"), { href, download: name }).click();
}
