"""How much the kit accepts. Each limit is far above real use."""

MAX_COLUMNS = 52
MAX_DEAL_NUMBER = 10**20
MAX_FILE_BYTES = 1_000_000
MAX_MOVES = 10_000
MAX_NAME = 100
MAX_PASSES = 100
MAX_POSITION_TEXT = 20_000
