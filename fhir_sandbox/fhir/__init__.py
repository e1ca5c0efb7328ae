"""A FHIR R4 server with no web framework: the standard as data, search, the store and the REST interactions."""
