"""The calls behind importing and exporting, on History and on the Score page."""
