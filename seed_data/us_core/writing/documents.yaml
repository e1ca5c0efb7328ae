# The kinds of note: each one's LOINC code and display, and the title that its text has.

progress: {loinc: 11506-3, name: Progress note, title: Progress Note}
consultation: {loinc: 11488-4, name: Consult note, title: Consultation}
discharge: {loinc: 18842-5, name: Discharge summary, title: Discharge Summary}
admission: {loinc: 34117-2, name: History and physical note, title: History and Physical}
procedure: {loinc: 28570-0, name: Procedure note, title: Procedure Note}
emergency: {loinc: 34111-5, name: Emergency department Note, title: Emergency Department Note}
triage: {loinc: 54094-8, name: Emergency department Triage note, title: Triage Note}
nursing: {loinc: 34746-8, name: Nurse Note, title: Nursing Note}
telephone: {loinc: 34748-4, name: Telephone encounter Note, title: Telephone Encounter}
well-child: {loinc: 59283-2, name: Well child visit note, title: Well Child Visit}
prenatal: {loinc: 68564-4, name: Obstetrics and Gynecology Progress note, title: Prenatal Visit}
labor: {loinc: 57056-4, name: Labor and delivery admission history and physical note, title: Labor and Delivery Admission}
delivery: {loinc: 57057-2, name: Labor and delivery summary note, title: Delivery Note}
death: {loinc: 47046-8, name: Summary of death note, title: Death Note}
summary: {loinc: 34133-9, name: Summary of episode note, title: Patient Summary}
