"""Going through the first game by tapping only what it marks."""

from playwright.sync_api import expect

# The last of the marked controls that is in reach.
MARKED = """() => {
    const marks = document.querySelector(".guidance style").textContent.split(" {")[0];
    return [...(document.querySelector("dialog") ?? document).querySelectorAll(marks)].at(-1);
}"""


def follow(tablet, most_taps=60):
    """Yields the step's number after each tap, until the lesson is over."""
    banner = tablet.page.locator(".guidance")
    for _tap in range(most_taps):
        step = banner.get_attribute("data-step")
        if step == "0":
            return
        if "watched" in banner.get_attribute("class"):
            tablet.tap(banner.get_by_role("button"))
            expect(banner).not_to_have_attribute("data-step", step)
            tablet.settle()
        else:
            tablet.tap(tablet.page.evaluate_handle(MARKED).as_element())
        yield int(banner.get_attribute("data-step"))
    raise AssertionError(f"The lesson is stuck at step {step}")
