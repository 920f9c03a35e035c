// Pyodide compiles two small helpers that use WebAssembly's garbage collection, which crashes iOS and iPadOS 18.3 and
// later 18s. Where either fails to compile, it uses JavaScript instead.

const HELPERS = /trampoline_call|JsvError_Check/;
const LARGEST_HELPER = 2000;

/** @param {AllowSharedBufferSource} bytes */
function refuseHelper(bytes) {
  if (bytes.byteLength < LARGEST_HELPER && HELPERS.test(new TextDecoder().decode(bytes)))
    throw new WebAssembly.CompileError("Not on this device");
}

/** Call this before Pyodide is imported. */
export function avoidWasmGcOnApple() {
  // An iPad calls itself a Mac, and a worker can't ask about a touch screen.
  if (!/iPad|iPhone|Macintosh/.test(navigator.userAgent)) return;
  const { compile, Module } = WebAssembly;
  WebAssembly.compile = async (bytes) => {
    refuseHelper(bytes);
    return compile(bytes);
  };
  WebAssembly.Module = new Proxy(Module, {
    construct(_target, [bytes]) {
      refuseHelper(bytes);
      return new Module(bytes);
    },
  });
}
