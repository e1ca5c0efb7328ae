# Labs and vital signs, by LOINC code, in UCUM units.
# `usual` is where a well adult's own level lies, and `spread` how far one result strays from that level.
# `normal` is the reference range. `routine` ones are taken at every yearly check-up.

sodium: {loinc: 2951-2, name: Sodium, unit: mmol/L, digits: 0, usual: [138, 142], spread: 2, normal: [135, 145], routine: true}
potassium: {loinc: 2823-3, name: Potassium, unit: mmol/L, digits: 1, usual: [3.9, 4.6], spread: 0.3, normal: [3.5, 5.1], routine: true}
creatinine: {loinc: 2160-0, name: Creatinine, unit: mg/dL, digits: 2, usual: [0.68, 0.92], spread: 0.06, normal: [0.6, 1.2], routine: true}
glucose: {loinc: 2345-7, name: Glucose, unit: mg/dL, digits: 0, usual: [82, 92], spread: 7, normal: [70, 99], routine: true}
hemoglobin: {loinc: 718-7, name: Hemoglobin, unit: g/dL, digits: 1, usual: [13.4, 15.0], spread: 0.4, normal: [12.0, 17.0], routine: true}
magnesium: {loinc: 19123-9, name: Magnesium, unit: mg/dL, digits: 1, usual: [1.9, 2.1], spread: 0.2, normal: [1.7, 2.3]}
hba1c: {loinc: 4548-4, name: Hemoglobin A1c, unit: "%", digits: 1, usual: [4.9, 5.3], spread: 0.3, normal: [4.0, 5.6]}
ldl: {loinc: 13457-7, name: LDL cholesterol, unit: mg/dL, digits: 0, usual: [75, 90], spread: 9, normal: [0, 99]}
tsh: {loinc: 3016-3, name: TSH, unit: "m[IU]/L", label: mIU/L, digits: 2, usual: [1.2, 2.8], spread: 0.6, normal: [0.4, 4.5]}
nt-probnp: {loinc: 33762-6, name: NT-proBNP, unit: pg/mL, digits: 0, usual: [70, 85], spread: 35, normal: [0, 125]}
urate: {loinc: 3084-1, name: Urate, unit: mg/dL, digits: 1, usual: [4.2, 5.6], spread: 0.5, normal: [2.5, 7.0]}

heart-rate: {loinc: 8867-4, name: Heart rate, vital: true, unit: /min, label: beats/min, digits: 0, usual: [64, 82], spread: 7}
respiratory-rate: {loinc: 9279-1, name: Respiratory rate, vital: true, unit: /min, label: breaths/min, digits: 0, usual: [14, 16], spread: 2}
temperature: {loinc: 8310-5, name: Body temperature, vital: true, unit: Cel, label: °C, digits: 1, usual: [36.6, 36.9], spread: 0.3}
oxygen-saturation: {loinc: 2708-6, name: Oxygen saturation, vital: true, unit: "%", digits: 0, usual: [97, 98], spread: 1}
weight: {loinc: 29463-7, name: Body weight, vital: true, unit: kg, digits: 1, usual: [58, 96], spread: 1.5}
systolic: {loinc: 8480-6, name: Systolic blood pressure, vital: true, unit: "mm[Hg]", label: mmHg, digits: 0, usual: [112, 122], spread: 7}
diastolic: {loinc: 8462-4, name: Diastolic blood pressure, vital: true, unit: "mm[Hg]", label: mmHg, digits: 0, usual: [68, 76], spread: 4}
blood-pressure: {loinc: 85354-9, name: Blood pressure, vital: true, components: [systolic, diastolic]}
