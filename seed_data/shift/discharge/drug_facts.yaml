# What the family needs beyond seed_data/medications.yaml: the name in a message, the brand, and what the drug is for.

allopurinol: {generic: allopurinol, brand: Zyloprim, for: gout}
amlodipine: {generic: amlodipine, brand: Norvasc, for: hypertension}
amlodipine-10: {generic: amlodipine, brand: Norvasc, for: hypertension}
apixaban: {generic: apixaban, brand: Eliquis, for: atrial-fibrillation}
furosemide: {generic: furosemide, brand: Lasix, for: heart-failure}
gabapentin: {generic: gabapentin, brand: Neurontin, for: back-pain}
levothyroxine: {generic: levothyroxine, brand: Synthroid, for: hypothyroidism}
lisinopril: {generic: lisinopril, brand: Zestril, for: hypertension}
metformin: {generic: metformin, brand: Glucophage, for: diabetes}
sertraline-100: {generic: sertraline, brand: Zoloft, for: depression}
simvastatin: {generic: simvastatin, brand: Zocor, for: hyperlipidemia}
