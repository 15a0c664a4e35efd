// Start-up: show a screen at once, bring Python in behind it, then see to offline and updates.

import { showFailure } from "./boot/failure.js";
import { keepOffline, registerWorker } from "./boot/offline.js";
import { laterPacks } from "./boot/packs.js";
import { trackProgress } from "./boot/progress.js";
import { startPython } from "./boot/python.js";
import { firstPaint } from "./boot/turns.js";
import { prepare, ready } from "./shell/index.js";

document.getElementById("boot-fallback").remove();

// Wrapped so that a throw here reaches the failure page like any other.
const preparing = (async () => prepare(laterPacks))();
const prepared = preparing.then((stages) => stages.prepared);
const worker = registerWorker();
const progress = trackProgress();
const python = Promise.all([worker.inControl, firstPaint()]).then(() =>
  startPython(prepared, progress),
);

const started = Promise.race([Promise.all([prepared, python, ready]), progress.stalled])
  .catch(async (error) => {
    // The failure page waits for its words, but not for ever.
    const worded = preparing.then((stages) => stages.worded);
    await Promise.race([worded, progress.stalled]).catch(() => {});
    const dismiss = showFailure(error);
    // A connection that stalled may still come through.
    ready.then(dismiss, () => {});
  })
  .finally(progress.finish);

keepOffline(worker.registration, started, laterPacks);
