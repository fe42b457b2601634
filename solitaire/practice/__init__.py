"""What the kit remembers for a learner, in files on their own machine."""
