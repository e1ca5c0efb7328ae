"""The population `us-core`: a hospital that looks lived in."""
