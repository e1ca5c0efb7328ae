# Imaging, cardiology and pathology reports. A study is reported for each Procedure that it `matches`, and is ordered
# at a visit for one of the problems of `ordered_for`, with that chance and once in a chart.
#   findings, impression   of a normal study, by organ
#   with         what replaces them while the patient has a problem, or after a procedure of procedures.yaml
#   incidentals  what it may come upon, from the table at the end

studies:
  chest-radiograph:
    loinc: 30745-4
    name: XR Chest
    called: chest X-ray
    matches: chest x-?ray|chest radiograph
    ordered_for: {copd: 0.5, asthma: 0.2, heart-failure: 0.4}
    technique: "[Frontal and lateral views|PA and lateral radiographs] of the chest."
    findings:
      Lungs: "[No consolidation or edema|No focal consolidation]."
      Pleura: No effusion or pneumothorax.
      Heart: "[The cardiomediastinal silhouette is normal|Heart size is normal]."
      Bones: "[No acute osseous abnormality|No displaced fracture]."
    impression: "[No acute cardiopulmonary process|No acute disease in the chest]."
    with:
      copd: {findings: {Lung volumes: "Increased, with flattened diaphragms."}, impression: Hyperinflation in keeping with COPD.}
      heart-failure: {findings: {Heart: "The cardiac silhouette is [mildly|moderately] enlarged."}, impression: Cardiomegaly.}
      pacemaker-insertion: {findings: {Devices: A left chest pacemaker has leads in the right atrium and ventricle.}}
      pneumonia:
        findings: {Lungs: "There is airspace consolidation in the {side} lower lobe, with air bronchograms."}
        impression: "{side} lower lobe pneumonia."
      decompensation:
        findings: {Lungs: "There is vascular congestion, with interstitial opacities and Kerley B lines.", Pleura: Small effusions on both sides.}
        impression: Interstitial pulmonary edema, with small pleural effusions.
    incidentals: [lung-opacity]
  chest-ct:
    loinc: 29252-4
    name: CT Chest WO contrast
    called: CT chest
    matches: tomography of chest|chest ct
    ordered_for: {copd: 0.3}
    technique: Helical images of the chest without contrast, with coronal and sagittal reformats.
    findings:
      Lungs: No consolidation. The central airways are patent.
      Pleura: No effusion.
      Mediastinum: No enlarged nodes. No pericardial effusion.
      Bones: No suspicious lesion.
    impression: No acute abnormality in the chest.
    with:
      copd: {findings: {Lungs: "Moderate centrilobular emphysema, worst in the upper lobes."}, impression: Moderate emphysema.}
      coronary-disease: {findings: {Heart: There is dense coronary artery calcification.}}
      pacemaker-insertion: {findings: {Devices: A left chest pacemaker is in place.}}
    incidentals: [lung-nodule, thyroid-nodule]
  abdominal-ct:
    loinc: 36813-4
    name: CT Abdomen and Pelvis W contrast IV
    called: CT abdomen and pelvis
    matches: tomography of abdomen|abdominal ct
    technique: Axial images from the lung bases to the pubic symphysis after intravenous contrast, in the portal venous phase.
    findings:
      Lung bases: No consolidation or effusion.
      Liver: Normal in size and attenuation. No biliary dilation.
      Pancreas: Normal.
      Kidneys: No hydronephrosis or stone.
      Bowel: No obstruction or wall thickening.
      Appendix: Normal.
      Peritoneum: No free air or collection.
    impression: No acute abnormality in the abdomen or pelvis.
    with:
      fatty-liver: {findings: {Liver: Diffusely low in attenuation. No biliary dilation.}, impression: Hepatic steatosis.}
      appendectomy: {findings: {Appendix: Surgically absent.}}
      appendicitis:
        findings: {Appendix: "Dilated to [11|12|14] mm, with an enhancing wall and stranding of the fat around it."}
        impression: Acute appendicitis, without perforation or abscess.
      pancreatitis:
        findings: {Pancreas: "Swollen, with peripancreatic stranding. It enhances throughout."}
        impression: Acute interstitial pancreatitis, without necrosis.
    incidentals: [lung-nodule, kidney-lesion]
  liver-ultrasound:
    loinc: 24532-4
    name: US Abdomen RUQ
    called: right upper quadrant ultrasound
    ordered_for: {fatty-liver: 0.8}
    technique: Grayscale and color Doppler images of the right upper quadrant.
    findings:
      Liver: Normal echotexture.
      Gallbladder: No stones or wall thickening. The common duct measures [3|4|5] mm.
      Kidneys: The right kidney has no hydronephrosis.
    impression: Normal study.
    with:
      fatty-liver: {findings: {Liver: "Diffusely echogenic, with a smooth contour and no mass."}, impression: Hepatic steatosis.}
    incidentals: [gallbladder-polyp]
  kidney-ultrasound:
    loinc: 24531-6
    name: US Retroperitoneum
    called: renal ultrasound
    ordered_for: {kidney-disease: 0.6, prostate-hyperplasia: 0.15}
    technique: Grayscale and color Doppler images of the kidneys, the bladder and the aorta.
    findings:
      Kidneys: Normal in size and echogenicity. No hydronephrosis.
      Bladder: Unremarkable.
    impression: No hydronephrosis.
    with:
      kidney-disease:
        findings: {Kidneys: Both are mildly small and echogenic. No hydronephrosis.}
        impression: Medical renal disease, without obstruction.
      prostate-hyperplasia: {findings: {Bladder: "The prostate indents its base. The residual after voiding is [40|60|85] mL."}, impression: Prostatic enlargement.}
    incidentals: [kidney-lesion, aortic-aneurysm]
  thyroid-ultrasound:
    loinc: 25010-0
    name: US Thyroid gland
    called: thyroid ultrasound
    ordered_for: {hyperthyroidism: 0.5}
    technique: Grayscale and color Doppler images of the thyroid.
    findings: {Thyroid: The gland is normal in size., Nodes: No abnormal cervical nodes.}
    impression: No suspicious finding in the neck.
    with:
      hyperthyroidism: {findings: {Thyroid: Diffusely enlarged and heterogeneous.}, impression: Diffuse goiter.}
      hypothyroidism: {findings: {Thyroid: Small and heterogeneous.}, impression: Changes of chronic thyroiditis.}
  ankle-radiograph:
    loinc: 24541-5
    name: XR Ankle Views
    called: ankle X-ray
    ordered_for: {ankle-sprain: 0.9}
    technique: Three views of the {side} ankle.
    findings: {Bones: No fracture. The mortise is congruent., Soft tissues: There is swelling over the lateral malleolus.}
    impression: Lateral soft tissue swelling of the {side} ankle, without fracture.
  knee-radiograph:
    loinc: 28565-0
    name: XR Knee Views
    called: knee X-ray
    ordered_for: {osteoarthritis: 0.6}
    unless: knee-replacement
    technique: Standing frontal, lateral and sunrise views of the {side} knee.
    findings: {Joint: "The medial compartment is narrowed, with marginal osteophytes and subchondral sclerosis. No effusion.", Bones: No fracture.}
    impression: "[Mild to moderate|Moderate] osteoarthritis of the {side} knee."
  spine-radiograph:
    loinc: 24972-2
    name: XR Lumbar spine Views
    called: lumbar spine X-ray
    ordered_for: {back-pain: 0.5}
    technique: Frontal and lateral views of the lumbar spine.
    findings: {Alignment: Normal. Vertebral heights are preserved., Discs: "There is narrowing at [L4-5|L5-S1|L4-5 and L5-S1], with facet arthropathy."}
    impression: Degenerative change in the lower lumbar spine, without fracture.
    incidentals: [aortic-aneurysm]
  brain-mri:
    loinc: 24587-8
    name: MR Brain WO and W contrast IV
    called: MRI brain
    ordered_for: {alzheimers: 0.6, epilepsy: 0.4, parkinsons: 0.3, migraine: 0.15}
    unless: pacemaker-insertion
    technique: Multiplanar, multisequence images of the brain before and after gadolinium.
    findings: {Parenchyma: "No infarct, hemorrhage or intra-axial mass.", Ventricles: Normal for age., Extra-axial spaces: No collection.}
    impression: No acute intracranial abnormality.
    with:
      alzheimers:
        findings: {Ventricles: "Enlarged in proportion to the sulci, with atrophy of both hippocampi."}
        impression: Volume loss that is greatest in the medial temporal lobes.
    incidentals: [meningioma]
  mammogram:
    loinc: 24606-6
    name: MG Breast Screening
    called: screening mammogram
    matches: mammo
    indication: Routine screening.
    technique: Craniocaudal and mediolateral oblique views of both breasts, with tomosynthesis.
    findings:
      Density: "[There are scattered areas of fibroglandular density|The breasts are heterogeneously dense|The breasts are almost entirely fatty]."
      Breasts: No suspicious calcification or architectural distortion.
    impression: No evidence of malignancy.
    if_nothing_else: BI-RADS 1, negative. Routine screening is recommended.
    incidentals: [breast-asymmetry]
  diagnostic-mammogram:
    loinc: 24605-8
    name: MG Breast Diagnostic
    called: diagnostic mammogram
    technique: Spot compression and true lateral views.
    findings: {Breasts: No suspicious calcification.}
    impression: BI-RADS 1, negative. Return to routine screening.
  bone-density:
    loinc: 83311-1
    name: Bone density quantitative measurement by DXA panel
    called: DXA
    matches: bone density
    technique: Dual-energy X-ray absorptiometry of the lumbar spine and the left hip.
    findings: {Spine: "L1-L4 T-score -0.[3|6|8].", Hip: "Femoral neck T-score -0.[5|7|9]."}
    impression: Normal bone density.
    with:
      osteoporosis:
        findings: {Spine: "L1-L4 T-score -2.[6|7|8|9].", Hip: "Femoral neck T-score -2.[1|3|5|6]."}
        impression: Osteoporosis by WHO criteria.
  fetal-anatomy:
    loinc: 11525-3
    name: US for pregnancy
    called: fetal anatomy ultrasound
    matches: fetal anatomy
    indication: Routine survey of fetal anatomy.
    technique: Transabdominal obstetric ultrasound.
    findings:
      Fetus: A single live fetus, whose size agrees with the dates.
      Anatomy: The brain, face, spine, four-chamber heart, outflow tracts, stomach, kidneys, bladder and limbs appear normal.
      Placenta: "[Anterior|Posterior|Fundal], and clear of the cervix. The amniotic fluid is normal."
    impression: Single live intrauterine pregnancy, with no anomaly seen.
  echocardiogram:
    loinc: 59281-6
    name: Transthoracic cardiac echo study report US
    called: echocardiogram
    category: cardiology
    matches: echocardio
    ordered_for: {atrial-fibrillation: 0.6, coronary-disease: 0.4, heart-failure: 0.8}
    technique: Complete two-dimensional, color and spectral Doppler study. Image quality was [good|adequate].
    findings:
      Left ventricle: Normal size and wall motion.
      Atria: Normal size.
      Valves: "[Trace|Mild] mitral regurgitation. No stenosis."
      Pericardium: No effusion.
    impression: Normal left ventricular function, with an ejection fraction of [55 to 60|60 to 65]%.
    with:
      hypertension: {findings: {Left ventricle: "Mild concentric hypertrophy, with normal wall motion."}}
      atrial-fibrillation: {findings: {Atria: The left atrium is moderately dilated.}}
      heart-failure:
        findings: {Left ventricle: "Mildly dilated, with global hypokinesis."}
        impression: Reduced left ventricular function, with an ejection fraction of [30 to 35|35 to 40]%.
    incidentals: [dilated-aorta]
  ecg:
    loinc: 11524-6
    name: EKG study
    called: ECG
    category: cardiology
    matches: electrocardio
    technique: Resting 12-lead tracing.
    findings: {Rhythm: Sinus rhythm., Conduction: "The axis is normal. QRS [84|88|92|96] ms.", ST segments: No acute change.}
    impression: Sinus rhythm, with no acute ischemic change.
    with:
      coronary-disease: {findings: {ST segments: Nonspecific T wave flattening in the lateral leads.}}
      atrial-fibrillation: {findings: {Rhythm: "Irregularly irregular, with no P waves."}, impression: Atrial fibrillation.}
      heart-block:
        findings: {Rhythm: "The P waves are dissociated from a slower, regular junctional escape rhythm."}
        impression: Complete atrioventricular block.
  appendix:
    loinc: 11526-1
    name: Pathology study
    called: surgical pathology
    category: pathology
    indication: Acute appendicitis.
    technique: Received in formalin, and labeled "appendix". Representative sections are stained with hematoxylin and eosin.
    findings:
      Gross: A [6.5|7.2|8.0] cm appendix with a dusky serosa and exudate. No perforation.
      Microscopic: Neutrophils extend through the muscularis propria.
    impression: Acute suppurative appendicitis. No neoplasm.
  polyp:
    loinc: 11526-1
    name: Pathology study
    called: surgical pathology
    category: pathology
    indication: Polyp at screening colonoscopy.
    technique: Received in formalin, and labeled "colon polyp". It is submitted whole.
    findings: {Gross: One tan fragment of soft tissue., Microscopic: "Crowded tubular glands, with elongated, hyperchromatic nuclei."}
    impression: Tubular adenoma, with no high-grade dysplasia.

