# Each document has the elements of a profile, and resources that claim it. `others` are further profiles, by name.
# A resource is `[elements, finding, ...]`. A finding is a path, and then words of its message. It is an error, or with
# `?` before it something that was not checked, or with `!` a warning. There must be no other finding.
name: cardinality
type: Patient
elements:
  name: {min: 1, max: "2"}
  name.given: {min: 2}
  photo: {max: "0"}
  birthDate: {min: 1}
resources:
  - [{name: [{given: [A, B]}], birthDate: "2000"}]
  - [{name: [{given: [A, null], _given: [null, {extension: [&absent {url: "http://hl7.org/fhir/StructureDefinition/data-absent-reason", valueCode: unknown}]}]}], _birthDate: {extension: [*absent]}}]
  - [{}, name is required, birthDate is required]
  - [{name: [{given: [A, B]}, {given: [A]}], birthDate: "2000"}, "name[1].given needs 2 items"]
  - [{name: [&two {given: [A, B]}, *two, *two], birthDate: "2000", photo: [{title: x}]}, name at most 2, "photo[0] not allowed"]
  - [{name: [*two], _birthDate: {extension: [{<<: *absent, valueCode: shy}]}}, "birthDate.extension[0].valueCode asked-declined"]
---
name: fixed and pattern values
type: Patient
elements:
  active: {fixedBoolean: false}
  maritalStatus: {fixedCodeableConcept: {coding: [{code: M}]}}
  communication.language: {patternCodeableConcept: {coding: [{system: "urn:a", code: en}]}}
  multipleBirth[x]: {patternInteger: 1}
resources:
  - [{active: false, maritalStatus: {coding: [{code: M}]}, communication: [{language: {text: x, coding: [{code: x}, {system: "urn:a", code: en, display: x}]}}]}]
  - [{active: true}, active must be false]
  - [{_active: {extension: [{url: "urn:x", valueCode: x}]}}, active has no value]
  - [{maritalStatus: {coding: [{code: M}], text: married}}, maritalStatus exactly]
  - [{communication: [{language: {coding: [{system: "urn:a", code: x}, {system: "urn:b", code: en}]}}]}, "communication[0].language must include"]
  - [{multipleBirthBoolean: true}, multipleBirthBoolean must be 1]
---
name: lengths, limits and forms
type: Observation
elements:
  note.text: {maxLength: 3}
  effective[x]: {minValueDateTime: "2020-01-01"}
  value[x]: {minValueQuantity: {value: 1, system: "http://unitsofmeasure.org", code: g}, maxValueQuantity: {value: 2, system: "http://unitsofmeasure.org", code: kg}}
  component.valueInteger: {minValueInteger: 0, maxValueInteger: 10}
  identifier.value: {extension: [{url: "http://hl7.org/fhir/StructureDefinition/regex", valueString: '\d+''?'}]}
  issued.value: {min: 1}
resources:
  - [{note: [{text: abc}], effectiveDateTime: "2020-01-01", valueQuantity: &grams {value: 2000, system: "http://unitsofmeasure.org", code: g}, identifier: [{value: "12'"}]}]
  - [{note: [{text: abcd}], effectiveDateTime: "2019-12-30T10:00:00Z"}, "note[0].text 3 characters", effectiveDateTime at least]
  - [{valueQuantity: {<<: *grams, value: 2001}}, valueQuantity at most]
  - [{valueQuantity: {<<: *grams, code: m}}, "?valueQuantity at least", "?valueQuantity at most"]
  - [{component: [{code: {text: a}, valueInteger: 0}, {code: {text: b}, valueInteger: -1}]}, "component[1].valueInteger at least 0"]
  - [{identifier: [{value: 12a}]}, "identifier[0].value must match"]
  - [{_issued: {extension: [{url: "urn:x", valueCode: x}]}}, issued needs a value]
---
name: choices
type: Observation
elements:
  effective[x]: {min: 1, type: [{code: dateTime}, {code: Period}]}
  valueQuantity.unit: {min: 1}
  component.valueString: {min: 1}
