"""Every game. This one list drives the worker, the relay, the commands and the tests."""

from osteria.engine.briscola.game import GAME as BRISCOLA
from osteria.engine.game import Game
from osteria.engine.machiavelli.game import GAME as MACHIAVELLI

GAMES: dict[str, Game] = {game.name: game for game in (BRISCOLA, MACHIAVELLI)}
