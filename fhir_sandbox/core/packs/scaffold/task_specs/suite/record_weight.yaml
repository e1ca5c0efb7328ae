# One task, written out. The setup is laid over the population, and the solution proves that the goal can be met.
id: suite/record-weight
instruction: Dana Okafor (MRN 4471) weighs 70 kg. Record it as a final Observation (LOINC 29463-7), effective now.
setup:
  - {resourceType: Patient, id: dana, identifier: [{value: 4471}], name: [{family: Okafor, given: [Dana]}]}
goal:
  create:
    - type: Observation
      match:
        subject: Patient/dana
        status: final
        code: http://loinc.org|29463-7
        effective: 2026-01-15T09:00:00Z
        valueQuantity: 70 kg
solution:
  requests:
    - request: GET Patient?identifier=4471
    - request: POST Observation
      body:
        resourceType: Observation
        status: final
        subject: {reference: Patient/dana}
        code: {coding: [{system: "http://loinc.org", code: 29463-7}]}
        effectiveDateTime: 2026-01-15T09:00:00Z
        valueQuantity: {value: 70, unit: kg}
