# Other laboratories, and their own code, name and unit for each entry of measurements.yaml.
# Our value is theirs `times` a factor, `plus` a constant. A unit with no `ucum` is only text.

lakeshore:
  called: Lakeshore Reference Laboratories
  system: http://lakeshore-labs.example.org/tests
  timezone: America/Chicago
  address: {city: Waukegan, state: IL, postalCode: "60085"}
  tests:
    creatinine: {code: "30118", says: CREAT-S, unit: umol/L, ucum: umol/L, times: 0.01131, digits: 0}
    glucose: {code: "30102", says: GLUC RANDOM, unit: mmol/L, ucum: mmol/L, times: 18.016, digits: 1}
    potassium: {code: "30131", says: K+, unit: mEq/L, ucum: meq/L, times: 1, digits: 1}
    hemoglobin: {code: "41007", says: HGB, unit: g/L, ucum: g/L, times: 0.1, digits: 0}
    hba1c: {code: "30877", says: GLYCO HB IFCC, unit: mmol/mol, ucum: mmol/mol, times: 0.09148, plus: 2.152, digits: 0, adults: true}
    ldl: {code: "30412", says: LDL-C CALC, unit: mmol/L, ucum: mmol/L, times: 38.67, digits: 2, adults: true}
saguaro:
  called: Saguaro Valley Urgent Care Laboratory
  system: http://saguaro-urgent-care.example.org/lab
  timezone: America/Phoenix
  address: {city: Mesa, state: AZ, postalCode: "85201"}
  tests:
    hemoglobin: {code: HB, says: Hb, unit: gm/dl, times: 1, digits: 1}
    white-cells: {code: WCT, says: White Ct, unit: cells/cumm, times: 0.001, digits: 0}
    platelets: {code: PLT, says: Plt Ct, unit: K/cumm, times: 1, digits: 0}
    calcium: {code: CA, says: Ca Tot, unit: mmol/L, ucum: mmol/L, times: 4.008, digits: 2}
    tsh: {code: TSH3, says: TSH 3rd Gen, unit: uIU/mL, times: 1, digits: 2, adults: true}
    crp: {code: CRPQ, says: CRP Quant, unit: mg/dL, ucum: mg/dL, times: 10, digits: 2, adults: true}
