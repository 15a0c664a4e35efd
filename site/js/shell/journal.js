// A copy of the latest writes in IndexedDB, which reaches the disk at once.
// Chromium can sit on a localStorage write for a minute, and loses it if killed meanwhile.

const NAME = "ohhell:journal";
const STORE = "writes";
const PATIENCE_MS = 3000;

let database = null;
let opening = null;
let batch = new Map();

function open() {
  opening ??= new Promise((resolve, reject) => {
    const request = indexedDB.open(NAME, 1);
    request.onupgradeneeded = () => request.result.createObjectStore(STORE, { keyPath: "key" });
    request.onerror = () => reject(request.error);
    request.onsuccess = () => {
      database = request.result;
      database.onclose = forget;
      database.onversionchange = () => {
        request.result.close();
        forget();
      };
      resolve();
    };
  });
  return opening;
}

function forget() {
  database = null;
  opening = null;
}

function writable() {
  return database.transaction(STORE, "readwrite", { durability: "strict" }).objectStore(STORE);
}

async function flush() {
  try {
    if (!database) await open();
    const entries = batch;
    batch = new Map();
    const store = writable();
    for (const entry of entries.values()) store.put(entry);
    store.transaction.commit?.();
  } catch {
    // The app works without its journal. iOS drops idle connections, so try afresh next time.
    batch = new Map();
    forget();
  }
}

/** Note a write. All those of one tap go into one transaction, and nothing waits for it. */
export function note(entry) {
  if (batch.size === 0) queueMicrotask(flush);
  batch.set(entry.key, entry);
}

/** The last write to each key, oldest first; none if the journal is missing or does not answer. */
export function entries() {
  const read = open().then(
    () =>
      new Promise((resolve, reject) => {
        const request = database.transaction(STORE).objectStore(STORE).getAll();
        request.onsuccess = () => resolve(request.result.sort((a, b) => a.serial - b.serial));
        request.onerror = () => reject(request.error);
      }),
  );
  const givenUp = new Promise((resolve) => setTimeout(resolve, PATIENCE_MS, []));
  return Promise.race([read.catch(() => []), givenUp]);
}

/** Drop entries that are no longer needed, unless their key has been written again since. */
export function drop(old) {
  if (old.length === 0) return;
  try {
    const store = writable();
    for (const { key, serial } of old) {
      const request = store.get(key);
      request.onsuccess = () => request.result?.serial === serial && store.delete(key);
    }
  } catch {
    // They will be dropped at a later launch.
  }
}
