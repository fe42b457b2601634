"""What a learner does at a table. Each activity takes messages, and answers with a screen."""
