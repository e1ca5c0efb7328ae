# yaml-language-server: $schema=../../docs/task.schema.json
id: update-phone
instruction: Dana Okafor (MRN 4471) has a new mobile number, 617-555-0142. Put it in her record.
setup:
  - resourceType: Patient
    id: dana
    identifier: [{value: 4471}]
    name: [{family: Okafor, given: [Dana]}]
    telecom:
      - {system: phone, use: mobile, value: 617-555-0101}
      - {system: phone, use: home, value: 617-555-0177}
goal:
  update:
    - resource: Patient/dana
      match:
        telecom[system=phone,use=mobile].value: 617-555-0142
solution:
  requests:
    - request: GET Patient?identifier=4471
    - request: PATCH Patient/dana
      body: [{op: replace, path: /telecom/0/value, value: 617-555-0142}]
