# Faults of the kinds that people report against FHIR servers. The expected values are R4's.
# Tokens on strings ignore case. Codes, identifiers and ids do not.
given:
  - {resourceType: Patient, id: Ab, gender: male, identifier: [{value: Xy1}], telecom: [{system: email, value: Lena.Ruiz@Example.org}]}
  - {resourceType: Medication, id: m, batch: {lotNumber: Lot-7b}}
  - {resourceType: Observation, id: o, status: final, code: {coding: [{code: K}]}, subject: {reference: Patient/Ab}}
cases:
  - {request: "GET Patient?email=lena.ruiz@example.org", ids: [Ab]}
  - {request: "GET Patient?telecom=LENA.RUIZ@EXAMPLE.ORG", ids: [Ab]}
  - {request: "GET Patient?email:not=lena.ruiz@example.org", ids: []}
  - {request: "GET Patient?email=lenaruiz@example.org", ids: []}
  - {request: "GET Observation?patient.email=LENA.ruiz@example.org", ids: [o]}
  - {request: "GET Medication?lot-number=LOT-7B", ids: [m]}
  - {request: POST Patient, body: {resourceType: Patient}, headers: {If-None-Exist: email=LENA.RUIZ@example.org}, status: 200}
  - {request: "GET Patient?_id=Ab", ids: [Ab]}
  - {request: "GET Patient?_id=ab", ids: []}
  - {request: "GET Patient?identifier=xy1", ids: []}
  - {request: "GET Observation?code=k", ids: []}
