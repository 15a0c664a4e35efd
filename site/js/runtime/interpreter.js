// The module that PyScript's `interpreter` setting names: Pyodide, fed by js/boot/python.js.

import { loadPyodide as load, version } from "pyodide/pyodide.mjs";
import { info } from "pyodide/pyodide-lock.json";

export { version };

export async function loadPyodide(options) {
  const { glue, packs, turn, watched } = globalThis.ohhellRuntime;
  await glue.then(turn);
  const loading = load({
    ...options,
    // No package is ever installed, so the list of them is not downloaded.
    lockFileContents: { info, packages: {} },
    // Suspending Python can be fatal in WebKit.
    enableRunUntilComplete: false,
    env: { PYTHONPATH: packs.map(([path]) => path).join(":") },
    async fsInit(files) {
      files.mkdirTree("/lib");
      for (const [path, pack] of packs) files.writeFile(path, new Uint8Array(await pack));
      await turn();
    },
  });
  return watched(loading);
}
