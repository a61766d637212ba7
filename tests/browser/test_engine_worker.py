"""The engine's start, its snapshot, and what happens when either goes wrong."""

from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from benchmarks.driving import PLAYABLE, engine_start, wait_for_snapshot
from tests.browser.player import play_a_trick

DEAL = """probe.call("start", { game: "briscola", seats: [{}, { level: "easy" }] })
  .then(({ table }) => table.record.deck)"""
EXPERT_MOVES = """async () => {
  const game = "briscola";
  const { table } = await probe.call("start", { game, seats: [{ level: "expert" }, {}] });
  const { snapshots: [led], ...next } = await probe.call("computer", { game, table, seat: 1 });
  const action = led.view.hand[0];
  return (await probe.call("act", { game, ...next, seat: 1, action })).snapshots[0].moves;
}"""
CODE = "(op) => probe.call(op).catch((refusal) => refusal.code)"

# Rewrites the stored snapshot with `change`, a function of the entry.
TAMPER = """async () => {
  const done = (asked) => new Promise((ok) => (asked.onsuccess = () => ok(asked.result)));
  const database = await done(indexedDB.open("osteria engine /carte/"));
  const store = () => database.transaction("snapshots", "readwrite").objectStore("snapshots");
  const [key] = await done(store().getAllKeys());
  const saved = await done(store().get(key));
  await done(store().put((%s)(saved), key));
}"""
DAMAGE = {
    "one word": """({words, ...saved}) => (
      {...saved, words: new Blob([words.slice(0, 8e6), "oops", words.slice(8e6 + 4)])})""",
    "cut short": "(saved) => ({...saved, words: saved.words.slice(0, 1001)})",
    "not a snapshot": "() => 'rubbish'",
    # Passes the checksum, so that it is the start itself that fails.
    "refused": "() => ({entry: 0, size: 0, used: [], words: new Blob([]), checksum: 0})",
}


def launch(page, url):
    page.goto(url)
    page.wait_for_function(PLAYABLE)
    return engine_start(page)


@pytest.mark.parametrize("name", ["127.0.0.1", "plain-http.test"])
def test_later_launches_restore_a_snapshot_and_still_deal_differently(host, page, name):
    url = host.url.replace("127.0.0.1", name) + "carte/"
    assert launch(page, url) == "started afresh"
    assert page.evaluate("isSecureContext") == (name == "127.0.0.1")
    wait_for_snapshot(page)
    decks = set()
    for _ in range(2):
        assert launch(page, url) == "restored"
        decks.add(page.evaluate(DEAL))
    assert len(decks) == 2
    # The expert's weights are imported only now, by a Python that never ran its own start.
    assert page.evaluate(EXPERT_MOVES) == 2


def test_a_bad_snapshot_is_passed_over_and_replaced(host, page):
    url = host.url + "carte/"
    launch(page, url)
    for damage, change in DAMAGE.items():
        wait_for_snapshot(page)
        page.evaluate(TAMPER % change)
        assert launch(page, url) == "started afresh", damage
    wait_for_snapshot(page)
    assert launch(page, url) == "restored"


def test_the_engine_starts_with_storage_refused(host, page):
    [worker] = host.folder.glob("carte/assets/worker-*.js")
    refuse = "indexedDB.open = () => { throw new DOMException('No', 'SecurityError'); };"
    worker.write_text(refuse + worker.read_text())
    assert launch(page, host.url + "carte/") == "started afresh"
    assert page.evaluate(CODE, "ping") == "pong"


@pytest.mark.parametrize("part", ["worker-", ".wasm", "stdlib-"])
def test_a_failed_load_says_so_and_calls_wait_for_the_retry(host, page, part):
    host.refuses = lambda path: part in path
    page.goto(host.url + "carte/")
    expect(page.get_by_text("The game could not be loaded")).to_be_visible()
    page.evaluate("() => { globalThis.early = probe.call('ping'); }")
    assert page.evaluate(PLAYABLE) is None
    host.refuses = lambda path: False
    page.get_by_role("button", name="Try again").click()
    assert page.evaluate("early") == "pong"
    assert page.evaluate(PLAYABLE)


@pytest.mark.parametrize("part", ["*/*.wasm", "stdlib-*.zip", "engine-*.zip"])
def test_a_file_cut_short_is_a_failed_load_and_not_a_hang(host, page, part):
    [file] = host.folder.glob(f"carte/assets/{part}")
    file.write_bytes(file.read_bytes()[:5000])
    page.goto(host.url + "carte/")
    page.wait_for_function("() => probe.engineStatus().phase === 'failed'", timeout=30_000)


def test_a_worker_that_vanishes_is_replaced_and_the_game_goes_on(host, page):
    launch(page, host.url + "carte/#/briscola")
    page.get_by_role("button", name="Play", exact=True).click()
    hand = play_a_trick(page)
    with page.workers[0].expect_event("close"):
        page.workers[0].evaluate("setTimeout(close)")
    assert set(hand) & set(play_a_trick(page)) == set(hand[1:])


def test_an_engine_that_outgrows_the_first_memory_is_restored_too(host, page):
    [engine] = host.folder.glob("carte/assets/engine-*.zip")
    with ZipFile(engine, "a") as archive:
        archive.writestr("sitecustomize.py", "BALLAST = b'x' * 40_000_000")
    launch(page, host.url + "carte/")
    wait_for_snapshot(page)
    assert launch(page, host.url + "carte/") == "restored"


def test_a_call_that_always_crashes_is_given_up_and_the_engine_goes_on(host, page):
    launch(page, host.url + "carte/")
    wait_for_snapshot(page)
    told = []
    page.on("console", lambda message: told.append(message.text))
    assert page.evaluate(CODE, "abort") == "engine-crashed"
    assert page.evaluate(CODE, "raise") == "engine-crashed"
    assert any("ZeroDivisionError" in text for text in told)
    assert page.evaluate(CODE, "no-such-op") == "unknown-op"
    assert page.evaluate("performance.getEntriesByName('playable').length") == 1