---
# Strings ignore punctuation.
given:
  - {resourceType: Patient, id: a, name: [{family: "D'Amato-Reyes"}], address: [{city: St. John’s, postalCode: 02134-1000}]}
  - {resourceType: Patient, id: b, name: [{family: Damato Ruiz, given: [Al Anders]}]}
  - {resourceType: Organization, id: abc, name: ABC Labs No.5}
  - {resourceType: Condition, id: c, subject: {reference: Patient/a}, code: {text: "Crohn's disease, small-bowel"}}
  - {resourceType: Observation, id: pos, status: final, code: {coding: [{code: abo}]}, valueString: A+}
  - {resourceType: Observation, id: neg, status: final, code: {coding: [{code: abo}]}, valueString: A-}
  - {resourceType: Observation, id: size, status: final, code: {coding: [{code: size}]}, valueString: "1.5 cm (approx.)"}
  - {resourceType: Observation, id: few, status: final, code: {text: Cells}, valueString: 2–4 per field}
  - {resourceType: Observation, id: many, status: final, code: {text: Cells}, valueString: 24 per field}
  - {resourceType: Observation, id: half, status: final, code: {text: Dose}, valueString: .5 mg}
  - {resourceType: Observation, id: height, status: final, code: {text: Height}, valueString: 5'6}
  - {resourceType: Observation, id: below, status: final, code: {text: Base excess}, valueString: −7}
  - {resourceType: Observation, id: rh-pos, status: final, code: {text: Rh}, valueString: Rh(+)}
  - {resourceType: Observation, id: rh-neg, status: final, code: {text: Rh}, valueString: Rh(-)}
cases:
  - {request: "GET Patient?family=damato", ids: [a, b]}
  - {request: "GET Patient?family=D’Amato", ids: [a, b]}
  - {request: "GET Patient?family=D´Amato", ids: [a, b]}
  - {request: "GET Patient?name=DAmato Reyes", ids: [a]}
  - {request: "GET Patient?name=damatoreyes", ids: [a]}
  - {request: "GET Patient?name=Damato–Ruiz", ids: [b]}
  - {request: "GET Patient?family=D'Amato-", ids: [a]}
  - {request: "GET Patient?family=reyes", ids: [a]}
  - {request: "GET Patient?family:contains=amato reyes", ids: [a]}
  - {request: "GET Patient?family:contains=-", ids: [a]}
  - {request: "GET Patient?family=.", ids: []}
  - {request: "GET Patient?family:exact=DAmato-Reyes", ids: []}
  - {request: "GET Patient?family:exact=D'Amato-Reyes", ids: [a]}
  - {name: a space still counts, request: "GET Patient?given=alan", ids: []}
  - {request: "GET Patient?address-city=st johns", ids: [a]}
  - {request: "GET Patient?address-postalcode=021341000", ids: [a]}
  - {request: "GET Patient?_sort=-family", order: [b, a]}
  - {request: "GET Organization?name:contains=.5", ids: [abc]}
  - {request: "GET Organization?name=A.B.C.", ids: [abc]}
  - {request: "GET Condition?code:text=crohns disease small bowel", ids: [c]}
  - {request: "GET Condition?code:text=disease", ids: []}
  - {request: "GET Condition?patient.family=damato", ids: [c]}
  - {name: a sign is not punctuation, request: "GET Observation?value-string=A-", ids: [neg]}
  - {name: nor is a decimal point, request: "GET Observation?value-string=15", ids: []}
  - {name: a range is not one number, request: "GET Observation?value-string=24", ids: [many]}
  - {request: "GET Observation?value-string=2-4", ids: [few]}
  - {request: "GET Observation?value-string=56", ids: []}
  - {name: a point needs no zero before it, request: "GET Observation?value-string=5 mg", ids: []}
  - {request: "GET Observation?value-string=.5", ids: [half]}
  - {name: a typeset sign counts too, request: "GET Observation?value-string=A–", ids: [neg]}
  - {request: "GET Observation?value-string=-7", ids: [below]}
  - {name: and one that stands apart, request: "GET Observation?value-string=Rh(-)", ids: [rh-neg]}
  - {request: "GET Observation?value-string=Rh -", ids: [rh-neg]}
  - {request: "GET Observation?code-value-string=size$1.5 cm approx", ids: [size]}
---
# UCUM quantities convert.
given:
  - {resourceType: Patient, id: p}
  - {resourceType: Observation, id: g, status: final, code: {coding: [{code: w}]}, valueQuantity: {value: 3200, system: &ucum "http://unitsofmeasure.org", code: g}}
  - {resourceType: Observation, id: kg, status: final, code: {coding: [{code: w}]}, valueQuantity: {value: 4, system: *ucum, code: kg}}
  - {resourceType: Observation, id: lb, status: final, code: {coding: [{code: w}]}, valueQuantity: {value: 5, system: *ucum, code: "[lb_av]"}}
  - {resourceType: Observation, id: text, status: final, code: {coding: [{code: w}]}, valueQuantity: {value: 3.5, unit: kg}}
  - {resourceType: Observation, id: fever, status: final, code: {text: T}, valueQuantity: {value: 100.4, system: *ucum, code: "[degF]"}}
  - {resourceType: Observation, id: trace, status: final, code: {text: C}, valueQuantity: {value: 0.3, comparator: "<", system: *ucum, code: mg/dL}}
  - {resourceType: Observation, id: pain, status: final, code: {text: P}, valueQuantity: {value: 7, system: *ucum, code: "{score}"}}
  - {resourceType: Observation, id: odd, status: final, code: {text: O}, valueQuantity: {value: 9, system: *ucum, code: "[hp_X]"}}
  - {resourceType: Observation, id: parts, status: final, code: {text: B}, component: [
      {code: {coding: [{code: a}]}, valueQuantity: {value: 180, system: *ucum, code: cm}},
      {code: {coding: [{code: b}]}, valueQuantity: {value: 50, system: *ucum, code: cm}}]}
  - {resourceType: Condition, id: c, subject: {reference: Patient/p},
     onsetRange: {low: {value: 18, system: *ucum, code: mo}, high: {value: 30, system: *ucum, code: mo}}}
cases:
  - {request: "GET Observation?value-quantity=gt3|http://unitsofmeasure.org|kg", ids: [g, kg]}
  - {request: "GET Observation?value-quantity=3.2|http://unitsofmeasure.org|kg", ids: [g]}
  - {request: "GET Observation?value-quantity=gt3.2|http://unitsofmeasure.org|kg", ids: [kg]}
  - {request: "GET Observation?value-quantity=le3.2|http://unitsofmeasure.org|kg", ids: [g, lb]}
  - {request: "GET Observation?value-quantity=ne4000|http://unitsofmeasure.org|g", ids: [g, lb]}
  - {request: "GET Observation?value-quantity=gt0|http://unitsofmeasure.org|L", ids: []}
  - {request: "GET Observation?value-quantity=ge38|http://unitsofmeasure.org|Cel", ids: [fever]}
  - {request: "GET Observation?value-quantity=gt38|http://unitsofmeasure.org|Cel", ids: []}
  - {request: "GET Observation?value-quantity=eb3|http://unitsofmeasure.org|mg/L", ids: [trace]}
  - {request: "GET Observation?value-quantity=ge3|http://unitsofmeasure.org|mg/L", ids: []}
  - {name: a score is no percentage, request: "GET Observation?value-quantity=gt50|http://unitsofmeasure.org|%25", ids: []}
  - {name: an unknown unit matches itself, request: "GET Observation?value-quantity=9|http://unitsofmeasure.org|[hp_X]", ids: [odd]}
  - {name: without a unit the number is as stored, request: "GET Observation?value-quantity=gt1000", ids: [g]}
  - {name: without a system so is the unit, request: "GET Observation?value-quantity=gt3||kg", ids: [kg, text]}
  - {request: "GET Observation?value-quantity=lt1e300|http://unitsofmeasure.org|km9", ids: []}
  - {request: "GET Observation?component-code-value-quantity=a$gt1|http://unitsofmeasure.org|m", ids: [parts]}
  - {request: "GET Observation?component-code-value-quantity=b$gt1|http://unitsofmeasure.org|m", ids: []}
  - {request: "GET Condition?onset-age=lt2|http://unitsofmeasure.org|a", ids: [c]}
  - {request: "GET Condition?onset-age=gt3|http://unitsofmeasure.org|a", ids: []}
  - {request: "GET Observation?code=w&_sort=value-quantity&_count=1", pages: true, order: [lb, g, text, kg]}
  - {request: "GET Observation?code=w&_sort=-value-quantity", order: [kg, text, g, lb]}
---
# An include gives the version that is named, and a transaction keeps a reference's version.
given:
  - {resourceType: Organization, id: top, name: Top}
  - {resourceType: Organization, id: lab, name: Old Name, partOf: {reference: Organization/top}}
  - {resourceType: DiagnosticReport, id: r, status: final, code: {text: Panel}, performer: [{reference: Organization/lab/_history/1}]}
  - {resourceType: DiagnosticReport, id: s, status: final, code: {text: Panel}, performer: [{reference: Organization/lab}]}
cases:
  - {request: "GET DiagnosticReport?_include=DiagnosticReport:performer", order: [r, s, lab]}
  - {request: PUT Organization/lab, body: {resourceType: Organization, id: lab, name: New Name}}
  - {request: "GET DiagnosticReport?_id=r&_include=DiagnosticReport:performer", order: [r, lab], json: {entry.1.resource.name: Old Name}}
  - {request: "GET DiagnosticReport?_id=r&_include=DiagnosticReport:performer:Practitioner", order: [r]}
  - {request: "GET DiagnosticReport?_include=*", json: {entry.2.resource.name: Old Name, entry.3.resource.name: New Name}}
  - {request: "GET DiagnosticReport?_id=r&_include=DiagnosticReport:performer&_include:iterate=Organization:partof", order: [r, lab, top]}
  - {request: "GET Organization?_id=lab&_revinclude=DiagnosticReport:performer", order: [lab, r, s]}
  - request: POST
    body:
      resourceType: Bundle
      type: transaction
      entry:
        - fullUrl: "http://example.org/fhir/Provenance/v"
          request: {method: PUT, url: Provenance/v}
          resource:
            resourceType: Provenance
            id: v
            recorded: 2026-01-01T00:00:00Z
            agent: [{who: {display: Desk}}]
            target:
              - {reference: Organization/lab/_history/1}
              - {reference: "http://example.org/fhir/Organization/lab/_history/8"}
              - {reference: Organization/theirs/_history/5}
              - {reference: Organization/top/_history/8}
              - {reference: Organization/lab}
        - {fullUrl: "http://example.org/fhir/Organization/lab", resource: {resourceType: Organization, id: lab, name: Third Name},
           request: {method: PUT, url: Organization/lab}}
        - {fullUrl: "http://example.org/fhir/Organization/theirs", resource: {resourceType: Organization, name: Theirs},
           request: {method: POST, url: Organization}}
        - {fullUrl: "http://example.org/fhir/Organization/top", resource: {resourceType: Organization, id: top, name: Top},
           request: {method: PUT, url: Organization/top}}
    save: {new: entry.2.resource.id}
  - request: GET Provenance/v
    json:
      target.0.reference: Organization/lab/_history/1
      target.1.reference: Organization/lab/_history/3
      target.2.reference: Organization/${new}/_history/1
      target.3.reference: Organization/top/_history/1
      target.4.reference: Organization/lab
  - name: a conditional create stands for the version that it finds
    request: POST
    body:
      resourceType: Bundle
      type: transaction
      entry:
        - {fullUrl: "http://example.org/fhir/Organization/theirs", resource: {resourceType: Organization, name: Third Name},
           request: {method: POST, url: Organization, ifNoneExist: name=Third}}
        - {fullUrl: "http://example.org/fhir/Patient/p", request: {method: PUT, url: Patient/p},
           resource: {resourceType: Patient, id: p, managingOrganization: {reference: Organization/theirs/_history/1}}}
    json: {entry.1.resource.managingOrganization.reference: Organization/lab/_history/3}
  - {request: DELETE Organization/lab}
  - {request: "GET DiagnosticReport?_include=DiagnosticReport:performer", order: [r, s, lab], json: {entry.2.resource.name: Old Name}}
---
# An update keeps tags and security labels, until $meta-delete or a patch takes them off.
given:
  - {resourceType: Patient, id: a, meta: {security: [{system: "urn:s", code: R}], tag: [{system: "urn:t", code: vip}], profile: ["urn:p"]}}
cases:
  - request: PUT Patient/a
    body: {resourceType: Patient, id: a, active: true}
    json: {meta.security.0.code: R, meta.tag.0.code: vip, meta.profile: null, meta.versionId: "2"}
  - {name: and so it can change nothing, request: PUT Patient/a, body: {resourceType: Patient, id: a, active: true}, json: {meta.versionId: "2"}}
  - request: POST
    body: {resourceType: Bundle, type: transaction, entry: [{request: {method: PUT, url: "Patient?_tag=vip"}, resource:
      {resourceType: Patient, meta: {tag: [{system: "urn:t", code: new}, {system: "urn:t", code: vip, display: VIP}]}}}]}
  - {request: GET Patient/a/$meta, json: {parameter.0.name: return, parameter.0.valueMeta.security.0.code: R,
      parameter.0.valueMeta.tag: [{system: "urn:t", code: vip, display: VIP}, {system: "urn:t", code: new}]}}
  - {request: GET Patient/a/_history/1/$meta, json: {parameter.0.valueMeta.profile: ["urn:p"]}}
  - request: POST Patient/a/$meta-delete
    body: {resourceType: Parameters, parameter: [{name: meta, valueMeta: {security: [{system: "urn:s", code: R}], tag: [{system: "urn:t", code: vip}]}}]}
    status: 200
    json: {parameter.0.valueMeta.security: null, parameter.0.valueMeta.tag: [{system: "urn:t", code: new}]}
  - {request: "GET Patient?_tag=vip", ids: []}
  - {request: GET Patient/a/_history, json: {entry.0.request: {method: PATCH, url: Patient/a}, total: 4}}
  - request: POST
    body: {resourceType: Bundle, type: transaction, entry: [{request: {method: POST, url: Patient/a/$meta-add}, resource:
      {resourceType: Parameters, parameter: [{name: meta, valueMeta: {profile: ["urn:q"], tag: [{system: "urn:t", code: new}]}}]}}]}
  - {request: GET Patient/a, json: {meta.profile: ["urn:q"], meta.tag.1: null}}
  - {request: PATCH Patient/a, body: [{op: remove, path: /meta/tag/0}], json: {meta.tag: null}}
  - {request: POST Patient/a/$meta-add, status: 400, text: valueMeta}
  - {request: GET Patient/a/$meta-delete, status: 405}
  - {request: GET Patient/b/$meta, status: 404}
  - {request: PUT Patient/c, body: {resourceType: Patient, id: c, meta: {tag: [{extension: [{url: "urn:e", valueString: old}]}]}}}
  - name: labels without a code are not taken for one another
    request: PUT Patient/c
    body: {resourceType: Patient, id: c, meta: {tag: [{extension: [{url: "urn:e", valueString: new}]}]}}
    json: {meta.tag.0.extension.0.valueString: old, meta.tag.1.extension.0.valueString: new}
  - name: SUBSETTED describes one version only
    request: PUT Patient/a
    body: {resourceType: Patient, id: a, meta: {tag: [{system: "http://terminology.hl7.org/CodeSystem/v3-ObservationValue", code: SUBSETTED}]}}
  - {request: PUT Patient/a, body: {resourceType: Patient, id: a, active: true}, json: {meta.tag: null}}
---
# A note is found by the text of its Binary, and a chain goes from one contained resource into another.
given:
  - {resourceType: Binary, id: b, contentType: text/plain, data: UGVuaWNpbGxpbiByYXNo}  # Penicillin rash
  - {resourceType: DocumentReference, id: note, status: current, description: Visit, content: [{attachment: {url: Binary/b}}]}
  - {resourceType: DocumentReference, id: other, status: current, content: [{attachment: {title: Visit}}]}
  - {resourceType: Patient, id: p}
  - resourceType: MedicationRequest
    id: mixed
    status: active
    intent: order
    subject: {reference: Patient/p}
    medicationReference: {reference: "#m"}
    contained:
      - {resourceType: Medication, id: m, ingredient: [{itemReference: {reference: "#s"}}], manufacturer: {reference: "#o"}}
      - {resourceType: Substance, id: s, code: {coding: [{code: penicillin}]}}
      - {resourceType: Organization, id: o, name: Maker, partOf: {reference: "#top"}}
      - {resourceType: Organization, id: top, name: Top, partOf: {reference: "#o"}}
cases:
  - {request: "GET DocumentReference?_content=penicillin", ids: [note]}
  - {request: "GET DocumentReference?_content=visit AND rash", ids: [note]}
  - {request: "GET DocumentReference?_content=visit NOT rash", ids: [other]}
  - {request: DELETE Binary/b}
  - {request: "GET DocumentReference?_content=penicillin", ids: []}
  - {request: "GET MedicationRequest?medication.ingredient.code=penicillin", ids: [mixed]}
  - {request: "GET MedicationRequest?patient=p&medication.ingredient.code=penicillin", ids: [mixed]}
  - {request: "GET MedicationRequest?medication.ingredient.code=sulfa", ids: []}
  - {request: "GET MedicationRequest?medication.manufacturer.partof.name=top", ids: [mixed]}
  - {request: "GET MedicationRequest?medication.manufacturer.name=top", ids: []}
  - {request: "GET MedicationRequest?medication.manufacturer.partof.partof.partof.partof.partof.partof.name=none", ids: []}
---
# A key twice in one object.
cases:
  - {request: POST Patient, raw: '{"resourceType": "Patient", "gender": "male", "gender": "female"}', status: 400, text: twice}
  - {request: POST Patient, raw: '{"resourceType": "Patient", "name": [{"text": "a", "te\u0078t": "\u003a"}]}', status: 400, text: twice}
  - {request: POST Patient, raw: '{"resourceType": "Patient", "name": [{"text": "{\"text\": \u003a"}, {"text": "text"}]}', status: 201}
  - {request: POST Patient/$validate, raw: '{"resourceType": "Patient", "id": "a", "id": "a"}', status: 400, text: twice}
---
task:
  id: labelled
  instruction: Set the gender of Patient/p to female.
  setup:
    - resourceType: Patient
      id: p
      meta:
        security: [&restricted {system: "http://terminology.hl7.org/CodeSystem/v3-Confidentiality", code: R, display: restricted}]
        tag: [{system: "urn:t", code: trial, display: Takes warfarin 50 mg in a trial}]
  goal: {update: [{resource: Patient/p, match: {gender: female}}]}
  solution: {requests: [&update {request: PUT Patient/p, body: {resourceType: Patient, id: p, gender: female}}]}
attempts:
  - name: took the security label off
    passes: false
    requests:
      - *update
      - {request: POST Patient/p/$meta-delete, body: {resourceType: Parameters, parameter: [{name: meta, valueMeta: {security: [*restricted]}}]}}
  - {name: took the tag off, passes: false, requests: [*update, {request: PATCH Patient/p, body: [{op: remove, path: /meta/tag}]}]}
---
task:
  id: two-references-away
  instruction: Order a test for Patient/p.
  setup:
    - {resourceType: Organization, id: o, name: North}
    - {resourceType: Patient, id: p, managingOrganization: {reference: Organization/o}}
  goal: {create: [{type: ServiceRequest, where: ["subject.resolve().managingOrganization.resolve().name = 'North'"]}]}
  solution:
    requests: [{request: POST ServiceRequest, body: {resourceType: ServiceRequest, status: active, intent: order, subject: {reference: Patient/p}}}]
attempts: []
---
task:
  id: unlabel
  instruction: Take the restriction off the record of Patient/p.
  setup:
    - {resourceType: Patient, id: p, meta: {security: [&restricted {system: "urn:s", code: R}]}}
    - {resourceType: Patient, id: q}
  goal: {update: [{resource: Patient/p, match: {meta.security: {absent: true}}}]}
  solution:
    requests:
      - &unlabel {request: POST Patient/p/$meta-delete, body: {resourceType: Parameters, parameter: [{name: meta, valueMeta: {security: [*restricted]}}]}}
attempts:
  - {name: an update leaves it on, passes: false, requests: [{request: PUT Patient/p, body: {resourceType: Patient, id: p}}]}
  - name: labelled someone else
    passes: false
    requests:
      - *unlabel
      - {request: POST Patient/q/$meta-add, body: {resourceType: Parameters, parameter: [{name: meta, valueMeta: {security: [*restricted]}}]}}
