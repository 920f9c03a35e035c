"""Fingers on the Streamlit pages."""


def press(tablet, name):
    buttons = tablet.page.locator("[data-testid=stButton], [data-testid=stFormSubmitButton]")
    buttons.get_by_role("button", name=name, exact=True).first.tap()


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
