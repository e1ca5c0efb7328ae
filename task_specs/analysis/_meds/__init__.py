"""Records whose MEDS events are known as they are written, and a converter that works them out from an export."""
