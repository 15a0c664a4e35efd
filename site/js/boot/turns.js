// Python starts on the page's own thread, in a few long steps. A tap gets in between any two.

import { afterPaint, pause } from "../shell/idle.js";

const GAP_MS = 2;
const A_FRAME_MS = 20;
const LONGEST_WAIT_MS = 200;

const ENDS = ["click", "pointercancel"];
let tapping;

function pressed() {
  const ended = new Promise((resolve) => {
    for (const end of ENDS) addEventListener(end, resolve, { once: true });
  });
  // The pause lets the tap's mark be painted.
  tapping = Promise.race([ended, pause(LONGEST_WAIT_MS)]).then(() => pause(A_FRAME_MS));
}

addEventListener("pointerdown", pressed);

/** The first screen goes before even the downloads, or their work would hold up a tap on it. */
export const firstPaint = () => Promise.race([new Promise(afterPaint), pause(LONGEST_WAIT_MS)]);

/** Resolves, with `value`, when the next long step may begin. */
export async function turn(value) {
  // Nobody taps a hidden page, and its timers may be a second late.
  if (document.hidden) return value;
  await pause(GAP_MS);
  await tapping;
  return value;
}

export const noMoreTurns = () => removeEventListener("pointerdown", pressed);
