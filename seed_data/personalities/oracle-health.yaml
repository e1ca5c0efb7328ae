# Modelled on the public docs of Oracle Health's Millennium platform. Oracle has not endorsed it, and each site differs.
#
# Each source is a page under content/millennium/r4/ in github.com/cerner/fhir.cerner.com, as of 2024-05-02. Where a
# page lists more than the statement, which is older, the page is followed.
extends: _oracle-health.yaml
without: _sort _total _summary _elements _has chains iterate
modifiers: exact
sources:
  extends: The statement of 2023-11-21, R4_AUTH_METADATA in lib/resources/example_json/r4_examples_capabilitystatement.rb.
  without: Each page has a table of its search's parameters, which names the few chains, and none has any of these.
  modifiers: base/individuals/patient.md offers :exact for names, and no page offers another.
types:
  AllergyIntolerance:
    required: _id patient
    parameters: _id _lastUpdated patient clinical-status
    id_alone: true
    needs_if_match: true
    source: clinical/summary/allergy-intolerance.md
  Appointment:
    required: _id patient+date practitioner+date location+date
    needs_if_match: true
    source: base/workflow/appointment.md
  CarePlan:
    required: _id patient+category
    id_alone: true
    source: clinical/care-provision/care-plan.md
  CareTeam:
    required: _id patient encounter
    source: clinical/care-provision/care-team.md
  Communication:
    required: _id category+recipient+received
    needs_if_match: true
    source: clinical/request-and-response/communication.md
  Condition:
    required: _id patient subject
    parameters: _id _lastUpdated patient subject clinical-status category encounter
    id_alone: true
    needs_if_match: true
    source: clinical/summary/condition.md
  Consent:
    required: _id actor actor.identifier patient patient.identifier
    source: foundation/security/consent.md
  Coverage:
    required: patient
    needs_if_match: true
    source: financial/support/coverage.md
  Device:
    required: _id patient
    source: base/entities/device.md
  DiagnosticReport:
    interactions: read search-type create
    required: _id patient
    parameters: _id _lastUpdated patient encounter date category code
    default_page: 10
    largest_page: 100
    source: clinical/diagnostics/diagnostic-report.md
  DocumentReference:
    required: _id patient
    parameters: _id _lastUpdated patient encounter type category date period
    default_page: 10
    largest_page: 100
    id_alone: true
    needs_if_match: true
    source: foundation/documents/document-reference.md
  Encounter:
    required: _id patient subject account identifier
    parameters: _id _lastUpdated patient subject account identifier date status
    needs_if_match: true
    source: base/management/encounter.md
  FamilyMemberHistory:
    required: _id patient
    source: clinical/summary/family-member-history.md
  Goal:
    required: _id patient
    source: clinical/care-provision/goal.md
  Immunization:
    required: _id patient
    parameters: _id _lastUpdated patient date target-disease
    id_alone: true
    needs_if_match: true
    source: clinical/medications/immunization.md
  Location:
    default_page: 100
    source: base/entities/location.md
  MedicationAdministration:
    required: _id patient
    id_alone: true
    source: clinical/medications/medication-administration.md
  MedicationRequest:
    required: _id patient
    id_alone: true
    needs_if_match: true
    source: clinical/medications/medication-request.md
  NutritionOrder:
    required: _id patient
    source: clinical/care-provision/nutrition-order.md
  Observation:
    required: _id patient subject
    default_page: 50
    largest_page: 200
    id_alone: true
    needs_if_match: true
    source: clinical/diagnostics/observation.md
  Organization:
    default_page: 100
    source: base/entities/organization.md
  Patient:
    required: _id identifier name family given birthdate phone email address-postalcode
    default_page: 20
    needs_if_match: true
    source: base/individuals/patient.md
  Person:
    required: _id identifier
    source: base/individuals/person.md
  Practitioner:
    required: _id identifier family name active
    source: base/individuals/practitioner.md
  Procedure:
    required: _id patient subject
    parameters: _id _lastUpdated patient subject date
    source: clinical/summary/procedure.md
  Provenance:
    required: _id target
    id_alone: true
    source: foundation/security/provenance.md
  Questionnaire:
    required: _id
    source: specialized/definitional-artifacts/questionnaire.md
  QuestionnaireResponse:
    required: _id patient
    source: clinical/diagnostics/questionnaire-response.md
  RelatedPerson:
    required: _id patient identifier
    needs_if_match: true
    source: base/individuals/related-person.md
  Schedule:
    required: _id
    source: base/workflow/schedule.md
  ServiceRequest:
    required: _id patient subject
    id_alone: true
    source: clinical/care-provision/service-request.md
  Slot:
    required: _id service-type+start
    needs_if_match: true
    source: base/workflow/slot.md
