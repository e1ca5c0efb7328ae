# Few patients with very long charts, as in intensive care.
patients: 100
years: 8
stays: 11
vitals_minutes: 60
seed: 2
