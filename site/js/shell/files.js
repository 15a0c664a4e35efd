// Handing a file or some text to the person, by whichever way this platform allows.
// Each answers "shared", "downloaded", "copied", "cancelled" or "failed".

import { platform } from "./device.js";

const KEEP_ADDRESS_MS = 60_000;

async function share(data) {
  try {
    await navigator.share(data);
    return "shared";
  } catch (error) {
    // The second is a tap made while the sheet is already opening.
    return ["AbortError", "InvalidStateError"].includes(error.name) ? "cancelled" : null;
  }
}

function download(file) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(file);
  link.download = file.name;
  link.click();
  setTimeout(() => URL.revokeObjectURL(link.href), KEEP_ADDRESS_MS);
  return "downloaded";
}

export async function shareFile(file) {
  const shared = navigator.canShare?.({ files: [file] }) && (await share({ files: [file] }));
  return shared || download(file);
}

/** In an installed iOS app a download may do nothing; elsewhere it is what people expect. */
export async function saveFile(file) {
  return platform === "ios" ? shareFile(file) : download(file);
}

export async function copyText(text) {
  try {
    await navigator.clipboard.writeText(text);
    return "copied";
  } catch {
    // Plain http has no clipboard, but still copies a selection.
    const focused = document.activeElement;
    const field = Object.assign(document.createElement("textarea"), { value: text });
    (document.querySelector("dialog[open]") ?? document.body).append(field);
    field.select();
    const copied = document.execCommand("copy");
    field.remove();
    focused?.focus();
    return copied ? "copied" : "failed";
  }
}

export async function shareText(text) {
  return (navigator.share && (await share({ text }))) || copyText(text);
}
