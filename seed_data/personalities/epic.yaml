# Modelled on what Epic has made public. Epic has not endorsed it, and each hospital's Epic differs.
#
# "The statement" is the /metadata of Epic's public sandbox (fhir.epic.com), version November 2025, as it was saved on
# 2025-12-10 in github.com/dkoi3d-personal/Smart-v3, epic-metadata.json.
# "The recording" is that sandbox's traffic of 2025-12-20, in github.com/fastenhealth/fasten-sources,
# clients/internal/testdata/govcr-fixtures/TestGetSourceClientEpic_SyncAll.cassette.
# "The error codes" are the table in Epic's API specifications, as copied at api.enablemyhealth.com/Errors.
extends: _epic.yaml
without: _sort _total _summary _elements
unknown_parameters: warn
id_alone: true
totals: page
outcome_when_empty: true
long_ids: true
sources:
  extends: The statement.
  without: The statement lists _count for each type that can be searched, and none of these for any.
  unknown_parameters: In the recording, RelatedPerson?patient= gets an issue that says the parameter was ignored.
  id_alone: The statement says of _id that all parameters beside it are ignored, except _count and includes.
  totals: In the recording, the seven pages of one search of vital signs have the totals 50, 50, ... and 38.
  outcome_when_empty: In the recording, a search that finds nothing has one entry, an OperationOutcome (code 4101).
  long_ids: Most ids in the recording have 66 characters. See also github.com/FirelyTeam/firely-net-sdk/issues/1919.
types:
  Patient:
    required: _id identifier given+family+birthdate given+family+gender+telecom
    source: The least data that Epic's Patient.Search asks for, as Stack Overflow's answer 70655124 has it quoted.
  Observation:
    required: _id patient+code patient+category subject+code subject+category
    source: In the recording, a search by patient alone gets a 400 that asks for a code or a category.
  CarePlan:
    required: _id patient+category subject+category
    source: The statement calls category required, and in the recording a search without it gets a 400.
  Device:
    required: _id patient
    source: The statement calls patient required.
  FamilyMemberHistory:
    required: _id patient
    source: The statement calls patient required.
  RelatedPerson:
    required: _id
    source: In the recording, a search with no _id gets a 400.
  Condition:
    required: _id patient subject encounter
    source: &by-patient >-
      The statement describes these as the ways to search the type. The error codes 4110 and 4111 refuse a search with
      no parameter, or without a required one.
  AllergyIntolerance: {required: _id patient, source: *by-patient}
  Appointment: {required: _id patient, source: *by-patient}
  EpisodeOfCare: {required: _id patient, source: *by-patient}
  ExplanationOfBenefit: {required: _id patient, source: *by-patient}
  Immunization: {required: _id patient, source: *by-patient}
  NutritionOrder: {required: _id patient, source: *by-patient}
  BodyStructure: {required: _id patient subject, source: *by-patient}
  CareTeam: {required: _id patient subject, source: *by-patient}
  Communication: {required: _id patient subject, source: *by-patient}
  DeviceUseStatement: {required: _id patient subject, source: *by-patient}
  DiagnosticReport: {required: _id patient subject, source: *by-patient}
  Flag: {required: _id patient subject, source: *by-patient}
  Goal: {required: _id patient subject, source: *by-patient}
  MedicationAdministration: {required: _id patient subject, source: *by-patient}
  MedicationDispense: {required: _id patient subject, source: *by-patient}
  MedicationRequest: {required: _id patient subject, source: *by-patient}
  Procedure: {required: _id patient subject, source: *by-patient}
  DocumentReference: {required: _id patient subject encounter, source: *by-patient}
  QuestionnaireResponse: {required: _id patient subject encounter, source: *by-patient}
  ServiceRequest: {required: _id patient subject encounter, source: *by-patient}
  Encounter: {required: _id patient subject identifier, source: *by-patient}
  ImagingStudy: {required: _id patient subject identifier, source: *by-patient}
  Coverage: {required: _id patient beneficiary, source: *by-patient}
