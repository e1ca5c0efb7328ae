"""`import har`: a task, from FHIR traffic that a browser or a proxy recorded."""
