"""The figures of the plays that one set of filters picks."""