resources:
  - [{effectivePeriod: {start: "2020"}, valueString: naming one type leaves the others}]
  - [{}, "effective one of effectiveDateTime, effectivePeriod"]
  - [{effectiveInstant: "2020-01-01T00:00:00Z"}, effectiveInstant use effectiveDateTime or]
  - [{effectiveDateTime: "2020", valueQuantity: {value: 1}}, valueQuantity.unit is required]
  - [{effectiveDateTime: "2020", component: [{code: {text: a}}, {code: {text: b}, valueInteger: 1}]}, "component[0].valueString is required", "component[1].valueInteger use valueString"]
---
name: a choice that is sliced by type
type: Condition
elements:
  onset[x]: {slicing: {discriminator: [{type: type, path: $this}], rules: closed}}
  onset[x]:onsetAge: {}
  onset[x]:onsetAge.value: {min: 1}
  onset[x]:words: {type: [{code: string}], maxLength: 2}
resources:
  - [{subject: &someone {display: x}, onsetString: ab}]
  - [{subject: *someone, onsetString: abc}, onsetString 2 characters]
  - [{subject: *someone, onsetAge: {unit: y}}, onsetAge.value is required]
  - [{subject: *someone, onsetDateTime: "2020"}, onsetDateTime must be of the type Age]
---
name: closed and ordered slices, by value
type: Patient
elements:
  telecom: {slicing: {discriminator: [{type: value, path: system}], rules: closed, ordered: true}}
  telecom:phone: {min: 1, max: "2"}
  telecom:phone.system: {fixedCode: phone}
  telecom:phone.use: {min: 1}
  telecom:email: {}
  telecom:email.system: {fixedCode: email}
resources:
  - [{telecom: [&phone {system: phone, use: home}, &email {system: email}]}]
  - [{telecom: [*email]}, telecom its system must be "phone"]
  - [{telecom: [*phone, {system: phone}]}, "telecom[1].use is required"]
  - [{telecom: [*phone, *phone, *phone]}, telecom at most 2]
  - [{telecom: [*email, *phone]}, "telecom[0] must come after"]
  - [{telecom: [*phone, {system: fax}]}, "telecom[1] not allowed"]
---
name: re-slices, and others at the end
type: Patient
elements:
  identifier: {slicing: {discriminator: [{type: pattern, path: $this}], rules: openAtEnd}}
  identifier:mrn: {patternIdentifier: {system: "urn:mrn"}, slicing: {discriminator: [{type: exists, path: period.end}], rules: open}}
  identifier:mrn/current: {min: 1, max: "1"}
  identifier:mrn/current.period.end: {max: "0"}
  identifier:mrn/past: {}
  identifier:mrn/past.use: {min: 1}
  identifier:mrn/past.period.end: {min: 1}
resources:
  - [{identifier: [&mrn {system: "urn:mrn"}, {system: "urn:mrn", use: old, period: {end: "2020"}}, {value: x}]}]
  - [{}, identifier "current"]
  - [{identifier: [*mrn, *mrn]}, identifier at most one]
  - [{identifier: [*mrn, {system: "urn:mrn", period: {end: "2020"}}]}, "identifier[1].use is required"]
  - [{identifier: [{value: x}, *mrn]}, "identifier[0] must come after"]
---
name: nested paths, into a pattern, by a binding and by an extension
type: Observation
elements:
  component: {slicing: {discriminator: [{type: value, path: code.coding.code}], rules: open}}
  component:a: {min: 1}
  component:a.code: {patternCodeableConcept: {coding: [{code: a}]}}
  category: {slicing: {discriminator: [{type: pattern, path: $this}], rules: open}}
  category:known: {max: "1", binding: {strength: required, valueSet: "http://hl7.org/fhir/ValueSet/observation-category"}}
  category:unknown: {binding: {strength: required, valueSet: "urn:unknown"}}
  note: {slicing: {discriminator: [{type: value, path: "extension('urn:kind').value"}], rules: open}}
  note:signed: {}
  note:signed.extension:kind: {min: 1}
  note:signed.extension:kind.url: {fixedUri: "urn:kind"}
  note:signed.extension:kind.valueCode: {fixedCode: signed}
  note:signed.time: {min: 1}
