// A phone lays its keyboard over the page, which keeps its size. The styles are told what is left
// in view, so that a form's button stays above the keys.

const root = document.documentElement;
const LEAST_KEYBOARD_PX = 100;
// Below this, a fixed title and button would leave the field no room.
const CRAMPED_PX = 240;

function fit() {
  const { height, offsetTop, scale } = visualViewport;
  // Zooming in shrinks the view too, and then the page has to stay as it is.
  const zoomed = scale > 1.01;
  const covered = !zoomed && root.clientHeight - height > LEAST_KEYBOARD_PX;
  root.toggleAttribute("data-keyboard", covered);
  root.toggleAttribute("data-cramped", !zoomed && height < CRAMPED_PX);
  // Only then, since every element's style is worked out again when one of these changes.
  if (covered) {
    root.style.setProperty("--view-top", `${offsetTop}px`);
    root.style.setProperty("--view-height", `${height}px`);
  }
  return !zoomed;
}

export function makeRoomForKeyboard() {
  visualViewport.addEventListener("scroll", fit);
  visualViewport.addEventListener("resize", () => {
    const field = document.activeElement;
    if (fit() && field?.matches("input, select, textarea")) {
      field.scrollIntoView({ block: "nearest" });
    }
  });
}
