// Work that can wait is done in short steps between taps.

const AFTER_A_NEW_SCREEN_MS = 200;
const BETWEEN_STEPS_MS = 30;

// Safari has no idle callback.
const idle = globalThis.requestIdleCallback ?? ((step) => step());
let timer = 0;

/** Call `step` again and again, until it answers false. */
export function whenIdle(step, delay = AFTER_A_NEW_SCREEN_MS) {
  clearTimeout(timer);
  timer = setTimeout(() => idle(() => step() && whenIdle(step, BETWEEN_STEPS_MS)), delay);
}

export const pause = (ms) => new Promise((resolve) => setTimeout(resolve, ms));

export function afterPaint(step) {
  // A hidden page paints nothing, so there is no frame to wait for.
  if (document.hidden) setTimeout(step);
  else requestAnimationFrame(() => setTimeout(step));
}

/** A painted frame is not yet on the screen, and long work straight after it would hold it back. */
export function onceShown(step) {
  afterPaint(() => setTimeout(() => idle(step, { timeout: 500 }), AFTER_A_NEW_SCREEN_MS));
}
