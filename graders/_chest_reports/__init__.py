"""Reading the report of a chest film, and holding it to the truth."""
