// The address bar and the Back button.

export const currentPath = () => location.hash.slice(1);

const depth = () => history.state?.depth ?? 0;

export function setPath(path, how) {
  if (path === currentPath()) return;
  if (how === "push") history.pushState({ depth: depth() + 1 }, "", `#${path}`);
  else history.replaceState({ depth: depth() }, "", `#${path}`);
}

/** Step back if the screen before is ours, and tell whether it was. */
export function stepBack() {
  if (depth() > 0) history.back();
  return depth() > 0;
}
