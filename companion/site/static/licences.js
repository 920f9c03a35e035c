// The licences, as a page of the site. A home-screen app has no way back from a plain file.

/** @param {Element} parent */
export async function openLicences(parent) {
  const textContent = await (await fetch(new URL("../../licences.txt", import.meta.url))).text();
  parent.append(Object.assign(document.createElement("pre"), { className: "licences", lang: "en", textContent }));
}
