"""The statistics, which are the tabs of History that Streamlit draws."""
