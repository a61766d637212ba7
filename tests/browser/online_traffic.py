"""What passes between the relay and its pages, overheard, to check the pages against."""

import json
from collections import Counter, defaultdict


class Traffic:
    def __init__(self):
        # The private rooms, and the games that have ended.
        self.rooms, self.finished = [], set()
        # For each person, the room of each game that they took part in.
        self.played = defaultdict(dict)
        # Where a seat was taken from its person, who then owes no result.
        self.reseated = set()
        # The turns that the relay accepted from people, by kind.
        self.turns = Counter()

    def owed_to(self, person):
        played = self.played[person]
        return [game for game in self.finished & set(played) if played[game] not in self.reseated]

    def listen(self, person, page):
        page.on("websocket", lambda socket: self._overhear(person, socket))

    def _overhear(self, person, socket):
        last = {}

        def received(text):
            message = json.loads(text)
            for table in [message, *message.get("tables", [])]:
                if table["type"] == "table":
                    for each in [*table.get("missed", []), table]:
                        self._heard(person, each, last)
            if message["type"] == "table":
                last.update(message)

        def sent(text):
            if json.loads(text)["type"] in ("admit", "set-seat"):
                self.reseated.add(last["room"])

        socket.on("framereceived", received)
        socket.on("framesent", sent)

    def _heard(self, person, table, before):
        room, seat, snapshot = table["room"], table["seat"], table["snapshot"]
        if table["code"] and room not in self.rooms:
            self.rooms.append(room)
        if not snapshot:
            return
        if snapshot["result"]:
            self.finished.add(snapshot["id"])
        own = table["players"][seat]
        moved = before.get("turn") == seat and table["moves"] == before["moves"] + 1
        moved = moved and not own["level"] and before["snapshot"]
        if own["gave_up"] or not (table["code"] or own["stand_in"]) or moved:
            self.played[person][snapshot["id"]] = room
        if moved and table["game"] == "briscola":
            self.turns["cards played"] += 1
        elif moved:
            laid = len(snapshot["view"]["hand"]) < len(before["snapshot"]["view"]["hand"])
            self.turns["turns laying" if laid else "turns drawing"] += 1
