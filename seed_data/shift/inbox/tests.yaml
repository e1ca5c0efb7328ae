# The tests of the inbox, by their names in measurements.yaml.
#   well     where an unremarkable result lies
#   mild     outside the reference range, and short of every limit
#   outside  what another laboratory calls it
#   unit     that laboratory's unit, and how many of it one of ours is
#   panel    a panel that has it

potassium: {well: [3.8, 4.7], mild: [5.2, 5.3], outside: "K+, serum", panel: metabolic}
egfr: {well: [66, 92], outside: GFR (CKD-EPI), panel: metabolic}
alt: {well: [14, 38], mild: [54, 78], outside: SGPT}
tsh: {well: [1.7, 3.6], mild: [4.9, 6.4], outside: "Thyrotropin, 3rd generation"}
creatinine: {outside: "Creat, enzymatic", unit: [umol/L, 88.4]}
hemoglobin: {outside: Hgb, unit: [g/L, 10]}
