"""Memory: after 1,000 taps and after 5,000"""

from collections.abc import Iterator
from typing import Any

from playwright.sync_api import CDPSession

from benchmark import games
from benchmark.figures import Figure
from benchmark.lab import Lab

WARM_UP, TAPS = 1000, 5000
# How much each may grow and still be level. The games played in between are in the heaps.
ALLOWED = {
    "JavaScript heap, KB": 0.10,
    "WebAssembly heap, KB": 0.0,
    "Python objects": 0.02,
    "DOM nodes": 0.02,
    "Event listeners": 0.0,
    "Proxies of Python objects": 0.0,
    "References to JavaScript objects": 0.0,
}

# Whole games and rematches, with Undo, Redo, the menu and Scores. It stops on a new game, so that
# both readings are of the same screen.
_TAP = """async (most) => {
  const pause = () => new Promise((wake) => setTimeout(wake));
  const find = (css) => document.querySelector(css);
  let taps = 0;
  const tap = async (css) => {
    while (!find(css)) await pause();
    find(css).click();
    taps += 1;
    await pause();
  };
  while (taps < most) {
    while (!find("#rematch")) {
      const keys = document.querySelectorAll("#pad .key:enabled");
      await tap(keys.length ? `#${keys[taps % Math.min(keys.length, 2)].id}` : "#next");
      if (taps % 25) continue;
      const detour = ["#undo", "#redo", "#scores", "#to-game", "#menu", "[aria-label=Close]"];
      for (const css of detour) await tap(css);
    }
    await tap("#rematch");
  }
  await new Promise((wake) => setTimeout(wake, 1000));
  return taps;
}"""
_IN_PYODIDE = """function () {
  const owns = (each, name) => Object.getOwnPropertyDescriptor(each, name)?.value;
  window.pyodide ??= this.find((each) => owns(each, "runPython") && owns(each, "_module"));
}"""
_COUNTS = """() => [
  pyodide._module.HEAP8.length,
  pyodide.runPython("import gc; gc.collect(); len(gc.get_objects())"),
  pyodide._module._hiwire_num_refs(),
]"""


def _over_instances(tools: CDPSession, kind: str, function: str) -> Any:
    """Call `function` on the list of all live objects of a class."""
    group = {"objectGroup": "census"}
    prototype = tools.send("Runtime.evaluate", {"expression": f"{kind}.prototype", **group})
    query = {"prototypeObjectId": prototype["result"]["objectId"], **group}
    found = tools.send("Runtime.queryObjects", query)["objects"]["objectId"]
    answer = tools.send(
        "Runtime.callFunctionOn", {"objectId": found, "functionDeclaration": function}
    )
    tools.send("Runtime.releaseObjectGroup", group)
    return answer["result"].get("value")


def _census(tools: CDPSession) -> list[float]:
    """In the order of `ALLOWED`."""
    # The app does not expose the interpreter, so it is found on the heap.
    _over_instances(tools, "Object", _IN_PYODIDE)
    counted = tools.send(
        "Runtime.evaluate", {"expression": f"({_COUNTS})()", "returnByValue": True}
    )
    wasm, objects, references = counted["result"]["value"]
    proxies = _over_instances(tools, "pyodide.ffi.PyProxy", "function () { return this.length }")
    tools.send("HeapProfiler.collectGarbage")
    heap, dom = tools.send("Runtime.getHeapUsage")["usedSize"], tools.send("Memory.getDOMCounters")
    nodes, listeners = dom["nodes"], dom["jsEventListeners"]
    return [heap / 1000, wasm / 1000, objects, nodes, listeners, proxies, references]


def measure(lab: Lab) -> Iterator[Figure]:
    with lab.phone(lab.ours) as phone:
        phone.install(games.storage(1, games.seven_players()))
        with phone.tab() as page:
            tools = phone.context.new_cdp_session(page)
            taps = page.evaluate(_TAP, WARM_UP)
            before = _census(tools)
            total = taps + page.evaluate(_TAP, TAPS - taps)
            after = _census(tools)
    yield Figure("Taps, to the end of a game", f"{taps:,} → {total:,}")
    for (name, share), first, last in zip(ALLOWED.items(), before, after, strict=True):
        target = f"within {share:.0%}" if share else "no more"
        yield Figure(name, f"{first:,.0f} → {last:,.0f}", target, last <= first * (1 + share))
