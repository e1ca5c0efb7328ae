"""What people decide about a run's episodes, and what follows from that."""
