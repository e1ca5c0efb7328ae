"""The stages and the tracks of an imaging pipeline."""
