"""What is said to a person: rules, moves and refusals in words."""
