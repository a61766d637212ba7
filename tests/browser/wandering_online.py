"""Several people wander on one relay, while their lines are cut and the relay is restarted.

A long walk: python -m tests.browser.wandering_online SEED STEPS, with py/ on PYTHONPATH.
"""

import json
import sys
import tempfile
from contextlib import ExitStack, suppress
from random import Random

from playwright.sync_api import TimeoutError as PlaywrightTimeout
from playwright.sync_api import expect, sync_playwright

from benchmarks.driving import chromium_options
from tests.browser.online import ENGINE, Line, notice, resign, server
from tests.browser.player import stored
from tests.browser.wandering import Wanderer, unless_overtaken

SHORT_CLOCKS = "--away-seconds=2", "--move-seconds=8", "--fill-seconds=2"

# Reports the news that the player has closed or followed, or was told in passing.
WATCH_NEWS = """
const remove = Storage.prototype.removeItem;
Storage.prototype.removeItem = function (key) {
  remove.call(this, key);
  const told = /you (won|lost)|a draw/.test(document.querySelector(".notices").textContent);
  if (told && key.includes(":news:")) noted("shown", { id: key.split(":").at(-1) });
};
"""

# Something is drawn, and a search that runs behind it is on show.
AT_REST = """() => document.querySelector("main") && (
  !Object.keys(sessionStorage).some((key) => key.endsWith(":search")) ||
  /Still looking|search will go on/.test(document.querySelector(".notices").textContent))"""

ALL_RECORDED = """(ids) => ids.every((id) =>
  Object.keys(localStorage).some((key) => /:(entry|result):/.test(key) && key.endsWith(id)))"""


class Relay:
    """What passed between the relay and anyone."""

    def __init__(self):
        self.rooms, self.finished = [], set()
        # Where a seat was taken from its person, who then owes no result.
        self.reseated = set()


class Person(Wanderer):
    # The language stays English, as the checks read the notices.
    avoided = "export|install|settings|help|how to|rules$|learn|puzzle|one device|cards:|history"

    def __init__(self, page, line, relay, seed):
        self.line, self.relay = line, relay
        # The room of each game that this person took part in.
        self.played = {}
        # Online Briscola needs no engine, and starting one at every reload is slow.
        page.context.route(ENGINE, lambda route: None)
        page.context.add_init_script(WATCH_NEWS)
        page.context.on("page", self._listen)
        self._listen(page)
        super().__init__(page, line.url, seed)

    def _listen(self, page):
        page.on("websocket", self._overhear)

    def _overhear(self, socket):
        last = {}

        def received(text):
            message = json.loads(text)
            for table in [message, *message.get("tables", [])]:
                if table["type"] == "table":
                    for each in [*table.get("missed", []), table]:
                        self._heard(each, last)
            if message["type"] == "table":
                last.update(message)

        def sent(text):
            if json.loads(text)["type"] in ("admit", "set-seat"):
                self.relay.reseated.add(last["room"])

        socket.on("framereceived", received)
        socket.on("framesent", sent)

    def _heard(self, table, before):
        room, seat, snapshot = table["room"], table["seat"], table["snapshot"]
        if table["code"] and room not in self.relay.rooms:
            self.relay.rooms.append(room)
        if not snapshot:
            return
        if snapshot["result"]:
            self.relay.finished.add(snapshot["id"])
        own = table["players"][seat]
        moved = before.get("turn") == seat and table["moves"] == before["moves"] + 1
        if own["gave_up"] or not table["code"] or (moved and not own["level"]):
            self.played[snapshot["id"]] = room

    def open_link(self):
        links = [f"#/join/{room}" for room in self.relay.rooms[-2:]]
        self.addresses = [*links * 2, *["#/briscola/online"] * 3, "#/briscola/invite", "#/table"]
        self.addresses += ["#/", "#/briscola", "#/code", "#/machiavelli/invite"]
        return super().open_link()

    def give_up(self):
        """Few deals would end otherwise."""
        self.avoided = "^(?!.*Resign)"
        names = [self.tap("button") for _ in range(2)]
        del self.avoided
        return names

    def cut(self):
        self.line.relaying = not self.line.relaying
        return self.line.relaying

    def steps(self):
        mending = 2 if self.line.relaying else 25
        own = {self.tap: 24, self.press: 2, self.open_link: 14, self.give_up: 8, self.cut: mending}
        return super().steps() | own

    def rest(self):
        self.page.wait_for_function(AT_REST, polling=50)

    def check(self):
        self.rest()
        assert not stored(self.page, "aside:")

    def recorded(self):
        keys = stored(self.page, "entry:") | stored(self.page, "result:")
        return [key.split(":")[-1] for key in keys]

    def come_home(self):
        self.line.relaying = True
        for tab in self.tabs[1:]:
            tab.close()
        self.page.goto(self.site + "icons/icon.svg")
        self.page.evaluate("() => sessionStorage.clear()")
        self.page.goto(self.site)

    def settle(self):
        """Each game that was played and has ended is recorded once, and has been shown."""
        relay = self.relay
        ended = relay.finished & set(self.played)
        owed = [game for game in ended if self.played[game] not in relay.reseated]
        self.page.wait_for_function(ALL_RECORDED, arg=owed)
        while news := stored(self.page, "news:"):
            told = notice(self.page).filter(has_text=":").filter(has_not_text="Time left")
            expect(told).to_have_count(1)
            told.get_by_role("button", name="Close").click()
            assert stored(self.page, "news:") != news
        games = self.recorded()
        assert len(games) == len(set(games)) and set(games) <= relay.finished
        assert set(games) <= self.shown, "a result was never shown"
        return len(games)


