# Made by scripts/compile_personality.py.
name: "Cerner Capability Statement"
other_types: false
interactions: ""
operations: ""
compartments: ""
types:
  Account: {interactions: "read search-type", operations: "", parameters: "-encounter -guarantor _count _id identifier patient type", includes: "", revincludes: ""}
  AllergyIntolerance: {interactions: "create read search-type update", operations: "", parameters: "_id clinical-status patient", includes: "", revincludes: "Provenance:target"}
  Appointment: {interactions: "create patch read search-type", operations: "", parameters: "-date-or-req-period _count _id date location patient practitioner status", includes: "", revincludes: ""}
  Basic: {interactions: "create", operations: "", parameters: "", includes: "", revincludes: ""}
  Binary: {interactions: "read", operations: "autogen-ccd-if", parameters: "", includes: "", revincludes: ""}
  CapabilityStatement: {interactions: "read", operations: "", parameters: "", includes: "", revincludes: ""}
  CarePlan: {interactions: "read search-type", operations: "", parameters: "_count _id category date patient", includes: "", revincludes: "Provenance:target"}
  CareTeam: {interactions: "read search-type", operations: "", parameters: "_id category encounter patient status", includes: "", revincludes: "Provenance:target"}
  ChargeItem: {interactions: "read search-type", operations: "create credit modify", parameters: "-status _count _id account context", includes: "", revincludes: ""}
  Communication: {interactions: "create patch read search-type", operations: "", parameters: "-email-status _id category received recipient", includes: "", revincludes: ""}
  Condition: {interactions: "create read search-type update", operations: "", parameters: "_id category clinical-status encounter patient subject", includes: "", revincludes: "Provenance:target"}
  Consent: {interactions: "read search-type", operations: "", parameters: "_id actor actor.identifier patient patient.identifier", includes: "Consent:actor Consent:patient", revincludes: ""}
  Coverage: {interactions: "create delete patch search-type", operations: "", parameters: "-encounter patient", includes: "", revincludes: ""}
  Device: {interactions: "read search-type", operations: "", parameters: "_id patient", includes: "", revincludes: "Provenance:target"}
  DiagnosticReport: {interactions: "read search-type", operations: "", parameters: "_count _id category code date encounter patient", includes: "", revincludes: "Provenance:target"}
  DocumentReference: {interactions: "create read search-type update", operations: "docref", parameters: "_count _id category date encounter patient period type", includes: "", revincludes: "Provenance:target"}
  Encounter: {interactions: "create patch read search-type", operations: "", parameters: "_count _id date identifier patient status subject", includes: "", revincludes: "Provenance:target"}
  FamilyMemberHistory: {interactions: "create read search-type update", operations: "", parameters: "_id patient status", includes: "", revincludes: ""}
  Goal: {interactions: "read search-type", operations: "", parameters: "_id patient target-date", includes: "", revincludes: "Provenance:target"}
  Group: {interactions: "", operations: "export", parameters: "", includes: "", revincludes: ""}
  Immunization: {interactions: "create read search-type update", operations: "", parameters: "_id date patient target-disease", includes: "", revincludes: "Provenance:target"}
  InsurancePlan: {interactions: "read search-type", operations: "", parameters: "_id owned-by", includes: "", revincludes: ""}
  Location: {interactions: "read search-type", operations: "", parameters: "-physicalType _id address address-city address-postalcode address-state identifier name organization", includes: "", revincludes: ""}
  MedicationAdministration: {interactions: "read search-type", operations: "", parameters: "_id effective-time patient performer status", includes: "", revincludes: ""}
  MedicationRequest: {interactions: "create patch read search-type", operations: "", parameters: "-timing-boundsPeriod _count _id _lastUpdated intent patient status", includes: "", revincludes: "Provenance:target"}
  NutritionOrder: {interactions: "read search-type", operations: "", parameters: "_count _id _lastUpdated patient status", includes: "", revincludes: ""}
  Observation: {interactions: "create read search-type update", operations: "", parameters: "_count _id _lastUpdated category code date patient subject", includes: "", revincludes: "Provenance:target"}
  OperationDefinition: {interactions: "read", operations: "", parameters: "", includes: "", revincludes: ""}
  Organization: {interactions: "create read search-type", operations: "get-cg-for-mrcu", parameters: "_count _id address identifier name type", includes: "", revincludes: ""}
  Patient: {interactions: "create patch read search-type", operations: "health-cards-issue", parameters: "_count _id address-postalcode birthdate email family gender given identifier name phone", includes: "", revincludes: "Provenance:target"}
  Person: {interactions: "read search-type", operations: "", parameters: "_id identifier", includes: "", revincludes: ""}
  Practitioner: {interactions: "create read search-type", operations: "", parameters: "_count _id active family given identifier name", includes: "", revincludes: ""}
  Procedure: {interactions: "create read search-type", operations: "", parameters: "_id date patient subject", includes: "", revincludes: "Provenance:target"}
  Provenance: {interactions: "create read search-type", operations: "", parameters: "_id target", includes: "", revincludes: ""}
  Questionnaire: {interactions: "read search-type", operations: "", parameters: "_id", includes: "", revincludes: ""}
  QuestionnaireResponse: {interactions: "read search-type update", operations: "", parameters: "_id patient", includes: "", revincludes: ""}
  RelatedPerson: {interactions: "create patch read search-type", operations: "", parameters: "-encounter -relationship-level _id identifier patient", includes: "", revincludes: ""}
  Schedule: {interactions: "read search-type", operations: "", parameters: "_id", includes: "", revincludes: ""}
  ServiceRequest: {interactions: "read search-type", operations: "", parameters: "_count _id _lastUpdated code patient subject", includes: "", revincludes: ""}
  Slot: {interactions: "patch read search-type", operations: "", parameters: "-location _count _id schedule.actor service-type start", includes: "Schedule:actor:Practitioner Slot:schedule", revincludes: ""}
  StructureDefinition: {interactions: "read", operations: "", parameters: "", includes: "", revincludes: ""}
