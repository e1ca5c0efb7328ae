# The patients of a lived-in hospital.

# The share of charts that are untidy in each way.
untidy:
  {pending: 0.12, corrected: 0.3, cancelled: 0.3, outside: 0.4, stale: 0.45, duplicate-entry: 0.35, duplicate-patient: 0,
   uncoded: 0.5, medications: 0.55}

# The share of patients who have each of these. One who `declines` is not measured at one visit, nor screened at another.
traits:
  {tribe: 0.01, nonbinary: 0.01, former-name: 0.12, former-address: 0.25, suffix: 0.04, food-insecurity: 0.1,
   refuses-vaccine: 0.1, declines: 0.05, dies-at-home: 0.3, cesarean: 0.3, old-illness: 0.4}

# Patients are admitted in this order, again and again, so that a small hospital has the rare kinds too. The first eight
# give data for every profile of US Core. A place's `conditions`, `untidy` and `traits` are added to those that come by chance.
rota:
  places:
    - {conditions: [diabetes, hypertension], untidy: [outside, corrected, medications], traits: [food-insecurity, former-name, declines]}
    - {kind: infant, untidy: [uncoded]}
    - {kind: inpatient, conditions: [heart-failure, copd], untidy: [duplicate-entry]}
    - {kind: pregnant, untidy: [cancelled], traits: [former-address]}
    - {kind: deceased, conditions: [heart-block], traits: [suffix], gender: male}
    - {kind: child}
    - {conditions: [hyperlipidemia, depression], untidy: [pending, stale, duplicate-patient], traits: [refuses-vaccine, old-illness]}
    - {kind: delivered, traits: [tribe]}
    - {conditions: [hypertension]}
    - {conditions: [diabetes]}
    - {conditions: [kidney-disease]}
    - {}
    - {conditions: [hypothyroidism]}
    - {conditions: [coronary-disease]}
    - {kind: child, conditions: [childhood-asthma]}
    - {conditions: [hypertension, osteoarthritis]}
    - {}
    - {conditions: [atrial-fibrillation]}
    - {conditions: [diabetes, hyperlipidemia]}
    - {conditions: [asthma]}
    - {conditions: [hypertension, reflux]}
    - {}
    - {conditions: [depression]}
    - {conditions: [hyperlipidemia]}
    - {conditions: [hypertension]}
