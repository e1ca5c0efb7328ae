"""One file per FHIR interaction, behind one dispatcher. No web framework."""
