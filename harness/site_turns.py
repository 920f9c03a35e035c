"""Timing the computer's turns in the tablet edition."""

from collections import defaultdict


def turn_times(tablet, game):
    """Play out a game between computers. Each turn's ms are the CPU time of all the browser's processes."""
    devtools, times = tablet.browser.new_browser_cdp_session(), defaultdict(float)

    def spent():
        return sum(each["cpuTime"] for each in devtools.send("SystemInfo.getProcessInfo")["processInfo"])

    while (state := tablet.call("state", game))["view"]["computer"] and not state["score"]:
        start = spent()
        tablet.call("computer", game, {"device": "timer", "revision": state["revision"]})
        times[state["turn"]] += 1000 * (spent() - start)
    return list(times.values())
