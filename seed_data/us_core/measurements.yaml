# Added to ../measurements.yaml.
#   children    for each age `under` which it holds: the `usual` level, and the `normal` range
#   pregnant    the same, from the 14th week of a pregnancy
#   specimen    what it is measured in, if not serum
#   also_loinc  a second code that US Core asks for
#   mistaken    a first report that was later corrected had the value times one of these

potassium: {mistaken: [1.35, 1.45], children: [{under: 1, usual: 4.8, normal: [4.1, 5.6]}, {under: 18, usual: 4.1, normal: [3.4, 4.7]}]}
bicarbonate: {children: [{under: 6, usual: 23, normal: [18, 27]}]}
urea: {children: [{under: 12, usual: 11, normal: [5, 18]}]}
creatinine:
  children:
    - {under: 3, usual: 0.3, normal: [0.2, 0.4]}
    - {under: 12, usual: 0.5, normal: [0.3, 0.7]}
    - {under: 18, usual: 0.7, normal: [0.5, 1.0]}
  pregnant: {usual: 0.55, normal: [0.4, 0.8]}
glucose: {mistaken: [0.55, 1.9]}
calcium: {mistaken: [0.75, 1.22], children: [{under: 12, usual: 9.8, normal: [8.8, 10.8]}]}
hemoglobin:
  specimen: blood
  children:
    - {under: 2, usual: 12.0, normal: [10.5, 13.5]}
    - {under: 12, usual: 12.8, normal: [11.5, 14.5]}
    - {under: 18, usual: 13.8, normal: [12.0, 16.0]}
  pregnant: {usual: 12.0, normal: [10.5, 14.5]}
hematocrit:
  children: [{under: 2, normal: [32, 41]}, {under: 12, normal: [34, 44]}, {under: 18, normal: [36, 48]}]
  pregnant: {normal: [31, 43]}
white-cells:
  mistaken: [0.4, 2.2]
  children: [{under: 2, usual: 10.5, normal: [6.0, 17.0]}, {under: 12, usual: 8.2, normal: [5.0, 14.5]}]
  pregnant: {usual: 9.8, normal: [5.6, 15.0]}
platelets: {mistaken: [0.2, 0.35], children: [{under: 12, usual: 320, normal: [150, 450]}]}
hba1c: {specimen: blood, mistaken: [1.3]}
ldl: {children: [{under: 18, usual: 80, normal: [0, 109]}]}
triglycerides: {children: [{under: 10, usual: 55, normal: [0, 74]}, {under: 18, usual: 65, normal: [0, 89]}]}
cholesterol: {children: [{under: 18, normal: [0, 169]}]}
tsh: {mistaken: [0.1, 4]}

heart-rate:
  children: [{under: 1, usual: 132}, {under: 3, usual: 114}, {under: 6, usual: 100}, {under: 12, usual: 86}]
  pregnant: {usual: 84}
respiratory-rate: {children: [{under: 1, usual: 38}, {under: 3, usual: 28}, {under: 6, usual: 24}, {under: 12, usual: 19}]}
systolic: {children: [{under: 3, usual: 90}, {under: 6, usual: 95}, {under: 12, usual: 102}, {under: 18, usual: 109}]}
diastolic: {children: [{under: 3, usual: 50}, {under: 6, usual: 56}, {under: 12, usual: 62}, {under: 18, usual: 66}]}
oxygen-saturation: {also_loinc: 59408-5}
weight: {children: [{under: 2, digits: 2}]}
height: {children: [{under: 18, digits: 1}]}

ast: {loinc: 1920-8, name: Aspartate aminotransferase, aka: [AST], unit: U/L, digits: 0, sum: {alt: 0.6, albumin: 2}, normal: [10, 40], possible: [2, 5000]}
albumin: {loinc: 1751-7, name: Albumin, unit: g/dL, digits: 1, usual: [4.0, 4.6], spread: 0.2, normal: [3.5, 5.0], possible: [1, 6]}
bilirubin: {loinc: 1975-2, name: Total bilirubin, unit: mg/dL, digits: 1, usual: [0.4, 0.8], spread: 0.2, normal: [0.1, 1.2], possible: [0.1, 40]}
alkaline-phosphatase: {loinc: 6768-6, name: Alkaline phosphatase, unit: U/L, digits: 0, usual: [55, 95], spread: 9, normal: [40, 129], possible: [10, 2000]}
lactate: {loinc: 32693-4, name: Lactate, specimen: blood, unit: mmol/L, digits: 1, usual: [0.9, 1.3], spread: 0.2, normal: [0.5, 2.0], possible: [0.2, 25]}
glucose-challenge:
  {loinc: 1504-0, name: Glucose 1 hour after 50 g, unit: mg/dL, digits: 0, usual: [95, 122], spread: 10, normal: [65, 139], possible: [30, 500]}

bmi: {loinc: 39156-5, name: Body mass index, aka: [BMI], category: vital-signs, unit: kg/m2, digits: 1}
head-circumference: {loinc: 9843-4, name: Head circumference, category: vital-signs, unit: cm, digits: 1}
head-percentile: {loinc: 8289-1, name: Head circumference percentile, category: vital-signs, unit: "%", digits: 0}
weight-for-length: {loinc: 77606-2, name: Weight-for-length percentile, category: vital-signs, unit: "%", digits: 0}
bmi-percentile: {loinc: 59576-9, name: BMI percentile for age and sex, category: vital-signs, unit: "%", digits: 0}
oxygen-flow: {loinc: 3151-8, name: Inhaled oxygen flow rate, category: vital-signs, unit: L/min, digits: 0}
oxygen-concentration: {loinc: 3150-0, name: Inhaled oxygen concentration, category: vital-signs, unit: "%", digits: 0}
fundal-height: {loinc: 11881-0, name: Fundal height, category: exam, unit: cm, digits: 0}
fetal-heart-rate:
  {loinc: 55283-6, name: Fetal heart rate, category: exam, unit: /min, label: beats/min, digits: 0, usual: [138, 150], spread: 8,
   normal: [110, 160], possible: [50, 220]}