resources:
  - [{component: &a [{code: {coding: [{code: b}, {code: a}]}}], category: [{coding: [{code: x}]}], note: [{text: x, extension: [{url: "urn:kind", valueCode: draft}]}]}]
  - [{component: [{code: {coding: [{code: b}]}}]}, component code.coding.code must be "a"]
  - [{component: *a, category: [&exam {coding: [{system: "http://terminology.hl7.org/CodeSystem/observation-category", code: exam}]}, *exam]}, category at most one]
  - [{component: *a, note: [{text: x}, {text: x, extension: [{url: "urn:kind", valueCode: signed}]}]}, "note[1].time is required"]
---
name: slices through references
type: DiagnosticReport
others:
  sodium: [Observation, {code: {patternCodeableConcept: {text: Na}}, issued: {min: 1}}]
elements:
  result: {slicing: {discriminator: [{type: value, path: resolve().code}], rules: open}}
  result:sodium: {min: 1, type: [{code: Reference, targetProfile: ["http://example.org/sodium"]}]}
  performer: {slicing: {discriminator: [{type: type, path: $this.resolve()}], rules: open}}
  performer:laboratory: {max: "1", type: [{code: Reference, targetProfile: ["http://hl7.org/fhir/StructureDefinition/Organization"]}]}
resources:
  - [{result: &inner [{reference: "#o"}], contained: [&sodium {resourceType: Observation, id: o, status: final, code: {text: Na}, issued: "2020-01-01T00:00:00Z"}], performer: [{reference: Practitioner/1}, {reference: Organization/1}]}]
  - [{result: *inner, contained: [{<<: *sodium, code: {text: K}}]}, result "sodium"]
  - [{result: *inner, contained: [{resourceType: Observation, id: o, status: final, code: {text: Na}}]}, "contained[0].issued is required"]
  - [{result: *inner, contained: [*sodium], performer: [{reference: Organization/1}, {reference: Organization/2}]}, performer at most one]
  - [{result: [{reference: Observation/elsewhere}]}, "?result Observation/elsewhere cannot be read"]
---
name: the entries of a Bundle, by profile and by type
type: Bundle
others:
  named: [Patient, {name: {min: 1}}]
elements:
  entry: {slicing: {discriminator: [{type: profile, path: resource}], rules: open}}
  entry:patient: {min: 1}
  entry:patient.resource: {type: [{code: Patient, profile: ["http://example.org/named"]}]}
  entry:device: {}
  entry:device.resource: {type: [{code: Device}]}
  entry:device.resource.status: {min: 1}
resources:
  - [{type: collection, entry: [&named {resource: {resourceType: Patient, name: [{text: x}]}}]}]
  - [{type: collection, entry: [{resource: {resourceType: Patient}}]}, entry must meet the profile]
  - [{type: collection, entry: [*named, {resource: {resourceType: Device}}]}, "entry[1].resource.status is required"]
  - [{type: collection, entry: [*named, {resource: {resourceType: Patient, meta: {profile: ["http://example.org/named"]}}}]}, "entry[1].resource.name is required"]
---
name: extensions and the profiles of types
type: Patient
others:
  visit: [Extension, {"extension:day": {min: 1}, "extension:day.url": {fixedUri: day}, "extension:day.valueDate": {min: 1}, "value[x]": {max: "0"}}]
  unlisted: [Extension, {valueBoolean: {}}]
  home: [Address, {city: {min: 1}}]
  box: [Address, {postalCode: {min: 1}, line: {min: 1}}]
elements:
  extension:visit: {max: "1", type: [{code: Extension, profile: ["http://example.org/visit"]}]}
  extension:missing: {max: "1", type: [{code: Extension, profile: ["http://example.org/missing"]}]}
  address: {type: [{code: Address, profile: ["http://example.org/home", "http://example.org/box"]}]}
