"""The Streamlit app and its table component."""
