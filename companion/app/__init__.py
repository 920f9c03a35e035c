"""The Streamlit host: pages, the key and thin routes."""

import sys

from companion.app.released import FormerModules

sys.meta_path.insert(0, FormerModules())
