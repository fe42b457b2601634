"""The lessons as files: where they lie, their editions, and which of them can be trusted."""
