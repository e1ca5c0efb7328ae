"""Reading English, for graders and the simulated person alike."""
