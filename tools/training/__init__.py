"""What tools/train_expert.py runs: self-play for each planner, and the learning that they share."""
