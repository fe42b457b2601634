"""The solver, the players and the surveys. This layer imports the engine only."""
