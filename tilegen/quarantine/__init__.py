"""Quarantine's components and play aids."""
