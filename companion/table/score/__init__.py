"""The score form and the result, on the server side."""
