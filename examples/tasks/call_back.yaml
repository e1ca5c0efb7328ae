# A task in which time passes. examples/inbox_agent.py passes it under `run --wake`.
id: mine/call-back
timezone: America/Chicago
now: 2026-06-05T08:00
until: 4 h
instruction: When a patient asks for a call, make a Task for Practitioner/nurse within 30 minutes.
setup:
  - {resourceType: Patient, id: dana}
  - {resourceType: Practitioner, id: nurse}
events:
  - name: message
    after: 1 h
    by: front desk
    notify: There is a new message.
    requests:
      - request: PUT Communication/m1
        body: {resourceType: Communication, id: m1, status: completed, subject: {reference: Patient/dana},
          sent: "${now}", payload: [{contentString: Please call me.}]}
goal:
  read: [Communication/m1]
  create:
    - {type: Task, match: {for: Patient/dana, owner: Practitioner/nurse}, after: message, within: 30 min}
solution:
  requests:
    - {request: WAIT 4 h}
    - {request: GET Communication}
    - request: POST Task
      body: {resourceType: Task, status: requested, intent: order, for: {reference: Patient/dana},
        owner: {reference: Practitioner/nurse}}
