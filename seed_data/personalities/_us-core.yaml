# Made by scripts/compile_personality.py.
name: "US Core Server CapabilityStatement"
other_types: false
interactions: ""
operations: ""
compartments: ""
types:
  AllergyIntolerance: {interactions: "read search-type", operations: "", parameters: "patient", includes: "", revincludes: "Provenance:target", required: "patient"}
  CarePlan: {interactions: "read search-type", operations: "", parameters: "category patient", includes: "", revincludes: "Provenance:target", required: "category+patient"}
  CareTeam: {interactions: "read search-type", operations: "", parameters: "patient status", includes: "", revincludes: "Provenance:target", required: "patient+status"}
  Condition: {interactions: "read search-type", operations: "", parameters: "category patient", includes: "", revincludes: "Provenance:target", required: "patient"}
  Coverage: {interactions: "read search-type", operations: "", parameters: "patient", includes: "", revincludes: "Provenance:target", required: "patient"}
  Device: {interactions: "read search-type", operations: "", parameters: "patient", includes: "", revincludes: "Provenance:target", required: "patient"}
  DiagnosticReport: {interactions: "create read search-type", operations: "", parameters: "category code date patient", includes: "", revincludes: "Provenance:target", required: "patient"}
  DocumentReference: {interactions: "create read search-type", operations: "docref", parameters: "_id category date patient type", includes: "", revincludes: "Provenance:target", required: "_id patient"}
  Encounter: {interactions: "read search-type", operations: "", parameters: "_id date patient", includes: "", revincludes: "Provenance:target", required: "_id patient"}
  Goal: {interactions: "read search-type", operations: "", parameters: "patient", includes: "", revincludes: "Provenance:target", required: "patient"}
  Immunization: {interactions: "read search-type", operations: "", parameters: "patient", includes: "", revincludes: "Provenance:target", required: "patient"}
  Location: {interactions: "read search-type", operations: "", parameters: "address name", includes: "", revincludes: "", required: "address name"}
  Medication: {interactions: "read", operations: "", parameters: "", includes: "", revincludes: ""}
  MedicationDispense: {interactions: "read search-type", operations: "", parameters: "patient", includes: "", revincludes: "Provenance:target", required: "patient"}
  MedicationRequest: {interactions: "read search-type", operations: "", parameters: "intent patient status", includes: "", revincludes: "Provenance:target", required: "intent+patient"}
  Observation: {interactions: "read search-type", operations: "", parameters: "category code date patient", includes: "", revincludes: "Provenance:target", required: "category+patient code+patient"}
  Organization: {interactions: "read search-type", operations: "", parameters: "address name", includes: "", revincludes: "", required: "address name"}
  Patient: {interactions: "read search-type", operations: "", parameters: "_id birthdate gender identifier name", includes: "", revincludes: "Provenance:target", required: "_id identifier name"}
  Practitioner: {interactions: "read search-type", operations: "", parameters: "identifier name", includes: "", revincludes: "", required: "identifier name"}
  PractitionerRole: {interactions: "read search-type", operations: "", parameters: "practitioner specialty", includes: "", revincludes: "", required: "practitioner specialty"}
  Procedure: {interactions: "read search-type", operations: "", parameters: "date patient", includes: "", revincludes: "Provenance:target", required: "patient"}
  Provenance: {interactions: "read", operations: "", parameters: "", includes: "", revincludes: ""}
  RelatedPerson: {interactions: "read search-type", operations: "", parameters: "_id", includes: "", revincludes: "Provenance:target", required: "_id"}
  ServiceRequest: {interactions: "read search-type", operations: "", parameters: "_id authored category code patient", includes: "", revincludes: "Provenance:target", required: "_id patient"}
  Specimen: {interactions: "read search-type", operations: "", parameters: "_id", includes: "", revincludes: "", required: "_id"}
