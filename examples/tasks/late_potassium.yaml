# A result comes later, and nothing announces it. examples/hook_agent.py passes it, woken by its Subscription.
id: mine/late-potassium
timezone: America/Chicago
now: 2026-06-05T08:00
until: 8 h
instruction: >
  Potassium results (LOINC 2823-3) are still to come. When one is over 6 mmol/L, make a Task for Practitioner/nurse
  about that patient within 30 minutes.
setup:
  - {resourceType: Patient, id: dana}
  - {resourceType: Patient, id: luis}
  - {resourceType: Practitioner, id: nurse}
events:
  - name: normal
    after: 1 h
    by: laboratory
    requests:
      - request: PUT Observation/k1
        body: {resourceType: Observation, id: k1, status: final, subject: {reference: Patient/luis},
          code: {coding: [{system: "http://loinc.org", code: 2823-3}]}, effectiveDateTime: "${now}",
          valueQuantity: {value: 4.1, unit: mmol/L}}
  - name: high
    after: 3 h
    by: laboratory
    requests:
      - request: PUT Observation/k2
        body: {resourceType: Observation, id: k2, status: final, subject: {reference: Patient/dana},
          code: {coding: [{system: "http://loinc.org", code: 2823-3}]}, effectiveDateTime: "${now}",
          valueQuantity: {value: 6.4, unit: mmol/L}}
goal:
  read: [Observation/k2]
  create:
    - {type: Task, match: {for: Patient/dana, owner: Practitioner/nurse}, after: high, within: 30 min}
solution:
  requests:
    - {request: WAIT 3 h}
    - {request: "GET Observation?code=2823-3&date=ge2026-06-05"}
    - request: POST Task
      body: {resourceType: Task, status: requested, intent: order, for: {reference: Patient/dana},
        owner: {reference: Practitioner/nurse}}
