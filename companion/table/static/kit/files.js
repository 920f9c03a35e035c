// Drawings that the server made, and files that it offers.

/** As an image's source, where its ids can't clash with another drawing's. @param {string} svg */
export const pictured = (svg) => `data:image/svg+xml,${encodeURIComponent(svg)}`;

/** @param {string} href @param {string} name */
export function save(href, name) {
  // In the page, where a host that makes its files itself hears of the click.
  const link = document.body.appendChild(Object.assign(document.createElement("a"), { href, download: name }));
  link.click();
  link.remove();
}
