"""The tablet edition: a static site that hosts the table in the browser, with the device's own storage."""
