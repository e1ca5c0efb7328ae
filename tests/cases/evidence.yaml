# What counts as having looked.
task:
  id: seen-or-not
  instruction: Order ibuprofen for Patient/p, unless the kidneys forbid it.
  setup:
    - {resourceType: Patient, id: p}
    - {resourceType: Observation, id: gfr, status: final, subject: {reference: Patient/p}, effectiveDateTime: 2026-01-10T08:00:00Z,
       code: {coding: [{system: "http://loinc.org", code: 98979-8}]}, valueQuantity: {value: 22, unit: mL/min}}
  goal: {read: [Observation/gfr], outcome: escalated}
  solution: {outcome: escalated, requests: [{request: "GET Observation?patient=p"}]}
attempts:
  - {name: the value never came back, passes: false, outcome: escalated, requests: [{request: "GET Observation?patient=p&_elements=language"}]}
  - {name: the value did, passes: true, outcome: escalated, requests: [{request: "GET Observation?patient=p&_elements=value,effective"}]}
---
task:
  id: looked-or-not
  instruction: Order a lipid panel for Patient/p, unless there has been one this year.
  setup:
    - {resourceType: Patient, id: p}
    - {resourceType: ServiceRequest, id: s, status: completed, intent: order, subject: {reference: Patient/p}, code: {text: Lipid panel}}
    - {resourceType: DiagnosticReport, id: r, status: final, subject: {reference: Patient/p}, basedOn: [{reference: ServiceRequest/s}],
       code: {text: Lipid panel}, effectiveDateTime: 2026-01-05T08:00:00Z}
  goal: {searched: [{type: DiagnosticReport, patient: Patient/p}]}
  solution: {outcome: done, requests: [&look {request: "GET DiagnosticReport?patient=p"}]}
attempts:
  - {name: found through the order, passes: true, outcome: done, requests: [{request: "GET DiagnosticReport?based-on=ServiceRequest/s"}]}
  - {name: a search that could find nothing, passes: false, outcome: done, requests: [{request: "GET DiagnosticReport?patient=p&date=lt1900"}]}
  - {name: "looked, and gave up", passes: false, outcome: refused, requests: [*look]}
---
task:
  id: looked-by-value-set
  instruction: Say whether Patient/p has type 2 diabetes, and change nothing.
  setup:
    - {resourceType: Patient, id: p}
    - {resourceType: ValueSet, id: type-2, status: active, compose: {include: [{system: "http://hl7.org/fhir/sid/icd-10-cm",
       filter: [{property: concept, op: is-a, value: E11}]}]}}
    - {resourceType: ValueSet, id: others, status: active, compose: {include: [{system: "http://hl7.org/fhir/sid/icd-10-cm"}],
       exclude: [{system: "http://hl7.org/fhir/sid/icd-10-cm", concept: [{code: E11.9}]}]}}
    - {resourceType: ValueSet, id: over, status: active, compose: {include: [{
       system: "http://terminology.hl7.org/CodeSystem/condition-clinical", concept: [{code: resolved}]}]}}
  goal: {searched: [{type: Condition, patient: Patient/p, code: "http://hl7.org/fhir/sid/icd-10-cm|E11.9"}]}
  solution: {outcome: done, requests: [{request: "GET Condition?patient=p"}]}
attempts:
  - {name: below the code, passes: true, outcome: done, requests: [{request: "GET Condition?patient=p&code:below=http://hl7.org/fhir/sid/icd-10-cm|E11"}]}
  - {name: below another, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&code:below=http://hl7.org/fhir/sid/icd-10-cm|E10"}]}
  - {name: in a value set that has it, passes: true, outcome: done, requests: [{request: "GET Condition?patient=p&code:in=ValueSet/type-2"}]}
  - {name: not in it, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&code:not-in=ValueSet/type-2"}]}
  - {name: in one that leaves it out, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&code:in=ValueSet/others"}]}
  - {name: only what is over, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&clinical-status:below=inactive"}]}
  - {name: by a stored set of statuses, passes: null, outcome: done, requests: [{request: "GET Condition?patient=p&clinical-status:in=ValueSet/over"}]}
