"""Streamlit's entry script. It is alone in its folder, which Streamlit puts first on `sys.path`."""

from companion.app.navigation import show

show()
