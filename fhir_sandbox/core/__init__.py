"""What every other package builds on: errors, limits, JSON, packs, and the types of an episode and its verdict."""
