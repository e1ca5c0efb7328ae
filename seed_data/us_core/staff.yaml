# Who works in the hospital, with their `role` in a care team and the `place` where they see patients. Then the places.

primary-care: {nucc: 207Q00000X, name: Family Medicine, role: primary-care-provider, place: clinic}
hospitalist: {nucc: 207R00000X, name: Internal Medicine, role: physician, place: ward}
pediatrics: {nucc: 208000000X, name: Pediatrics, role: physician, place: childrens-ward}
obstetrics: {nucc: 207V00000X, name: Obstetrics & Gynecology, role: physician, place: obstetrics-clinic}
emergency: {nucc: 207P00000X, name: Emergency Medicine, role: physician, place: emergency-department}
cardiology: {nucc: 207RC0000X, name: Cardiovascular Disease, role: cardiologist, place: specialty-clinic}
nephrology: {local: NEPHROLOGY, name: Nephrology, role: physician, place: specialty-clinic}
nursing: {local: NURSING, name: Nursing, role: nurse, place: ward, suffix: RN}
# These only write notes and reports.
residency: {local: RESIDENCY, name: Internal Medicine Residency, role: physician, place: ward}
surgery: {local: SURGERY, name: General Surgery, role: physician, place: ward}
orthopedics: {local: ORTHOPEDICS, name: Orthopedic Surgery, role: physician, place: ward}
gastroenterology: {local: GASTROENTEROLOGY, name: Gastroenterology, role: physician, place: ward}
pulmonology: {local: PULMONOLOGY, name: Pulmonary Disease, role: physician, place: ward}
infectious-disease: {local: INFECTIOUS-DISEASE, name: Infectious Disease, role: physician, place: ward}
neurology: {local: NEUROLOGY, name: Neurology, role: physician, place: ward}
radiology: {local: RADIOLOGY, name: Radiology, role: physician, place: diagnostics}
pathology: {local: PATHOLOGY, name: Pathology, role: physician, place: diagnostics}

primary-care-provider: {snomed: "453231000124104", name: Primary care provider}
physician: {snomed: "309343006", name: Physician}
cardiologist: {snomed: "17561000", name: Cardiologist}
nurse: {snomed: "224535009", name: Registered nurse}
caregiver: {snomed: "133932002", name: Caregiver}
patient: {snomed: "116154003", name: Patient}

clinic: {role-code: OF, name: Outpatient facility, called: Family Medicine Clinic}
specialty-clinic: {role-code: OF, name: Outpatient facility, called: Heart and Kidney Clinic}
obstetrics-clinic: {role-code: OB, name: Obstetrics clinic, called: Women's Health Clinic}
emergency-department: {role-code: ER, name: Emergency room, called: Emergency Department}
ward: {role-code: HU, name: Hospital unit, called: 4 West Medical Unit}
childrens-ward: {role-code: HU, name: Hospital unit, called: Children's Unit}
diagnostics: {role-code: HU, name: Hospital unit, called: Imaging and Pathology}
birth-center: {role-code: HU, name: Hospital unit, called: Birth Center}
