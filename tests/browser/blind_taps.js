// A player who taps at random, and one who repeats those taps without looking, over a link that fails.

(() => {
  const link = { isDown: false, delay: 0 };
  const [fetchNow, wait] = [window.fetch, window.setTimeout];
  const sleep = (ms) => new Promise((resolve) => wait(resolve, ms));
  // Polls, retries and pauses are ten times as quick. The patience for an answer stays.
  window.setTimeout = (run, ms = 0) => wait(run, ms < 1000 ? ms / 10 : ms);
  window.fetch = async (...request) => {
    await sleep(link.delay);
    if (link.isDown) throw new TypeError("offline");
    return fetchNow(...request);
  };

  const root = () => document.querySelector(".bedside");
  async function settle() {
    do await sleep(5);
    while (root().dataset.busy !== "false" || root().querySelector(".banner.trouble"));
  }

  /** The controls in reach, by names that leave out the counts that they show. */
  function controls() {
    const place = root().querySelector("dialog .body") ?? root().querySelector("main");
    const found = new Map();
    for (const control of place.querySelectorAll("button:enabled, [role=button]")) {
      const { title, at, seat, draw, control: state } = control.dataset;
      const label = control.getAttribute("aria-label") ?? control.textContent;
      // Ticking a box and unticking it are different taps.
      const name = [seat ?? draw ?? title ?? label, at, state?.startsWith("ticked") ? state : ""].join();
      if (!/Hint|Turn the view|photo|Finish/.test(name) && !found.has(name)) found.set(name, control);
    }
    return found;
  }

  const tap = (control) => control.dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true }));

  window.player = {
    /** One tap, more often on a control that works offline. `luck` has two numbers below 1. */
    async tapAny([kind, which]) {
      const lit = [...controls()].filter(([, control]) => !control.classList.contains("off"));
      const ahead = lit.filter(([, control]) => control.closest("[data-ahead]"));
      const among = kind < 0.65 && ahead.length ? ahead : lit;
      if (!among.length) return null;
      const [name, control] = among[Math.floor(which * among.length)];
      tap(control);
      await settle();
      return name;
    },
    /** Returns how many were tapped: a control that isn't on the screen ends the run. */
    async tapBlindly(names, delay, downAt) {
      let tapped = 0;
      for (const name of names) {
        Object.assign(link, { delay, isDown: tapped >= downAt });
        const control = controls().get(name);
        if (!control) break;
        tap(control);
        tapped += 1;
        await sleep(10);
      }
      Object.assign(link, { delay: 0, isDown: false });
      await settle();
      return tapped;
    },
  };
})();
