# Oral drugs, by RxNorm code, each with a usual adult dose.

lisinopril: {rxnorm: "314076", name: lisinopril 10 MG Oral Tablet, dose: 10, unit: mg, per_day: 1}
amlodipine: {rxnorm: "197361", name: amlodipine 5 MG Oral Tablet, dose: 5, unit: mg, per_day: 1}
hydrochlorothiazide: {rxnorm: "310798", name: hydrochlorothiazide 25 MG Oral Tablet, dose: 25, unit: mg, per_day: 1}
metformin: {rxnorm: "861007", name: metformin hydrochloride 500 MG Oral Tablet, dose: 500, unit: mg, per_day: 2}
atorvastatin: {rxnorm: "617310", name: atorvastatin 20 MG Oral Tablet, dose: 20, unit: mg, per_day: 1}
simvastatin: {rxnorm: "312961", name: simvastatin 20 MG Oral Tablet, dose: 20, unit: mg, per_day: 1}
levothyroxine: {rxnorm: "966222", name: levothyroxine sodium 0.075 MG Oral Tablet, dose: 0.075, unit: mg, per_day: 1}
furosemide: {rxnorm: "313988", name: furosemide 40 MG Oral Tablet, dose: 40, unit: mg, per_day: 1}
apixaban: {rxnorm: "1364445", name: apixaban 5 MG Oral Tablet, dose: 5, unit: mg, per_day: 2}
omeprazole: {rxnorm: "198051", name: omeprazole 20 MG Delayed Release Oral Capsule, dose: 20, unit: mg, per_day: 1}
sertraline: {rxnorm: "312941", name: sertraline 50 MG Oral Tablet, dose: 50, unit: mg, per_day: 1}
ferrous-sulfate: {rxnorm: "310325", name: ferrous sulfate 325 MG Oral Tablet, dose: 325, unit: mg, per_day: 1}
allopurinol: {rxnorm: "197319", name: allopurinol 100 MG Oral Tablet, dose: 100, unit: mg, per_day: 1}
potassium-chloride: {rxnorm: "8591", name: potassium chloride, dose: 20, unit: meq, per_day: 1}
