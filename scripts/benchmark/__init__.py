"""The parts of scripts/bench: `measuring` runs and times commands, and the others print a topic's tables."""
