"""SMART's authorization server, of which each sandbox has its own (hl7.org/fhir/smart-app-launch)."""
