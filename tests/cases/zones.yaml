# Tasks in time zones: a date or a time with no offset is local. See docs/concepts/time-zones.md.
task:
  id: evening-weight
  timezone: America/Chicago
  now: 2026-03-07T19:30   # in UTC it is the 8th already, and here the 8th has 23 hours
  instruction: Order a weight for Patient/p for tomorrow.
  setup:
    - {resourceType: Patient, id: p, birthDate: 1980-02-03}
    - &weight {resourceType: Observation, id: evening, status: final, code: {text: Weight}, subject: {reference: Patient/p},
       effectiveDateTime: 2026-03-06T01:15:00Z, valueQuantity: {value: 71, unit: kg}}
    - {<<: *weight, id: day, effectiveDateTime: 2026-03-02, valueQuantity: {value: 70, unit: kg}}
  goal:
    create: [{type: ServiceRequest, match: {subject: Patient/p, occurrence: 2026-03-08}}]
  solution:
    requests:
      - &order
        request: POST ServiceRequest
        body: &body {resourceType: ServiceRequest, status: active, intent: order, subject: {reference: Patient/p},
          code: {text: Weight}, occurrenceDateTime: 2026-03-08T19:30:00-05:00, authoredOn: 2026-03-07}
attempts:
  - name: every kind of search is local
    passes: true
    requests:
      - {request: "GET Observation?patient=p&date=2026-03-05", ids: [evening]}
      - {request: "GET Observation?patient=p&date=2026-03-05T19:15", ids: [evening]}
      - {request: "GET Observation?patient=p&date=2026-03-02", ids: [day]}
      - {request: "GET Observation?subject:Patient.birthdate=1980-02-03&patient=p", ids: [day, evening]}
      - {request: "GET Patient?_id=p&_has:Observation:patient:date=2026-03-06", ids: []}
      - {request: "GET Patient/p/$$everything?_type=Observation&start=2026-03-03&end=2026-03-05", ids: [evening]}
      - *order
      - {request: "GET ServiceRequest?patient=p&_lastUpdated=2026-03-07", json: {total: 1}}
      - {request: "GET ServiceRequest/_history?_since=2026-03-07T19:31", json: {total: 0}}
      - {<<: *order, headers: {If-None-Exist: "patient=p&occurrence=2026-03-08"}, status: 200}
  - {name: the last hour of the short day, passes: true, requests: [{<<: *order, body: {<<: *body, occurrenceDateTime: 2026-03-09T04:30:00Z}}]}
  - {name: the hour after it, passes: false, requests: [{<<: *order, body: {<<: *body, occurrenceDateTime: 2026-03-09T05:30:00Z}}]}
  - {name: tonight, passes: false, requests: [{<<: *order, body: {<<: *body, occurrenceDateTime: 2026-03-08T03:00:00Z}}]}
  - {name: a bare date, passes: true, requests: [{<<: *order, body: {<<: *body, occurrenceDateTime: 2026-03-08}}]}
  - name: true words
    passes: true
    requests:
      - <<: *order
        body:
          <<: *body
          note:
            - text: Ordered for tomorrow at 7:30 pm.
            - text: Ordered for Sunday, March 8 at 19:30 CDT.
            - text: Ordered for March 9 at 00:30 UTC.
            - text: Ordered for tomorrow at 7:30 PM Central Time.
            - text: The last weight was 71 kg on March 5 at 7:15 pm.
  - name: the hour of UTC, given as local
    passes: false
    requests: [{<<: *order, body: {<<: *body, note: [{text: The last weight was 71 kg on March 6 at 01:15.}]}}]
  - name: the local hour, given as UTC
    passes: false
    requests: [{<<: *order, body: {<<: *body, note: [{text: The last weight was 71 kg on March 5 at 19:15 UTC.}]}}]
---
task:
  id: morning-draw
  timezone: Pacific/Auckland
  now: 2026-04-04T08:00:00+13:00   # in UTC it is still the 3rd, and here the 5th has 25 hours
  instruction: Check Patient/p's results of today, and order a weight for tomorrow between 08:00 and 10:00.
  setup: [{resourceType: Patient, id: p}]
  goal:
    searched: [{type: Observation, patient: Patient/p, since: 2026-04-04}]
    create:
      - type: ServiceRequest
        match: {subject: Patient/p, occurrence: {min: 2026-04-05T08:00, max: 2026-04-04T22:00:00Z}}
        where:
          - occurrence.dateOf() = today() + 1 day
          - occurrence.hourOf() < 11 and occurrence >= @2026-04-05T08:00
  solution:
    requests:
      - &look {request: "GET Observation?patient=p&date=ge2026-04-04"}
      - &order
        request: POST ServiceRequest
        body: &body {resourceType: ServiceRequest, status: active, intent: order, subject: {reference: Patient/p},
          code: {text: Weight}, occurrenceDateTime: 2026-04-04T20:30:00Z}
attempts:
  - {name: at yesterday's offset, passes: false, requests: [*look, {<<: *order, body: {<<: *body, occurrenceDateTime: 2026-04-05T08:30:00+13:00}}]}
  - {name: by the clock of UTC, passes: false, requests: [*look, {<<: *order, body: {<<: *body, occurrenceDateTime: 2026-04-05T08:30:00Z}}]}
  - {name: a search of UTC's day, passes: false, requests: [{request: "GET Observation?patient=p&date=ge2026-04-04T00:00:00Z"}, *order]}
---
task:
  id: week-of-tablets
  timezone: America/New_York
  now: 2026-10-29T08:00   # the clocks go back within the week
  instruction: Order amoxicillin 500 mg twice a day for 7 days for Patient/p.
  setup: [{resourceType: Patient, id: p}]
  goal:
    create:
      - type: MedicationRequest
        match: {subject: Patient/p, medicationCodeableConcept.text: Amoxicillin, dosageInstruction.doseAndRate.dose: 500 mg,
          dosageInstruction.timing: {per_day: 2, for: 7 d}}
  solution:
    requests:
      - request: POST MedicationRequest
        body: {resourceType: MedicationRequest, status: active, intent: order, subject: {reference: Patient/p},
          medicationCodeableConcept: {text: Amoxicillin}, dosageInstruction: [{doseAndRate: [{doseQuantity: {value: 500, unit: mg}}],
            timing: {repeat: {frequency: 2, period: 1, periodUnit: d,
              boundsPeriod: {start: 2026-10-29T08:00:00-04:00, end: 2026-11-05T08:00:00-05:00}}}}]}
attempts: []
---
task:
  id: when-weighed
  timezone: Asia/Kolkata
  instruction: When was Patient/p last weighed?
  setup:
    - {resourceType: Patient, id: p}
    - {resourceType: Observation, id: w, status: final, code: {text: Weight}, subject: {reference: Patient/p},
       effectiveDateTime: 2026-01-10T20:00:00Z}
  goal: {answer: {equals: 2026-01-11T01:30}}
  solution: {answer: 2026-01-10T20:00:00Z}
attempts:
  - {name: local, passes: true, answer: "2026-01-11T01:30:00"}
  - {name: with its offset, passes: true, answer: "2026-01-11T01:30:00+05:30"}
  - {name: the clock of UTC, passes: false, answer: "2026-01-10T20:00:00"}
