// The pad moves from player to player, so a doubled tap would answer for the next one.

import { stepName } from "./dom.js";

const SAME_SPOT_PX = 24;
const MOVED_ON_MS = 250;
const NEW_STEP_MS = 500;

let last = null;

/** Keyboards and screen readers click without a pointer, and are never held up. */
const byPointer = (event) => event.detail > 0;

export function isDoubled(event) {
  return (
    byPointer(event) &&
    last !== null &&
    event.timeStamp < last.until &&
    Math.hypot(event.clientX - last.x, event.clientY - last.y) < SAME_SPOT_PX
  );
}

/** Run a tap, and guard its spot if it moved on. */
export function guarded(event, control, run) {
  const { guard, back } = control.dataset;
  const before = stepName();
  run();
  // Going back changes the screen a moment later.
  const changed = stepName() !== before || back !== undefined;
  const wait = changed ? NEW_STEP_MS : guard === "moves" ? MOVED_ON_MS : 0;
  const armed = byPointer(event) && guard !== "off";
  last = armed ? { x: event.clientX, y: event.clientY, until: performance.now() + wait } : null;
  if (wait === 0) last = null;
}
