"""Finding a patient from what a person types or pastes into the live page."""
