// The module that PyScript's `interpreter` setting names: Pyodide, fed by js/boot/python.js.

import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";

export { version };

const APP = "/lib/ohhell.zip";

export async function loadPyodide(options) {
  const { glue, app, watched } = globalThis.ohhellRuntime;
  await glue;
  const loading = load({
    ...options,
    // No package is ever installed, so the list of them is not downloaded.
    lockFileContents: { info, packages: {} },
    // Suspending Python can be fatal in WebKit.
    enableRunUntilComplete: false,
    env: { PYTHONPATH: APP },
    async fsInit(files) {
      files.mkdirTree("/lib");
      files.writeFile(APP, new Uint8Array(await app));
    },
  });
  return watched(loading);
}
