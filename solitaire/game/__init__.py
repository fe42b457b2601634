"""The classes that the manual describes: Rules, Position, View and Game, and the known games."""
