"""Warm launch"""

import time
from collections import defaultdict
from collections.abc import Iterator
from statistics import median
from typing import NamedTuple

from benchmark import games
from benchmark.figures import Figure, ratio
from benchmark.lab import Lab, Phone
from toolchain.shell import ToolchainError

WARM_UPS = 4
LINGER = 3  # seconds after a warm-up, in which the browser files its compiled code
ROUNDS = 11
SETTLE = 0.5  # seconds for a closed tab's process to go
HALF_WAY = 85  # taps into the game

# Both pages are timed to the first task after their signal, which is when a tap could run.
_STOPWATCH = """
window.timed = new Promise((resolve, reject) => {
  setTimeout(reject, 120_000, "The page did not start.");
  let first;
  new PerformanceObserver(() => {
    first ??= document.querySelector(".screen")?.id;
  }).observe({ type: "paint" });
  const stop = () => setTimeout(async () => {
    const ready = performance.now();
    await new Promise((wake) => setTimeout(wake, 300));
    const [paint] = performance.getEntriesByName("first-contentful-paint");
    resolve({ ready, shown: paint?.startTime ?? ready, screen: first ?? "" });
  });
  addEventListener("py:done", () => document.getElementById("app") || stop(), true);
  new MutationObserver(stop).observe(document, { subtree: true, attributeFilter: ["data-ready"] });
});
"""


class Times(NamedTuple):
    """Milliseconds from the start of navigation."""

    ready: float
    shown: float


def _launch(phone: Phone, path: str, screen: str, linger: float) -> Times:
    time.sleep(SETTLE)
    with phone.context.new_page() as page:
        page.add_init_script(_STOPWATCH)
        page.goto(phone.address + path, wait_until="commit")
        seen = page.evaluate("timed")
        time.sleep(linger)
    if seen["screen"] != screen:
        raise ToolchainError(f"The first paint showed “{seen['screen']}”, not “{screen}”.")
    return Times(seen["ready"], seen["shown"])


def measure(lab: Lab) -> Iterator[Figure]:
    with lab.phone(lab.baseline) as stock, lab.phone(lab.ours) as one, lab.phone(lab.ours) as many:
        for phone, count in ((one, 1), (many, 1000)):
            phone.install(games.storage(count, games.seven_players(HALF_WAY)))
            with phone.tab():  # leaves the picture of the game that a launch shows
                pass
        cases = {
            "baseline": (stock, "", ""),
            "home": (one, "#/", "screen-home"),
            "game": (one, "", "screen-game"),
            "home, many": (many, "#/", "screen-home"),
            "game, many": (many, "", "screen-game"),
        }
        runs: dict[str, list[Times]] = defaultdict(list)
        for number in range(WARM_UPS + ROUNDS):
            if number == WARM_UPS:
                runs.clear()
                stock.requests.clear()
            for name, case in cases.items():
                runs[name].append(_launch(*case, LINGER if number < WARM_UPS else 0))
        if stock.requests:
            raise ToolchainError(f"The baseline was not warm: it fetched {stock.requests[0]}.")

    ready = {name: median(each.ready for each in times) for name, times in runs.items()}
    shown = {name: median(each.shown for each in times) for name, times in runs.items()}
    for screen in ("home", "game"):
        yield ratio(f"Python takes taps, {screen}", ready[screen], ready["baseline"], 0.45)
    for screen in ("home", "game"):
        yield ratio(f"A useful screen shows, {screen}", shown[screen], ready["baseline"], 0.10)
    for screen in ("home", "game"):
        name = f"1,000 games against one, {screen}"
        yield ratio(name, ready[f"{screen}, many"], ready[screen], 1.2)
