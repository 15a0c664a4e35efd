// Pyodide links at every launch as if packages with C code might be loaded, and none ever is. So
// it is not told of what only they could call: OpenGL, and the C++ library, which is most exports.

const OPENGL = "emscripten_gl";
const CPP = "_Z";

export async function instantiate(module, imports) {
  const nowhere = new WebAssembly.Global({ value: "i32", mutable: true });
  const addresses = new Proxy(imports["GOT.func"], {
    get: (all, name) => (name.startsWith(OPENGL) ? nowhere : all[name]),
  });
  const instance = await WebAssembly.instantiate(module, { ...imports, "GOT.func": addresses });
  const exports = {};
  for (const name in instance.exports) {
    if (!name.startsWith(CPP)) exports[name] = instance.exports[name];
  }
  return { exports };
}
