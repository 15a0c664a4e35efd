// localStorage that never throws and never drops a write. Keys are given without the prefix.
//
// Each write takes the next serial number, which is stored after it. A journal entry with a higher
// number than the stored one is therefore a write that localStorage lost.

import * as journal from "./journal.js";

export const PREFIX = "ohhell:";
export const GAME = "game:";
const SERIAL = "serial";
const SURELY_ON_DISK_MS = 10 * 60 * 1000;

/** Writes that storage refused: key → { text, base }, `base` being what each would replace. */
const held = new Map();
let conflicts = [];
let lastSerial = 0;

export function stored(key) {
  try {
    return localStorage.getItem(PREFIX + key);
  } catch {
    return null;
  }
}

/** Write past the journal, and tell whether storage took it. */
export function put(key, text) {
  try {
    if (text === null) localStorage.removeItem(PREFIX + key);
    else localStorage.setItem(PREFIX + key, text);
    return true;
  } catch {
    return false;
  }
}

const storedSerial = () => Number(stored(SERIAL)) || 0;

function nextSerial() {
  lastSerial = Math.max(lastSerial + 1, storedSerial() + 1, Date.now());
  return lastSerial;
}

function saved(key, text) {
  const serial = nextSerial();
  held.delete(key);
  put(SERIAL, String(serial));
  journal.note({ key, text, serial });
}

export function read(key) {
  return held.has(key) ? held.get(key).text : stored(key);
}

export function write(key, text = null) {
  const base = held.has(key) ? held.get(key).base : stored(key);
  if (!overtaken(key, base) && put(key, text)) {
    saved(key, text);
  } else {
    held.set(key, { text, base });
    journal.note({ key, text, serial: nextSerial(), held: true, base });
  }
}

/** Whether another tab has saved this game since `base` was read. */
const overtaken = (key, base) => key.startsWith(GAME) && stored(key) !== base;

/** Try the held writes again, and tell whether any is still held. */
export function retry() {
  for (const [key, { text, base }] of held) {
    if (overtaken(key, base) && stored(key) !== null) {
      if (text !== null && text !== stored(key)) conflicts.push(text);
      saved(key, stored(key));
    } else if (put(key, text)) {
      saved(key, text);
    }
  }
  return held.size > 0;
}

export const hasConflicts = () => conflicts.length > 0;

export function takeConflicts() {
  const taken = JSON.stringify(conflicts);
  conflicts = [];
  return taken;
}

export function keys() {
  let all = [];
  try {
    all = Object.keys(localStorage).filter((key) => key.startsWith(PREFIX));
  } catch {
    // Blocked storage holds nothing that can be read.
  }
  const names = new Set([...all.map((key) => key.slice(PREFIX.length)), ...held.keys()]);
  return [...names].filter((key) => held.get(key)?.text !== null);
}

export const listKeys = () => JSON.stringify(keys());

/** Put back whatever the journal has and localStorage lacks. */
export async function recover() {
  const entries = await journal.entries();
  const reached = storedSerial();
  const old = [];
  for (const entry of entries) {
    const { key, text, serial } = entry;
    lastSerial = Math.max(lastSerial, serial);
    if (entry.held) held.set(key, { text, base: entry.base });
    else if (serial > reached) write(key, text);
    else if (Date.now() - serial > SURELY_ON_DISK_MS) old.push(entry);
  }
  retry();
  journal.drop(old);
}

export function readDraft(name) {
  try {
    return sessionStorage.getItem(`${PREFIX}draft:${name}`);
  } catch {
    return null;
  }
}

export function writeDraft(name, text = null) {
  try {
    if (text === null) sessionStorage.removeItem(`${PREFIX}draft:${name}`);
    else sessionStorage.setItem(`${PREFIX}draft:${name}`, text);
  } catch {
    // The form is still on the screen; only a reload would clear it.
  }
}
