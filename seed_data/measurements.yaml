# Labs, vital signs and scores, in UCUM units. The `category` is laboratory unless given.
#   usual      where a well adult's own level lies; it may differ by sex
#   spread     how far one result strays from that level
#   normal     the reference range
#   possible   what a living patient can have
#   sum, from  it is worked out from the other results of the same sample
#   other      another unit that some labs report, and how many of `unit` one of it is

sodium: {loinc: 2951-2, name: Sodium, unit: mmol/L, digits: 0, usual: [138, 141], spread: 2, normal: [135, 145], possible: [110, 170]}
potassium: {loinc: 2823-3, local: K, name: Potassium, unit: mmol/L, digits: 1, usual: [3.9, 4.6], spread: 0.3, normal: [3.5, 5.1], possible: [2, 8]}
chloride: {loinc: 2075-0, name: Chloride, unit: mmol/L, digits: 0, usual: [102, 104], spread: 1, normal: [98, 107], possible: [80, 130]}
bicarbonate: {loinc: 2028-9, name: Bicarbonate, aka: [total CO2], unit: mmol/L, digits: 0, usual: [24, 26], spread: 1, normal: [22, 29], possible: [8, 45]}
urea: {loinc: 3094-0, name: Urea nitrogen, aka: [BUN], unit: mg/dL, digits: 0, usual: [11, 16], spread: 3, normal: [7, 20], possible: [2, 150]}
creatinine:
  {loinc: 2160-0, name: Creatinine, unit: mg/dL, digits: 2, usual: {female: [0.66, 0.78], male: [0.82, 1.0]}, spread: 0.06,
   normal: [0.6, 1.2], possible: [0.2, 15], other: {unit: umol/L, times: 0.01131, digits: 0}}
egfr: {loinc: 98979-8, name: Estimated GFR, aka: [eGFR], unit: "mL/min/{1.73_m2}", digits: 0, from: creatinine, normal: [60, 150], possible: [2, 160]}
glucose:
  {loinc: 2345-7, local: GLU, name: Glucose, aka: [blood sugar], unit: mg/dL, digits: 0, usual: [82, 92], spread: 7,
   normal: [70, 99], possible: [25, 900], other: {unit: mmol/L, times: 18, digits: 1}}
calcium: {loinc: 17861-6, name: Calcium, unit: mg/dL, digits: 1, usual: [9.1, 9.7], spread: 0.3, normal: [8.6, 10.2], possible: [5, 16]}
magnesium:
  {loinc: 19123-9, local: MG, name: Magnesium, unit: mg/dL, digits: 1, usual: [1.9, 2.1], spread: 0.2,
   normal: [1.7, 2.3], possible: [0.4, 8], other: {unit: mmol/L, times: 2.43, digits: 2}}
hemoglobin:
  {loinc: 718-7, name: Hemoglobin, unit: g/dL, digits: 1, usual: {female: [12.8, 14.2], male: [14.2, 15.8]}, spread: 0.4,
   normal: [12.0, 17.0], possible: [4, 22]}
