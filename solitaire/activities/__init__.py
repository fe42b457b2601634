"""What a learner does at a table. Each activity takes messages, and answers with screens.

To follow one move, read `loop.py` (the message comes in), `gestures.py` (it becomes a move) and
`Board.move` in `board/board.py` (it is played, kept and shown).
"""
