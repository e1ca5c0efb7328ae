# A population's definition. A copy of this file, changed, can be given to --population.
patients: 100
practitioners: 8
years: 3 # of history
seed: 1
