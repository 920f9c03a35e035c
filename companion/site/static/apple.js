// Telling Apple's devices from others. An iPad calls itself a Mac, but has a touch screen.

export const isApple = /iPad|iPhone|Macintosh/.test(navigator.userAgent);

export const isOnHomeScreen =
  ("standalone" in navigator && navigator.standalone === true) || matchMedia("(display-mode: standalone)").matches;

/** A tab on an iPad or iPhone, whose games are cleared after a week and aren't the home-screen app's. */
export const isAppleTab = isApple && navigator.maxTouchPoints > 0 && !isOnHomeScreen;
