"""What the graders of a schedule share."""