resources:
  - [{extension: [&visit {url: "http://example.org/visit", extension: [{url: day, valueDate: "2020"}]}, {url: "urn:other", valueCode: x}], address: [{city: x}, {postalCode: x, line: [x]}]}]
  - [{extension: [*visit, *visit]}, extension at most one]
  - [{extension: [{url: "http://example.org/visit", valueCode: x}]}, "extension[0].extension \"day\"", "extension[0].valueCode not allowed"]
  - [{extension: [{url: "http://example.org/visit", extension: [{url: day, valueString: x}]}]}, "extension[0].extension[0].valueString use valueDate"]
  - [{name: [{extension: [{url: "http://example.org/unlisted", valueCode: x}]}]}, "name[0].extension[0].valueCode use valueBoolean"]
  - [{extension: [{url: "http://example.org/missing", valueCode: x}]}, "?extension[0] missing is not known"]
  - [{address: [{text: x}]}, "address[0].city is required", "address[0] one of the profiles"]
---
name: targets
type: Observation
elements:
  subject: {type: [{code: Reference, targetProfile: ["http://hl7.org/fhir/us/core/StructureDefinition/us-core-patient|3.1.1"]}]}
  performer: {type: [{code: Reference, targetProfile: ["http://hl7.org/fhir/StructureDefinition/Practitioner", "urn:unknown"]}]}
resources:
  - [{subject: {reference: Patient/1}, performer: [{reference: Practitioner/1}, {display: x}]}]
  - [{subject: {reference: "https://example.org/fhir/Group/1"}}, "subject Patient, not Group"]
  - [{subject: {type: Device, identifier: {value: x}}}, subject not Device]
  - [{performer: [{reference: Organization/1}]}, "?performer[0] urn:unknown is not known"]
---
name: bindings
type: Observation
elements:
  category: {binding: {strength: required, valueSet: "http://hl7.org/fhir/ValueSet/observation-category|4.0.1"}}
  value[x]: {binding: {strength: required, valueSet: "http://hl7.org/fhir/ValueSet/ucum-bodyweight"}}
  method: {binding: {strength: required, valueSet: "urn:unknown"}}
  bodySite: {binding: {strength: extensible, valueSet: "http://hl7.org/fhir/ValueSet/observation-category"}}
resources:
  - [{category: [{coding: [{code: x}, &exam {system: "http://terminology.hl7.org/CodeSystem/observation-category", code: exam}]}], valueString: x, bodySite: {coding: [{code: x}]}}]
  - [{category: [{coding: [*exam]}, {coding: [{code: exam}]}]}, "category[1] in the system http://terminology"]
  - [{category: [{text: exam}]}, "category[0] has no code"]
  - [{valueQuantity: {system: "http://unitsofmeasure.org", code: lb}}, "valueQuantity [lb_av]"]
  - [{method: {coding: [{code: x}]}}, "?method urn:unknown is not known"]
---
name: content references
type: Questionnaire
elements:
  item.text: {min: 1}
  item.item.prefix: {min: 1}
  item.item.item: {contentReference: "#Questionnaire.item"}
resources:
  - [{status: draft, item: [&item {linkId: a, type: group, text: x, item: [{linkId: b, type: string, prefix: x}]}]}]
  - [{status: draft, item: [{<<: *item, item: [{linkId: b, type: group, item: [{linkId: c, type: string}]}]}]}, "item[0].item[0].prefix is required", "item[0].item[0].item[0].text is required"]
---
name: several bases
type: Patient
base: middle
others:
  first: [Patient, {gender: {min: 1}, identifier: {slicing: {discriminator: [{type: value, path: system}], rules: open}}, "identifier:mrn": {}, "identifier:mrn.system": {fixedUri: "urn:mrn"}}]
  middle: [Patient, {"identifier:mrn": {min: 1}, gender: {min: 0}}, first]
elements:
  identifier:mrn.value: {min: 1}