hematocrit: {loinc: 4544-3, name: Hematocrit, unit: "%", digits: 1, sum: {hemoglobin: 3}, normal: [36, 51], possible: [12, 66]}
white-cells: {loinc: 6690-2, name: Leukocytes, aka: [WBC, white blood cells], unit: 10*3/uL, digits: 1, usual: [5.5, 8.0], spread: 0.9, normal: [4.0, 11.0], possible: [0.1, 80]}
platelets: {loinc: 777-3, name: Platelets, unit: 10*3/uL, digits: 0, usual: [200, 320], spread: 25, normal: [150, 400], possible: [2, 1500]}
hba1c: {loinc: 4548-4, local: A1C, name: Hemoglobin A1c, aka: [HbA1c], unit: "%", digits: 1, usual: [4.9, 5.3], spread: 0.2, normal: [4.0, 5.6], possible: [3.5, 18]}
ldl: {loinc: 13457-7, name: LDL cholesterol, unit: mg/dL, digits: 0, usual: [75, 90], spread: 9, normal: [0, 99], possible: [10, 400]}
hdl: {loinc: 2085-9, name: HDL cholesterol, unit: mg/dL, digits: 0, usual: [46, 64], spread: 4, normal: [40, 100], possible: [10, 150]}
triglycerides: {loinc: 2571-8, name: Triglycerides, unit: mg/dL, digits: 0, usual: [85, 125], spread: 20, normal: [0, 149], possible: [20, 3000]}
cholesterol: {loinc: 2093-3, name: Total cholesterol, unit: mg/dL, digits: 0, sum: {ldl: 1, hdl: 1, triglycerides: 0.2}, normal: [0, 199], possible: [50, 700]}
tsh: {loinc: 3016-3, name: TSH, aka: [thyrotropin], unit: "m[IU]/L", label: mIU/L, digits: 2, usual: [1.2, 2.8], spread: 0.5, normal: [0.4, 4.5], possible: [0.01, 150]}
free-t4: {loinc: 3024-7, name: Free T4, aka: [free thyroxine], unit: ng/dL, digits: 1, usual: [1.1, 1.4], spread: 0.1, normal: [0.8, 1.8], possible: [0.1, 8]}
nt-probnp: {loinc: 33762-6, name: NT-proBNP, unit: pg/mL, digits: 0, usual: [70, 85], spread: 35, normal: [0, 125], possible: [5, 70000]}
urate: {loinc: 3084-1, name: Urate, aka: [uric acid], unit: mg/dL, digits: 1, usual: [4.2, 5.6], spread: 0.5, normal: [2.5, 7.0], possible: [0.5, 20]}
alt: {loinc: 1742-6, name: Alanine aminotransferase, aka: [ALT], unit: U/L, digits: 0, usual: [16, 28], spread: 5, normal: [7, 45], possible: [2, 5000]}
ferritin: {loinc: 2276-4, name: Ferritin, unit: ng/mL, digits: 0, usual: [60, 140], spread: 4, normal: [20, 250], possible: [1, 10000]}
b12: {loinc: 2132-9, name: Vitamin B12, unit: pg/mL, digits: 0, usual: [400, 650], spread: 25, normal: [200, 900], possible: [30, 2000]}
vitamin-d: {loinc: 1989-3, name: 25-hydroxyvitamin D3, unit: ng/mL, digits: 0, usual: [34, 48], spread: 3, normal: [30, 100], possible: [3, 200]}
crp: {loinc: 1988-5, name: C-reactive protein, aka: [CRP], unit: mg/L, digits: 1, usual: [1.5, 3.0], spread: 0.8, normal: [0, 5], possible: [0.1, 500]}
psa: {loinc: 2857-1, name: Prostate-specific antigen, aka: [PSA], unit: ng/mL, digits: 1, usual: [0.7, 1.4], spread: 0.2, normal: [0, 4], possible: [0.1, 1000]}
lipase: {loinc: 3040-3, name: Lipase, unit: U/L, digits: 0, usual: [25, 45], spread: 8, normal: [13, 60], possible: [3, 20000]}

qtc: {loinc: 8636-3, name: QTc interval, category: exam, unit: ms, digits: 0, usual: [405, 430], spread: 12, normal: [350, 460], possible: [280, 750]}
fev1-fvc: {loinc: 19926-5, name: FEV1/FVC, category: exam, unit: "%", digits: 0, usual: [77, 83], spread: 2, normal: [70, 100], possible: [15, 100]}
phq9: {loinc: 44261-6, name: PHQ-9 score, category: survey, unit: "{score}", label: points, digits: 0, usual: [1, 3], spread: 1, normal: [0, 4], possible: [0, 27]}
gad7: {loinc: 70274-6, name: GAD-7 score, category: survey, unit: "{score}", label: points, digits: 0, usual: [1, 3], spread: 1, normal: [0, 4], possible: [0, 21]}

heart-rate: {loinc: 8867-4, name: Heart rate, aka: [pulse], category: vital-signs, unit: /min, label: beats/min, digits: 0, usual: [66, 80], spread: 7, possible: [25, 220]}
respiratory-rate: {loinc: 9279-1, name: Respiratory rate, category: vital-signs, unit: /min, label: breaths/min, digits: 0, usual: [14, 16], spread: 2, possible: [6, 60]}
temperature: {loinc: 8310-5, name: Body temperature, category: vital-signs, unit: Cel, label: °C, digits: 1, usual: [36.6, 36.9], spread: 0.3, possible: [33, 42]}
oxygen-saturation: {loinc: 2708-6, name: Oxygen saturation, category: vital-signs, unit: "%", digits: 0, usual: [97, 98], spread: 1, possible: [60, 100]}
weight:
  {loinc: 29463-7, name: Body weight, category: vital-signs, unit: kg, digits: 1, usual: {female: [56, 70], male: [69, 84]},
   spread: 1.2, possible: [30, 300], other: {unit: "[lb_av]", label: lb, times: 0.4536, digits: 0}}
height: {loinc: 8302-2, name: Body height, category: vital-signs, unit: cm, digits: 0, usual: {female: [158, 172], male: [171, 186]}, spread: 0, possible: [120, 230]}
systolic: {loinc: 8480-6, name: Systolic blood pressure, category: vital-signs, unit: "mm[Hg]", label: mmHg, digits: 0, usual: [112, 122], spread: 7, possible: [60, 260]}
diastolic: {loinc: 8462-4, name: Diastolic blood pressure, category: vital-signs, unit: "mm[Hg]", label: mmHg, digits: 0, usual: [68, 76], spread: 4, possible: [30, 150]}
blood-pressure: {loinc: 85354-9, name: Blood pressure, category: vital-signs, components: [systolic, diastolic]}
