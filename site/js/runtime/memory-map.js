// Replaces the IndexedDB map that PyScript opens, and waits for, at every start. It caches only
// installed packages, and we install none, so a broken IndexedDB need not stop a game.

export default class MemoryMap extends Map {
  // PyScript passes a database name, which Map would take for its entries.
  constructor(_name) {
    super();
  }

  async sync() {}

  async close() {}
}
