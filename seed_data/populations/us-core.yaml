# A hospital that looks lived in, and conforms to US Core 6.1. A copy of this file, changed, can be given to --population.
style: lived-in
timezone: America/New_York
patients: 300
panel: 25 # patients to a primary care doctor
years: 5 # of history
stays: 0 # in hospital, for each adult, beyond those that come by chance
vitals_minutes: 480 # between two sets of vital signs in hospital
seed: 3
