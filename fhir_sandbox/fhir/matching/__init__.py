"""Whether a resource is what a goal describes: paths, values by their FHIR type, and assignment."""