categories:
  radiology: {loinc: LP29684-5, name: Radiology, read_by: radiology}
  cardiology: {loinc: LP29708-2, name: Cardiology, read_by: cardiology}
  pathology: {loinc: LP7839-6, name: Pathology, read_by: pathology}

# A finding that nobody was looking for. Its `follow_up` study is due within `months`, and then has the `outcome`.
# Any other study that can see it says that it is there `again`.
incidentals:
  lung-opacity:
    finding: There is a [9|10|12] mm nodular opacity over the {side} upper lung.
    recommendation: CT of the chest is recommended within 3 months for the {side} upper lung opacity.
    follow_up: chest-ct
    months: 3
    outcome: The opacity on the radiograph is a densely calcified granuloma, which is benign and needs no follow-up.
    again: The nodular opacity over the {side} upper lung is seen again.
  lung-nodule:
    finding: There is a [6|7|8] mm solid nodule in the {side} lower lobe.
    recommendation: CT of the chest in 6 to 12 months is recommended for the {side} lower lobe nodule.
    follow_up: chest-ct
    months: 12
    outcome: The {side} lower lobe nodule has resolved, and was probably inflammatory.
    again: The {side} lower lobe nodule is seen again.
  thyroid-nodule:
    finding: There is a [1.7|1.9|2.2] cm hypodense nodule in the {side} lobe of the thyroid.
    recommendation: Ultrasound is recommended within 3 months for the {side} thyroid nodule.
    follow_up: thyroid-ultrasound
    months: 3
    outcome: The {side} thyroid nodule is spongiform, TI-RADS 1, and needs no biopsy.
    again: The {side} thyroid nodule is seen again.
  kidney-lesion:
    finding: There is a [1.6|1.8|2.3] cm lesion in the {side} kidney that does not meet the criteria for a simple cyst.
    recommendation: Renal ultrasound in 6 months is recommended for the indeterminate {side} renal lesion.
    follow_up: kidney-ultrasound
    months: 6
    outcome: The {side} renal lesion is now anechoic and avascular, which makes it a benign cyst.
    again: The indeterminate {side} renal lesion is seen again.
  gallbladder-polyp:
    finding: There is a [7|8] mm sessile polyp on the wall of the gallbladder.
    recommendation: Ultrasound in 12 months is recommended for the gallbladder polyp.
    follow_up: liver-ultrasound
    months: 12
    outcome: The gallbladder polyp has not grown.
    again: The gallbladder polyp is seen again.
  aortic-aneurysm:
    from_age: 60
    finding: The calcified infrarenal aorta is dilated to about [4.0|4.1|4.3] cm.
    recommendation: Ultrasound within 12 months is recommended for the abdominal aortic aneurysm.
    follow_up: kidney-ultrasound
    months: 12
    outcome: The infrarenal aortic aneurysm has not grown.
    again: The infrarenal aortic aneurysm is seen again.
  meningioma:
    finding: There is a [9|11|13] mm enhancing dural mass over the {side} frontal convexity, with no edema.
    recommendation: MRI in 12 months is recommended for the probable {side} frontal meningioma.
    follow_up: brain-mri
    months: 12
    outcome: The small {side} frontal meningioma has not grown.
    again: The {side} frontal meningioma is seen again.
  breast-asymmetry:
    share: 0.08
    replaces_impression: true
    finding: There is a focal asymmetry in the upper outer {side} breast.
    recommendation: BI-RADS 0, incomplete. Diagnostic views are recommended within 1 month for the {side} breast asymmetry.
    follow_up: diagnostic-mammogram
    months: 1
    outcome: The {side} breast asymmetry spreads out under compression, and is overlapping normal tissue.
    again: The {side} breast asymmetry is seen again. BI-RADS 0, incomplete, until diagnostic views are done.
  dilated-aorta:
    finding: The ascending aorta is dilated, at [4.2|4.3|4.4] cm.
    recommendation: CT of the chest is recommended within 6 months to measure the ascending aorta.
    follow_up: chest-ct
    months: 6
    outcome: The ascending aorta is mildly dilated, and no larger than on the echocardiogram.
    again: The ascending aorta is again dilated.
