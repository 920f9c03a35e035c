"""Fingers on the Streamlit pages."""


def show_tab(tablet, name):
    """Of the History page."""
    tablet.tap(tablet.page.locator(".bedside .tabs").get_by_text(name, exact=True))


def upload(tablet, name, data):
    file = {"name": name, "mimeType": "application/octet-stream", "buffer": data}
    tablet.page.locator("input[type=file]").set_input_files(file)


def downloaded(tablet, control):
    with tablet.page.expect_download() as download:
        control.tap()
    return download.value.path().read_bytes()


def from_menu(tablet, name):
    """Follow a link of the menu above the pages."""
    tablet.tap("Menu").page.get_by_role("dialog").get_by_role("link", name=name).click()
    tablet.page.get_by_role("link", name="Home").wait_for()
    return tablet


def controls(tablet):
    """The name of everything on the page that can be tapped, however far down it is."""
    found = tablet.page.locator(":is(a[href], button, input, select, summary, [role=button]):visible")
    # Streamlit's link past the bar is for keyboards, and is out of sight until it has the focus.
    return found.evaluate_all(
        """all => all.filter((one) => one.getBoundingClientRect().bottom > 1 && one.offsetWidth > 1)
            .map((one) => one.ariaLabel ?? one.textContent)"""
    )
