"""The Streamlit pages. Each module has a `page()`."""
