// The strip that shows how much has arrived, and the watch for a download that has stopped.

import { StartError } from "./errors.js";

const STALL_SECONDS = 20;

export function trackProgress() {
  const strip = document.getElementById("boot-progress");
  const bar = strip.querySelector("progress");
  let quietSeconds = 0;
  let timer;

  // Ticks are counted, not clock time, so a phone that slept is not taken for a stall.
  const stalled = new Promise((_, reject) => {
    timer = setInterval(() => {
      quietSeconds += 1;
      if (quietSeconds < STALL_SECONDS) return;
      const reason = bar.value < bar.max ? "stalled" : "crashed";
      reject(new StartError(reason, `Nothing happened for ${STALL_SECONDS} seconds.`));
    }, 1000);
  });

  return {
    stalled,
    expect(bytes) {
      bar.max = bytes;
    },
    advance(bytes) {
      quietSeconds = 0;
      bar.value += bytes;
    },
    finish() {
      clearInterval(timer);
      strip.remove();
    },
  };
}
