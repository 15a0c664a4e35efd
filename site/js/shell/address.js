// The address bar and the Back button.

export const currentPath = () => location.hash.slice(1);

export const depth = () => history.state?.depth ?? 0;

export function setPath(path, how) {
  // Every entry of ours has a state, which tells it from an address that was typed or followed.
  if (path === currentPath() && history.state) return;
  if (how === "push" && path !== currentPath())
    history.pushState({ depth: depth() + 1 }, "", `#${path}`);
  else history.replaceState({ depth: depth() }, "", `#${path}`);
}

/** Step back if the screen before is ours, and tell whether it was. */
export function stepBack() {
  if (depth() > 0) history.back();
  return depth() > 0;
}
