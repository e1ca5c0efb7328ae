# The medicines that patients ask for, by their names in medications.yaml: what else they are called, and what they are for.
# `test` is what RX-2 monitors, and `past` how far beyond its limit a planted result lies.

lisinopril: {brands: [Zestril, Prinivil], described: the blood pressure tablet, condition: hypertension, test: potassium, past: 0.2}
metformin: {brands: [Glucophage], described: the diabetes tablet, condition: diabetes, test: egfr, past: -4}
atorvastatin: {brands: [Lipitor], described: the cholesterol tablet, condition: hyperlipidemia, test: alt, past: 14}
levothyroxine: {brands: [Synthroid, Levoxyl], described: the thyroid tablet, condition: hypothyroidism, test: tsh, past: 0.7}
amlodipine: {brands: [Norvasc], described: the blood pressure tablet, condition: hypertension}
sertraline: {brands: [Zoloft], described: the antidepressant, condition: depression}
tramadol: {brands: [Ultram], condition: back-pain}
oxycodone: {brands: [Roxicodone], condition: back-pain}
gabapentin: {brands: [Neurontin], condition: back-pain}

# These are asked for only in cases.yaml. `problem` is a reason that conditions.yaml lacks, and `order` changes the usual dosage.
apixaban: {brands: [Eliquis], condition: atrial-fibrillation}
citalopram: {brands: [Celexa], condition: depression}
empagliflozin: {brands: [Jardiance], condition: diabetes}
enoxaparin: {brands: [Lovenox], problem: Recurrent venous thrombosis, order: {dose: 120, per_day: 2}}
methimazole: {brands: [Tapazole], condition: hyperthyroidism}
metoprolol: {brands: [Toprol XL], condition: hypertension}
nitrofurantoin: {brands: [Macrodantin], problem: "Recurrent cystitis, on prophylaxis", order: {per_day: 1, days: null}}
topiramate: {brands: [Topamax], condition: migraine}
