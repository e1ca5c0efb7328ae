# Who patients are, and how they live. An entry of a `group` is drawn from that group by its `weight`.

white: {cdcrec: 2106-3, name: White, group: race, weight: 66}
black: {cdcrec: 2054-5, name: Black or African American, group: race, weight: 17}
asian: {cdcrec: 2028-9, name: Asian, group: race, weight: 11, detailed: filipino}
pacific-islander: {cdcrec: 2076-8, name: Native Hawaiian or Other Pacific Islander, group: race, weight: 1}
race-not-given: {null-flavor: ASKU, name: asked but unknown, group: race, weight: 5}
american-indian: {cdcrec: 1002-5, name: American Indian or Alaska Native}
filipino: {cdcrec: 2036-2, name: Filipino}
not-hispanic: {cdcrec: 2186-5, name: Not Hispanic or Latino, group: ethnicity, weight: 84}
hispanic: {cdcrec: 2135-2, name: Hispanic or Latino, group: ethnicity, weight: 16, detailed: dominican, language: es}
dominican: {cdcrec: 2184-0, name: Dominican}
mashpee: {tribal-entity: "575", name: Mashpee Wampanoag Tribe, group: tribe, weight: 2}
penobscot: {tribal-entity: "196", name: Penobscot Nation, group: tribe, weight: 1}

female-sex: {snomed: "248152002", name: Female}
male-sex: {snomed: "248153007", name: Male}
female-identity: {snomed: "446141000124107", name: Identifies as female gender}
male-identity: {snomed: "446151000124109", name: Identifies as male gender}
nonbinary-identity: {snomed: "33791000087105", name: Identifies as nonbinary gender}

mother: {role-code: MTH, name: mother, gender: female}
spouse: {role-code: SPS, name: spouse, group: relative, weight: 6}
sister: {role-code: SIB, name: sibling, gender: female, group: relative, weight: 2}
daughter: {role-code: DAUC, name: daughter, gender: female, group: relative, weight: 3, from_age: 55}
son: {role-code: SONC, name: son, gender: male, group: relative, weight: 2, from_age: 55}

medicare: {sopt: "1", name: Medicare}
medicaid: {sopt: "2", name: Medicaid, group: insurance, weight: 2}
hmo: {sopt: "511", name: Commercial Managed Care - HMO, group: insurance, weight: 3, through_work: true}
ppo: {sopt: "512", name: Commercial Managed Care - PPO, group: insurance, weight: 4, through_work: true}

smoking-status: {loinc: 72166-2, name: Tobacco smoking status}
never-smoker: {snomed: "266919005", name: Never smoked tobacco, group: smoking, weight: 60}
ex-smoker: {snomed: "8517006", name: Ex-smoker, group: smoking, weight: 27}
daily-smoker: {snomed: "449868002", name: Smokes tobacco daily, group: smoking, weight: 10}
occasional-smoker: {snomed: "428041000124106", name: Occasional tobacco smoker, group: smoking, weight: 3}

sexual-orientation: {loinc: 76690-7, name: Sexual orientation}
heterosexual: {snomed: "20430005", name: Heterosexual, group: orientation, weight: 86}
homosexual: {snomed: "38628009", name: Homosexual, group: orientation, weight: 4}
bisexual: {snomed: "42035005", name: Bisexual, group: orientation, weight: 4}
orientation-not-given: {null-flavor: ASKU, name: asked but unknown, group: orientation, weight: 6}

occupation: {loinc: 11341-5, name: History of Occupation}
industry: {loinc: 86188-0, name: History of Occupation Industry}
nursing-assistant: {odh: 31-1014.00.007136, name: Certified Nursing Assistant (CNA), group: job, weight: 2, industry: home-nursing}
teacher: {local: JOB-TEACHER, name: School teacher, group: job, weight: 2, industry: schools}
electrician: {local: JOB-ELECTRICIAN, name: Electrician, group: job, weight: 1, industry: construction}
carpenter: {local: JOB-CARPENTER, name: Carpenter, group: job, weight: 1, industry: construction}
cashier: {local: JOB-CASHIER, name: Cashier, group: job, weight: 2, industry: retail}
bookkeeper: {local: JOB-BOOKKEEPER, name: Bookkeeper, group: job, weight: 2, industry: retail}
bus-driver: {local: JOB-DRIVER, name: School bus driver, group: job, weight: 1, industry: schools}
home-nursing: {odh: "621610.008495", name: Home nursing services}
schools: {local: IND-SCHOOLS, name: Elementary and secondary schools}
construction: {local: IND-CONSTRUCTION, name: Construction}
retail: {local: IND-RETAIL, name: Retail trade}

pregnancy-status: {loinc: 82810-3, name: Pregnancy status}
pregnant: {snomed: "77386006", name: Pregnant}
not-pregnant: {snomed: "60001007", name: Not pregnant}
pregnancy-intent: {loinc: 86645-9, name: Pregnancy intention in the next year}
wants-pregnancy: {snomed: "454411000124108", name: Wants to become pregnant}
wants-no-pregnancy: {snomed: "454401000124105", name: No desire to become pregnant, group: intent, weight: 4}
unsure-of-pregnancy: {snomed: "454381000124105", name: Not sure of desire to become pregnant, group: intent, weight: 1}
pregnancy: {snomed: "72892002", icd10: Z34.90, name: Normal pregnancy}
high-risk-pregnancy: {snomed: "47200007", icd10: O09.90, name: High risk pregnancy}
newborn: {snomed: "442311008", name: Liveborn born in hospital}

cognition: {loinc: 11332-4, name: History of cognitive function}
costly-transport: {snomed: "160695008", name: Transport too expensive}
food-insecurity: {snomed: "445281000124101", icd10: Z59.41, name: Nutrition impaired due to limited access to healthful foods}
