// Runs before Streamlit's bundle, and gives Safari 16.4, Chrome 111 and Firefox 121 the two things that it lacks there.
// The sentence for older browsers is on the page until this hides it, so one that can't even read this has it too.

{
  /** @param {string} pattern @param {string} [flags] */
  const compiles = (pattern, flags) => {
    try {
      return Boolean(new RegExp(pattern, flags));
    } catch {
      return false;
    }
  };

  const iterators = Object.getPrototypeOf(Object.getPrototypeOf([].keys()));
  if (!iterators.toArray) {
    /** @this {Iterable<unknown>} */
    const value = function () {
      return Array.from(this);
    };
    Object.defineProperty(iterators, "toArray", { value, writable: true, configurable: true });
  }

  // The bundle makes its expressions at run time, and all that it uses of the `v` flag beyond `u` is `[A--B]`.
  if (!compiles("", "v")) {
    const MEMBER = String.raw`\\[pPu]\{\w+\}|\\.`;
    const difference = new RegExp(String.raw`\[(${MEMBER}|\(\?:.+?\)\))--(${MEMBER})\]`);
    /** @param {string} pattern @returns {string} */
    const rewritten = (pattern) =>
      difference.test(pattern) ? rewritten(pattern.replace(difference, "(?:(?![$2])(?:$1))")) : pattern;
    /** @param {unknown[]} given */
    const withU = ([pattern, flags]) =>
      typeof pattern === "string" && typeof flags === "string" && flags.includes("v")
        ? [rewritten(pattern), flags.replace("v", "u")]
        : [pattern, flags];
    window.RegExp = new Proxy(RegExp, {
      apply: (target, self, given) => Reflect.apply(target, self, withU(given)),
      construct: (target, given, made) => Reflect.construct(target, withU(given), made),
    });
  }

  // Each came with one of the three versions: Safari's, Chrome's and Firefox's.
  const isNewEnough =
    compiles("(?<=a)") && CSS.supports("color: color-mix(in srgb, red, red)") && CSS.supports("selector(:has(a))");
  const { classList } = document.documentElement;
  classList.toggle("starts", isNewEnough);
  addEventListener("error", () => {
    if (!document.querySelector("#root > *, .at-table")) classList.remove("starts");
  });
}
