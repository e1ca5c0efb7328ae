"""Starting what is measured: the floor, fhir-sandbox and its peers."""
