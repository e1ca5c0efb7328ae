"""The standard as data: definitions, lossless JSON, validation, dates and units."""
