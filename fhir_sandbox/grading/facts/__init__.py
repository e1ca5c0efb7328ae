"""What is true in an episode, in a form against which the agent's writes and words can be checked."""
