# Referrals, by SNOMED CT code.

nephrology: {snomed: "306286007", name: Referral to nephrologist, aka: [nephrology referral]}
cardiology: {snomed: "183519002", name: Referral to cardiology service}
gastroenterology: {snomed: "183523005", name: Referral to gastroenterology service}
dietetics: {snomed: "103699006", name: Patient referral to dietitian}
