"""fhir-sandbox beside an empty route and its peers, driven as a user would: by its command line and HTTP."""
