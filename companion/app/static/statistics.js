// The statistics' links change a choice in the address, and Streamlit draws again without a page load.

/** @param {MouseEvent} event */
function follow(event) {
  const link = event.target instanceof Element && event.target.closest(".season a.choice");
  if (!(link instanceof HTMLAnchorElement) || event.ctrlKey || event.metaKey || event.shiftKey) return;
  event.preventDefault();
  if (link.href === location.href) return;
  history.pushState({}, "", link.href);
  dispatchEvent(new PopStateEvent("popstate"));
  document.querySelector("[data-testid=stMain]")?.scrollTo(0, 0);
}

export const followLinks = () => document.addEventListener("click", follow);
