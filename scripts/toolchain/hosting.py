"""The content security policy, and the headers that a host should send."""

# Both PyScript, which calls Function() as it starts, and WebAssembly need 'unsafe-eval'.
POLICY = (
    "default-src 'self'; script-src 'self' 'unsafe-eval'; img-src 'self' blob: data:; "
    "object-src 'none'; base-uri 'none'; form-action 'self'"
)

_FOR_EVER = {"Cache-Control": "public, max-age=31536000, immutable"}
_ASK_FIRST = {"Cache-Control": "no-cache"}

_RULES = {
    "/*": {
        # A meta tag cannot carry frame-ancestors, so only the header has it.
        "Content-Security-Policy": f"{POLICY}; frame-ancestors 'self'",
        "X-Content-Type-Options": "nosniff",
        "Referrer-Policy": "no-referrer",
    },
    "/": _ASK_FIRST,
    "/index.html": _ASK_FIRST,
    "/sw.js": _ASK_FIRST,
    "/manifest.webmanifest": {"Content-Type": "application/manifest+json", **_ASK_FIRST},
    "/app/*": _FOR_EVER,
    "/runtime/*": _FOR_EVER,
}


def headers_file(wasm: str) -> str:
    """The `_headers` file, which Netlify and `ohhell serve` both read."""
    rules = {**_RULES, f"/{wasm}": {"Content-Type": "application/wasm"}}
    return "".join(
        f"{path}\n" + "".join(f"  {name}: {value}\n" for name, value in headers.items())
        for path, headers in rules.items()
    )
