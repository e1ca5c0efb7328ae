# Referrals and visits.

nephrology: {snomed: "306286007", name: Referral to nephrologist}
cardiology: {snomed: "183519002", name: Referral to cardiology service}
gastroenterology: {snomed: "183523005", name: Referral to gastroenterology service}
dietetics: {snomed: "103699006", name: Patient referral to dietitian}
orthopedics: {snomed: "183545006", name: Referral to orthopedic service}
urology: {snomed: "306318004", name: Referral to urologist}
outreach: {local: OUTREACH, name: Contact the patient about overdue care}

check-up: {snomed: "185349003", name: Encounter for check up}
follow-up: {snomed: "390906007", name: Follow-up encounter}
problem: {snomed: "185347001", name: Encounter for problem}
admission: {snomed: "32485007", name: Hospital admission}
