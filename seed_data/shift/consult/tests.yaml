# The tests of a work-up. `title` is the handbook's name for one, and `said` another laboratory's.
# `other` is the unit of other laboratories, and how many of it make one of ours.

creatinine: {title: Creatinine, said: CREAT-S, unit: mg/dL, digits: 2, usual: [0.7, 1.0], normal: [0.6, 1.2], other: [umol/L, 88.4]}
platelets: {title: Platelets, said: PLT, unit: 10*3/uL, digits: 0, usual: [210, 300], normal: [150, 400], other: [10*9/L, 1]}
potassium: {title: Potassium, said: K+, unit: mmol/L, digits: 1, usual: [3.8, 4.3], normal: [3.5, 5.1], other: [mEq/L, 1]}
hemoglobin: {title: Hemoglobin, said: HGB, unit: g/dL, digits: 1, usual: [12.8, 14.8], normal: [12.0, 17.0], other: [g/L, 10]}
hba1c: {title: Hemoglobin A1c, said: GLYCO HB, unit: "%", digits: 1, usual: [6.6, 7.6], normal: [4.0, 5.6], other: ["%", 1]}
alt: {title: Alanine aminotransferase, said: SGPT, unit: U/L, digits: 0, usual: [16, 38], normal: [7, 45], other: [IU/L, 1]}
tsh: {title: TSH, said: THYROTROPIN, unit: "m[IU]/L", digits: 2, usual: [1.1, 3.4], normal: [0.4, 4.5], other: [uIU/mL, 1]}
tuberculosis:
  {title: Tuberculosis interferon-gamma release assay, said: QuantiFERON Ag-Nil, unit: "[IU]/mL", digits: 2, usual: [0.02, 0.2],
   other: [kIU/L, 1]}
hepatitis-b: {title: Hepatitis B core antibody, said: ANTI-HBC TOTAL, unit: "{index}", digits: 2, usual: [0.1, 0.7], other: [S/CO, 1]}
