"""The parts of a sandbox's world, such as the laboratory and the person, and the protocol that they follow."""
