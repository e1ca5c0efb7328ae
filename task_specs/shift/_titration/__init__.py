"""The family `titration`: the protocol, the patients' courses, what happens in them, and the solver."""
