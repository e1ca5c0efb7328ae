"""What every family of the suite `shift` is built from: the handbook, the queue, the staff and the clock."""
