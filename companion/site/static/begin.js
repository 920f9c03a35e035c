// The sentence for older browsers is on the page until this hides it, so one that can't even read this has it too.

{
  const script = /** @type {HTMLScriptElement} */ (document.currentScript);
  // Pyodide's WebAssembly needs reference types and exceptions. This is an empty module with a tag, which is one.
  const withExceptions = Uint8Array.of(0, 97, 115, 109, 1, 0, 0, 0, 1, 5, 1, 96, 1, 111, 0, 13, 3, 1, 0, 0);
  const isNewEnough =
    window.WebAssembly?.validate(withExceptions) &&
    CSS.supports("color: color-mix(in srgb, red, red)") &&
    CSS.supports("selector(:has(a))") &&
    "CompressionStream" in window;
  if (isNewEnough) {
    document.documentElement.classList.add("starts");
    // Another copy of the site may share this host's `localStorage`: see `memory.js`.
    document.documentElement.dataset.copy = new URL(".", location.href).pathname;
    // Python takes longest, so it starts first.
    import(new URL("starting.js", script.src).href);
    addEventListener("DOMContentLoaded", () => import(new URL("page.js", script.src).href));
  }
}
