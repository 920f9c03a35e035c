// Run by Node.js, in the folder that `building.py` has filled.

/** @type {string} */
const name = "pyodide";
/** @type {import("./workers/pyodide").Loader} */
const { loadPyodide } = await import(name);
const python = await loadPyodide();
python.mountNodeFS("/site", ".");
python.runPython(`
import sys
from pathlib import Path
sys.dont_write_bytecode = True
sys.path.append("/site/python")
from companion.site.packing import pack
pack(Path("/site/python"), Path("/site/files/python"))
`);

export {};
