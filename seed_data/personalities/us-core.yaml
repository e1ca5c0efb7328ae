# The least that a server which conforms to US Core 6.1 must offer. HL7 has not endorsed it.
# "The statement" is US Core's server CapabilityStatement: http://hl7.org/fhir/us/core/CapabilityStatement/us-core-server
extends: _us-core.yaml
without: _sort _total _summary _elements _has chains iterate
modifiers: []
sources:
  extends: The SHALLs of the statement, with its required searches and combinations.
  without: The statement demands none of these.
  modifiers: The statement demands no modifier.
types:
  Binary:
    interactions: read
    operations: []
    parameters: []
    source: >-
      US Core's DocumentReference profile lets a server give a document by its url (us-core-6). This one does, so it
      must serve what the url leads to.
  MedicationRequest:
    includes: MedicationRequest:medication
    source: The statement's documentation of this type demands the include of a server that refers to a Medication.
