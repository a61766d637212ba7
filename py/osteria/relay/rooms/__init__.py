"""A room is plain data: the engine's table, who is there, and the clocks. It knows no game.

Each change is a function from a room to the next, and is handed the time and the randomness that
it needs.
"""