def meet(one, other, way):
    """Left to chance, two people would seldom be at one table."""
    one.line.relaying = other.line.relaying = True
    route = f"#/briscola/{way}"
    unless_overtaken(lambda: one.page.goto(one.site + route))
    if way == "invite":
        with suppress(PlaywrightTimeout):
            one.page.wait_for_function("() => location.hash.includes('/join/')", timeout=3000)
        route = "#" + one.page.url.partition("#")[2]
    unless_overtaken(lambda: other.page.goto(other.site + route))


def walk_together(new_page, seed, count):
    """Gives how many results were recorded."""
    rng, relay = Random(seed), Relay()
    with ExitStack() as stack:
        data = stack.enter_context(tempfile.TemporaryDirectory())
        process = stack.enter_context(server(data, *SHORT_CLOCKS))
        lines = [stack.enter_context(Line(process.port)) for _ in range(3)]
        people = [
            Person(new_page(service_workers="block"), line, relay, rng.random()) for line in lines
        ]
        try:
            meet(people[0], people[1], "online")
            resign(people[0].page)
            for step in range(1, count + 1):
                if step % 15 == 0:
                    meet(*rng.sample(people, 2), rng.choice(["online", "invite"]))
                rng.choice(people).walk(1)
                if step % 100 == 0:
                    process.kill()
                    process.start()
            for person in people:
                person.come_home()
            return sum(person.settle() for person in people)
        except BaseException as failure:
            for person in people:
                seats = stored(person.page, "seat:") | stored(person.page, "news:")
                failure.add_note("\n".join(map(str, person.trail[-40:])))
                failure.add_note(f"{person.played}\n{person.recorded()}\n{person.shown}\n{seats}")
            raise
        finally:
            for person in people:
                person.page.context.unroute_all(behavior="ignoreErrors")


def main(seed, count):
    thrown = []
    with sync_playwright() as playwright:
        browser = playwright.chromium.launch(**chromium_options(playwright))

        def new_page(**options):
            context = browser.new_context(
                viewport={"width": 390, "height": 844},
                locale="en-GB",
                reduced_motion="reduce",
                **options,
            )
            context.on("weberror", lambda event: thrown.append(event.error.stack))
            return context.new_page()

        try:
            print(f"{count} steps, {walk_together(new_page, seed, count)} results recorded")
        finally:
            print(*dict.fromkeys(thrown), sep="\n")
    return bool(thrown)


if __name__ == "__main__":
    sys.exit(main(*map(int, sys.argv[1:])))
