"""The report and the live page: their stylesheet, their scripts, and how they become one file."""
