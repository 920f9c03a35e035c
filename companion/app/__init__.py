"""The Streamlit host: pages, the key and thin routes."""
