# Added to ../conditions.yaml.
#   written_as    how it is typed where it has no code
#   specialty     who follows it up, from staff.yaml
#   plan          its entry in care_plans.yaml
#   implant       a device that `share` of those who had it before the chart began were given, `after_days` from its onset
#   in_pregnancy  a woman who becomes pregnant may have it, and then has these `medications` throughout
#   pediatric     children have it, and no other

hypertension: {written_as: [HTN, high BP, htn - essential], plan: blood-pressure, in_pregnancy: [[labetalol]]}
diabetes: {written_as: [DM2, T2DM, NIDDM], plan: diabetes}
prediabetes: {written_as: [pre-DM, borderline diabetes], plan: weight}
neuropathy: {written_as: [DPN, diabetic neuropathy feet]}
hyperlipidemia: {written_as: [HLD, high chol], plan: lipids}
obesity: {written_as: [BMI >30], plan: weight, in_pregnancy: []}
hypothyroidism: {written_as: [low thyroid, hypoT], in_pregnancy: [[levothyroxine]]}
kidney-disease: {written_as: [CKD3, CKD III], specialty: nephrology}
heart-failure: {written_as: [CHF], specialty: cardiology, plan: heart-failure}
atrial-fibrillation: {written_as: [afib, A-fib], specialty: cardiology}
coronary-disease: {written_as: [CAD, ASHD], specialty: cardiology, plan: lipids}
asthma: {written_as: [asthma - persistent], plan: asthma, in_pregnancy: [[fluticasone], [albuterol]]}
copd: {written_as: [COPD], plan: copd}
rhinitis: {written_as: [hay fever, seasonal allergies], in_pregnancy: [[cetirizine]]}
reflux: {written_as: [GERD, acid reflux], in_pregnancy: [[famotidine]]}
fatty-liver: {written_as: [NAFLD, fatty liver]}
depression: {written_as: [MDD], plan: depression, in_pregnancy: [[sertraline]]}
anxiety: {written_as: [GAD], in_pregnancy: [[sertraline]]}
epilepsy: {written_as: [sz d/o, seizure disorder], in_pregnancy: [[levetiracetam]]}
anemia: {written_as: [IDA, Fe def anemia], in_pregnancy: [[ferrous-sulfate]]}
b12-deficiency: {written_as: [low B12]}
vitamin-d-deficiency: {written_as: [low vit D], in_pregnancy: [[cholecalciferol]]}
osteoarthritis:
  {written_as: [knee OA, DJD knee], implant: {device: knee-prosthesis, procedure: knee-replacement, share: 0.25, after_days: 280}}
rheumatoid-arthritis: {written_as: [RA]}
back-pain: {written_as: [chronic LBP], in_pregnancy: [[acetaminophen]]}
prostate-hyperplasia: {written_as: [BPH, enlarged prostate]}

heart-block:
  {snomed: "27885002", icd10: I44.2, name: Complete atrioventricular block, from_age: 65, share: 0.02, visits: 1,
   excludes: [atrial-fibrillation], procedures: [ecg], specialty: cardiology, written_as: [CHB, 3rd degree AVB],
   implant: {device: pacemaker, procedure: pacemaker-insertion, share: 1, after_days: 1}}
childhood-asthma:
  {snomed: "233678006", icd10: J45.909, name: Childhood asthma, pediatric: true, from_age: 5, to_age: 17, share: 0.3, visits: 2,
   medications: [[fluticasone-44], [albuterol]], plan: asthma, written_as: [asthma - persistent]}
eczema:
  {snomed: "24079001", icd10: L20.9, name: Atopic dermatitis, pediatric: true, from_age: 1, to_age: 17, share: 0.25, visits: 1,
   medications: [[hydrocortisone-cream]], written_as: [eczema]}
