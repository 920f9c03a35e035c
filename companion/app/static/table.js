// Opens the game that `table.html`'s address names.

import { open } from "/bedside/static/table/main.js";
import { host } from "./host.js";

// After a reload, Back may lead to a Streamlit page without loading it.
addEventListener("popstate", () => location.reload());
open(new URLSearchParams(location.search).get("game") ?? "", document.documentElement.lang, host);
