"""The rules of Quarantine."""
