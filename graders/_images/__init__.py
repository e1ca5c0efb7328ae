"""Reading an agent's images and masks, measuring them, and showing them in a report."""
