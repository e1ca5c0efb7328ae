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
