"""The solver. It reads the prompt, the handbook and the charts, and shares no arithmetic with the generator."""
