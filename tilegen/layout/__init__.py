"""Putting artwork on paper: sheets, documents, backs and cut marks."""
