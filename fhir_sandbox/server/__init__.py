"""HTTP: the FHIR, agent and control routes."""
