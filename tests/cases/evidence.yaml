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
    - {resourceType: ValueSet, id: empty, status: active, expansion: {timestamp: "2020", total: 0}}
    - {resourceType: ValueSet, id: listed, status: active, compose: {include: [{
       system: "http://terminology.hl7.org/CodeSystem/condition-category", concept: [{code: problem-list-item}]}]}}
    - {resourceType: Patient, id: q}
    - {resourceType: Condition, id: theirs, subject: {reference: Patient/q},
       code: {text: Diabetes, coding: [{system: "http://hl7.org/fhir/sid/icd-10-cm", code: E11.9}]},
       category: [{coding: [{system: "http://terminology.hl7.org/CodeSystem/condition-category", code: problem-list-item}]}]}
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
  - {name: not in a set that leaves it out, passes: true, outcome: done, requests: [{request: "GET Condition?patient=p&code:not-in=ValueSet/others"}]}
  - {name: in either of two sets, passes: true, outcome: done, requests: [{request: "GET Condition?patient=p&code:in=ValueSet/others,ValueSet/type-2"}]}
  - {name: a star is no wildcard, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&code=http://hl7.org/fhir/sid/icd-10-cm|E11*"}]}
  - {name: in an empty set, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&code:in=ValueSet/empty&code:text=diabetes"}]}
  - {name: in no category, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&category:in=ValueSet/empty"}]}
  - {name: in its category, passes: true, outcome: done, requests: [{request: "GET Condition?patient=p&category:in=ValueSet/listed"}]}
  - {name: not in its category, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&category:not-in=ValueSet/listed"}]}
  - {name: not its category, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&category:not=problem-list-item"}]}
  - {name: not another category, passes: true, outcome: done, requests: [{request: "GET Condition?patient=p&category:not=encounter-diagnosis"}]}
  - {name: its category in words, passes: true, outcome: done, requests: [{request: "GET Condition?patient=p&category:text=problem"}]}
  - {name: other words for a category, passes: null, outcome: done, requests: [{request: "GET Condition?patient=p&category:text=concern"}]}
---
task:
  id: counted-by-value-set
  instruction: Check the problems of Patient/p, and change nothing.
  setup:
    - {resourceType: Patient, id: p}
    - {resourceType: Condition, id: c, subject: {reference: Patient/p}, code: {coding: [{system: "http://hl7.org/fhir/sid/icd-10-cm", code: E11.9}]},
       clinicalStatus: {coding: [{system: "http://terminology.hl7.org/CodeSystem/condition-clinical", code: active}]}}
  goal: {read: [Condition/c]}
  solution: {outcome: done, requests: [{request: "GET Condition?patient=p"}]}
attempts:
  - {name: by its code, passes: true, outcome: done, requests: [{request: "GET Condition?patient=p&clinical-status=active&_summary=count&code=E11.9"}]}
  - {name: by a branch, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&clinical-status=active&_summary=count&code:below=http://hl7.org/fhir/sid/icd-10-cm|E11"}]}
  - {name: by a whole system, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&clinical-status=active&_summary=count&code=http://hl7.org/fhir/sid/icd-10-cm|"}]}
---
task:
  id: looked-by-asserted-date
  instruction: Say whether Patient/p has had a new problem since 2020, and change nothing.
  setup: [{resourceType: Patient, id: p}]
  goal: {searched: [{type: Condition, patient: Patient/p, since: "2020-01-01"}]}
  solution: {outcome: done, requests: [{request: "GET Condition?patient=p"}]}
attempts:
  - {name: by an extension that it may lack, passes: null, outcome: done, requests: [{request: "GET Condition?patient=p&asserted-date=ge2019"}]}
  - {name: and too late, passes: false, outcome: done, requests: [{request: "GET Condition?patient=p&asserted-date=ge2024"}]}
