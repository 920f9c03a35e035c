// The space bar taps Draw, except on a control that was reached by the keyboard, where it keeps its usual job.

/** The control that has the focus only because it was tapped. @type {EventTarget | null} */
let tapped = null;

/** @param {FocusEvent} event */
function noteFocus({ target }) {
  tapped = target instanceof Element && !target.matches(":focus-visible") ? target : null;
}

/** @param {KeyboardEvent} event */
function press(event) {
  const { key, target, repeat, altKey, ctrlKey, metaKey } = event;
  if (key !== " " || altKey || ctrlKey || metaKey || (target !== document.body && target !== tapped)) return;
  const draw = document.querySelector(".bedside button.draw:not([hidden] *)");
  if (!(draw instanceof HTMLElement) || document.querySelector("dialog")) return;
  event.preventDefault();
  event.stopPropagation();
  // Otherwise letting go of the key could tap that control too.
  if (target instanceof HTMLElement) target.blur();
  if (!repeat) draw.click();
}

addEventListener("focusin", noteFocus);
addEventListener("keydown", press, true);
