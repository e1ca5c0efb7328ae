"""Grading a goal that has `items`: separate pieces of work, under one accounting of writes."""
