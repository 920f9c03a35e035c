"""Release 1.0's home of the file field."""

from companion.app.files import ask_files

__all__ = ["ask_files"]
