from pathlib import Path

AXE = Path(__file__).parents[2] / "web/node_modules/axe-core/axe.min.js"

SMALL_TARGETS = """() => [...document.querySelectorAll("a[href], button, input, textarea")]
  .filter((e) => e.checkVisibility() && !e.closest("[inert], p") && !e.matches(".card"))
  .filter((e) => Math.min(e.offsetWidth, e.offsetHeight) < 44)
  .map((e) => e.outerHTML.slice(0, 120))"""


def violations(page):
    """What axe-core finds on the page as it is now."""
    if not page.evaluate("'axe' in window"):
        page.evaluate(AXE.read_text())
    found = page.evaluate("async () => (await axe.run()).violations")
    return [(item["id"], [node["html"][:160] for node in item["nodes"]]) for item in found]


def small_targets(page):
    return page.evaluate(SMALL_TARGETS)


def overflow(page):
    """How far the page could be scrolled, sideways and down."""
    return page.locator("html").evaluate(
        "e => [e.scrollWidth - e.clientWidth, e.scrollHeight - e.clientHeight]"
    )
