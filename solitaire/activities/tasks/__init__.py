"""One screen for every kind of task, and the trainer that sets one task after another."""