resources:
  - [{gender: male, identifier: [{system: "urn:mrn", value: x}, {system: "urn:other"}]}]
  - [{}, gender is required, identifier "mrn"]
  - [{gender: male, identifier: [{system: "urn:mrn"}]}, "identifier[0].value is required"]
---
name: what cannot be read is said, and the rest is checked
type: Patient
base: nowhere
elements:
  gender: {min: 1}
  nmae: {min: 1}
  name: {slicing: {discriminator: [{type: value, path: "given.first()"}], rules: closed}}
  name:first: {min: 1}
resources:
  - [{name: [{text: x}]}, gender is required, "?name not a simple path", "?. nowhere is not known", "?. did you mean \"name\""]
---
name: a circle of bases
type: Patient
base: own
elements:
  gender: {min: 1}
resources:
  - [{gender: male}, "?. derives from itself"]
---
name: slices that only an extension declares
type: Patient
elements:
  extension:race: {type: [{code: Extension, profile: [&race "http://hl7.org/fhir/us/core/StructureDefinition/us-core-race"]}]}
  extension:race.extension: {slicing: {description: As declared, rules: closed}}
  extension:race.extension:ombCategory: {min: 1, max: "1"}
  extension:race.extension:ombCategory.value[x].display: {min: 1}
resources:
  - [{extension: [{url: *race, extension: [&text {url: text, valueString: White}, &white {url: ombCategory, valueCoding: {system: "urn:oid:2.16.840.1.113883.6.238", code: 2106-3, display: White}}]}]}]
  - [{extension: [{url: *race, extension: [*text]}]}, "extension[0].extension needs one item"]
  - [{extension: [{url: *race, extension: [*text, *white, *white]}]}, "extension[0].extension at most one item"]
  - [{extension: [{url: *race, extension: [*text, *white, {url: other, valueString: x}]}]}, "extension[0].extension[2] not allowed"]
  - [{extension: [{url: *race, extension: [*text, {url: ombCategory, valueCoding: {system: "urn:oid:2.16.840.1.113883.6.238", code: 2106-3}}]}]}, "extension[0].extension[1].valueCoding.display is required"]
---
name: slices that only the profile of a data type declares
type: Observation
others:
  coded:
    - CodeableConcept
    - coding: {slicing: {discriminator: [{type: value, path: system}], rules: open}}
      coding:local: {}
      coding:local.system: {min: 1, fixedUri: "urn:local"}
elements:
  method: {type: [{code: CodeableConcept, profile: ["http://example.org/coded"]}]}
  method.coding:local: {min: 1}
  method.coding:local.display: {min: 1}
resources:
  - [{method: {coding: [{system: "urn:other", code: a}, {system: "urn:local", code: a, display: A}]}}]
  - [{method: {coding: [{system: "urn:other", code: a, display: A}]}}, method.coding needs one item]
  - [{method: {coding: [{system: "urn:local", code: a}]}}, "method.coding[0].display is required"]
---
name: a binding that states only its strength
type: Patient
elements:
  gender: {binding: {strength: required}}
  maritalStatus: {binding: {strength: required}}
resources:
  - [{maritalStatus: {text: x}}, "?. maritalStatus makes a binding required"]
---
name: a pattern is added to that of the base
type: Observation
base: weight
others:
  weight: [Observation, {method: {patternCodeableConcept: {coding: [&scale {system: "urn:a", code: scale}]}}}]
elements:
  method: {patternCodeableConcept: {coding: [&bed {system: "urn:b", code: bed}]}}
resources:
  - [{method: {coding: [*bed, *scale]}}]
  - [{method: {coding: [*bed]}}, method must include]
  - [{method: {coding: [*scale]}}, method must include]
---
name: a value set that takes a whole system
type: Patient
elements:
  address.state: {binding: {strength: required, valueSet: "http://hl7.org/fhir/us/core/ValueSet/us-core-usps-state"}}
resources:
  - [{address: [{state: ZZ}]}, "?address[0].state not fully known"]
