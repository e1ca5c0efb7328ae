# The examinations and tests that a doctor can order, and the names by which an order is recognized.
# A name (the key, `name` or an `aka`) is a set of words. An order matches if it has them all and its other words are filler.
# So an `aka` leaves out "and", "with" and "of", which would otherwise be required.
# The name with the most words wins. A tie between two tests is not recognized.
#   same    a word or phrase, and what is read as it, in names and orders alike: other spellings, long forms, parts of one test
#   filler  words that an order may add to any name. A name may still require one ("bone scan", "heart exam")
#   reasons phrases after which an order that matches nothing is cut short
#   normal  the adult reference range, or the text of a normal result
#   like    tests that would show the same thing, best first, whose result is given when this one has none

same:
  # Wording
  exam: [exams, examination, examinations, examine, examining, assess, assessment, evaluate, evaluation, inspect, inspection, palpate,
    palpation, auscultate, auscultation, percuss, percussion, listen, look, feel]
  test: [testing]
  study: [studies]
  screen: [screening]
  with: [w, incl, including, include, plus]
  without: [w o, wo]
  patient: [patient s]
  contrast: [oral contrast, po contrast, rectal contrast, oral and iv contrast, oral and intravenous contrast, noncontrast, gadolinium,
    gad enhanced, with gad, without gad, w gad, w o gad, dye]
  view: [1 view, 1 views, 2 view, 2 views, 3 view, 3 views, 4 view, 4 views, one view, one views, two view, two views, three view,
    three views, four view, four views, weight bearing]
  set: [x 2, x 3, 2 sets, 3 sets, two sets, three sets]
  sensitivity: [sensitivities, high sensitivity, highly sensitive, susceptibility, susceptibilities]
  bedside: [point of care, poc]
  workup: [work up]
  questionnaire: [inventory]
  antibody: [antibodies, ab, abs, autoantibody, autoantibodies, serology, serologies, serologic, serological]
  antigen: [ag]
  pcr: [naat, rt pcr, polymerase chain reaction, nucleic acid amplification]
  culture: [cultures, cx, c s, c and s, mcs, m c s, gram stain, gram staining]
  biopsy: [biopsies, bx, histology, histopathology, histopathological]
  aspiration: [aspirate, tap]
  fna: [fnac, fine needle aspiration, fine needle aspirate]
  urine: [urinary]
  stool: [stools, fecal, faecal, feces, faeces]
  24 hour: [24 h, 24 hr, 24 hrs, 24 hours, twenty four hour]
  # Kinds of image
  xray: [x ray, x rays, xr, radiograph, radiographs, radiography, plain film, plain films, roentgenogram]
  ct: [cat scan, computed tomography, computed axial tomography, computerized tomography, computerized axial tomography,
    computerised tomography, computerised axial tomography, ncct, cect, mdct]
  mri: [mr, magnetic resonance]
  ultrasound: [us, u s, uss, usg, sono, sonogram, sonography, ultrasonography, ultrasonogram, doppler, dopplers, duplex, pocus]
  angiogram: [angiography, angio, arteriogram, arteriography]
  venogram: [venography]
  scintigraphy: [scintigram, nuclear medicine, radionuclide, isotope, technetium, tc 99 m]
  ct angiogram: [cta]
  mri angiogram: [mra]
  repeat: [x 2, x 3, times 2, times 3]
  contrast iv: [po and iv contrast, iv and po contrast, iv and oral contrast]
  ct lung angiogram: [ctpa]
  ct chest: [hrct]
  chest xray: [cxr]
  abdomen xray: [axr]
  kub: [kidney ureter bladder, kidney ureter and bladder, kidney ureters bladder, kidney ureters and bladder, kidneys ureter bladder,
    kidneys ureter and bladder, kidneys ureters bladder, kidneys ureters and bladder]
  pet: [positron emission tomography, fdg]
  # Parts of the body
  abdomen: [abdominal, abdo, abd, belly, tummy, transabdominal]
  abdomen pelvis: [abdominopelvic]
  pelvis: [pelvic]
  ruq: [right upper quadrant]
  rlq: [right lower quadrant]
  chest: [thorax, thoracic]
  lung: [lungs, pulmonary]
  heart: [cardiac, cardiovascular, cardio, precordium, precordial]
  kidney: [kidneys, renal]
  liver: [hepatic]
  gallbladder: [gall bladder, biliary, hepatobiliary]
  pancreas: [pancreatic]
  spleen: [splenic]
  duodenum: [duodenal]
  aorta: [aortic]
  artery: [arteries, arterial]
  vein: [veins, venous]
  head: [brain, cranial, cerebral, intracranial]
  spine: [spinal, spinal cord, lumbar, lumbosacral, thoracolumbar, cervicothoracic, vertebral, cervical spine, thoracic spine, c spine,
    t spine, l spine, ls spine, l s spine, cervical thoracic spine, cervical and thoracic spine, thoracic lumbar spine,
    thoracic and lumbar spine, cervical thoracic lumbar spine, cervical thoracic and lumbar spine, cervical and lumbar spine, lower back,
    low back]
  sacroiliac: [si joint, si joints, sacroiliac joint, sacroiliac joints]
  pituitary: [sella, sellar, sella turcica]
  iac: [iacs, iam, iams, internal auditory canal, internal auditory canals, internal auditory meatus, internal auditory meati,
    internal acoustic canal, internal acoustic canals, internal acoustic meatus, internal acoustic meati, cerebellopontine angle]
  orbit: [orbits, orbital]
  sinus: [sinuses, paranasal]
  eye: [eyes, ocular, ophthalmic, ophthalmologic, ophthalmological, ophthalmology]
  pupil: [pupils, pupillary]
  ear: [ears, otologic, otological]
  nose: [nasal, nares]
  throat: [pharynx, pharyngeal, oropharynx, oropharyngeal, tonsil, tonsils, tonsillar]
  mouth: [oral cavity]
  ent: [ear nose throat, ear nose and throat, ears nose throat, ears nose and throat]
  skin: [dermatologic, dermatological, dermatology, derm, cutaneous, integumentary]
  node: [nodes, lymph node, lymph nodes, lymphatic, lymphadenopathy, adenopathy]
  extremity: [extremities, limb, limbs]
  leg: [legs, lower extremity, lower extremities, lower limb, lower limbs, calf, calves, lle, rle]
  arm: [arms, upper extremity, upper extremities, upper limb, upper limbs]
  foot: [feet]
  toe: [toes]
  hip: [hips]
  rib: [ribs]
  musculoskeletal: [msk, orthopedic, orthopaedic, locomotor, rheumatologic]
  rectal: [rectum, anorectal, per rectum]
  scrotum: [scrotal, testicular, testicle, testicles, testis, testes]
  genital: [genitals, genitalia, genitourinary, gu, urogenital]
  gynecologic: [gynecological, gynaecological, gynaecologic, gyn, gynae]
  obstetric: [obstetrical, ob]
  fetal: [foetal]
  esophagus: [esophageal, oesophagus, oesophageal]
  gi: [gastrointestinal]
  # Examinations
  vital: [vitals, vital signs]
  bp: [blood pressure, blood pressures]
  spo2: [sp o 2, sao 2, oxygen saturation, oxygen saturations, oxygen sat, oxygen sats, o 2 saturation, o 2 saturations, o 2 sat, o 2 sats,
    pulse oximetry, pulse ox, pulse oximeter, oximetry]
  orthostatic: [orthostatics, postural, lying standing, lying and standing, supine standing, supine and standing, sitting standing,
    sitting and standing]
  bmi: [body mass index]
  neurological: [neurologic, neuro, neurology, nervous system]
  reflexes: [deep tendon reflexes, tendon reflexes, dtr, dtrs, cranial nerve, cranial nerves, motor, sensory, sensation, strength,
    muscle strength, power, tone, muscle tone, coordination, cerebellar, proprioception, vibration sense, babinski, plantar reflex,
    plantar response, plantar responses, pronator drift, finger nose, finger to nose, heel shin, heel to shin]
  meningeal: [meningism, meningismus, kernig, kernig s, brudzinski, brudzinski s, nuchal rigidity, neck stiffness]
  romberg: [romberg s]
  murphy: [murphy s]
  gcs: [glasgow coma scale, glasgow coma score]
  nihss: [nih stroke scale]
  jvp: [jvd, jugular venous pressure, jugular venous distension, jugular venous distention, jugular venous pulse]
  edema: [oedema]
  rom: [range of motion, range of movement]
  mse: [mental status, mental state]
  mmse: [mini mental, mini mental state, mini mental status, moca, montreal cognitive, mini cog, slums, amts]
  cognitive: [cognition, neurocognitive, neuropsychological]
  rectal exam: [dre]
  fundoscopy: [funduscopy, fundoscopic, funduscopic, ophthalmoscopy, ophthalmoscopic, fundus, fundi, direct ophthalmoscopy,
    indirect ophthalmoscopy]
  otoscopy: [otoscopic, otoscope, otomicroscopy]
  tonometry: [iop, intraocular pressure, intraocular pressures, intra ocular pressure, applanation]
  oct: [optical coherence tomography]
  rapd: [afferent pupillary defect, relative afferent pupillary defect, swinging flashlight, swinging light]
  tuning fork: [weber, weber s, rinne, rinne s]
  audiogram: [audiometry, audiometric, audiology, audiological, audiologic, pure tone]
  abr: [baer, baep, auditory brainstem response, auditory brainstem responses, brainstem auditory evoked response,
    brainstem auditory evoked responses, brainstem auditory evoked potential, brainstem auditory evoked potentials]
  maneuver: [manoeuvre, manoeuver]
  vng: [videonystagmography, electronystagmography]
  phq: [phq 9, phq 2, patient health questionnaire, patient health questionnaire 9]
  gad7: [gad 2, generalized anxiety disorder, generalized anxiety disorder 7, generalised anxiety disorder, generalised anxiety disorder 7]
  ybocs: [y bocs, yale brown, yale brown obsessive compulsive]
  ymrs: [young mania]
  mdq: [mood disorder questionnaire]
  ciwa: [ciwa ar, clinical institute withdrawal assessment]
  ptsd: [post traumatic stress, post traumatic stress disorder, posttraumatic stress, posttraumatic stress disorder, pcl 5, pc ptsd 5,
    caps 5]
  audit: [audit c, alcohol use disorders identification]
  # Laboratory tests
  cbc: [fbc, fbe, complete blood count, complete blood counts, complete blood cell count, complete blood cell counts, full blood count,
    full blood counts, full blood cell count, full blood cell counts, hemogram, haemogram]
  differential: [diff, differentiation]
  wbc: [wbcs, wcc, leukocyte, leukocytes, leucocyte, leucocytes, white cell, white cells, white blood cell, white blood cells, white count,
    white blood count]
  rbc: [rbcs, red cell, red cells, red blood cell, red blood cells]
  hemoglobin: [haemoglobin, hb, hgb]
  hemoglobin hematocrit: [h h, h and h]
  hematocrit: [haematocrit, hct, packed cell volume]
  mcv: [mean corpuscular volume, mean cell volume]
  reticulocyte: [retic, retics]
  hba1c: [a 1 c, hb a 1 c, hgb a 1 c, hemoglobin a 1 c, haemoglobin a 1 c, glycated hemoglobin, glycated haemoglobin,
    glycosylated hemoglobin, glycosylated haemoglobin]
  bmp: [basic metabolic, chem 7, chem 8]
  cmp: [comprehensive metabolic, complete metabolic, chem 12, chem 14, chem 20]
  electrolyte: [lytes]
  chemistry: [chemistries, biochemistry, chem]
  sodium: [na]
  potassium: [k]
  chloride: [cl]
  bicarbonate: [bicarb, hco 3]
  magnesium: [mg, mag]
  phosphate: [phosphorus, phos, po 4]
  bun: [urea, urea nitrogen]
  creatinine: [cr, creat]
  egfr: [gfr, estimated gfr, glomerular filtration rate, estimated glomerular filtration rate]
  glucose: [sugar, glu]
  fingerstick: [finger stick, finger prick, fingerprick]
  liver function: [lft, lfts]
  thyroid function: [tft, tfts]
  lung function: [pft, pfts]
  kidney function: [rft, rfts, kft]
  ast: [sgot, aspartate aminotransferase, aspartate transaminase]
  alt: [sgpt, alanine aminotransferase, alanine transaminase]
  alp: [alkaline phosphatase, alk phos]
  ggt: [ggtp, gamma gt, gamma glutamyl transferase, gamma glutamyl transpeptidase, gamma glutamyltransferase]
  bilirubin: [bili]
  ionized: [ionised]
  coagulation: [coag, coags, clotting]
  pt: [prothrombin time, protime]
  inr: [international normalized ratio, international normalised ratio]
  aptt: [ptt, partial thromboplastin time, activated partial thromboplastin time]
  tibc: [iron binding capacity, total iron binding capacity]
  tsh: [thyroid stimulating hormone, thyrotropin]
  t4: [thyroxine]
  t3: [triiodothyronine]
  free t4: [ft 4]
  free t3: [ft 3]
  ldl: [ldl c, low density lipoprotein]
  hdl: [hdl c, high density lipoprotein]
  lipoprotein: [lp a]
  gas: [gases, gasses]
  artery blood gas: [abg, abgs]
  vein blood gas: [vbg]
  esr: [sedimentation rate, erythrocyte sedimentation rate, sed rate]
  crp: [c reactive protein, hs crp, hscrp]
  ldh: [lactate dehydrogenase, lactic dehydrogenase, lactic acid dehydrogenase]
  lactate: [lactic acid]
  urate: [uric acid]
  ck: [cpk, creatine kinase, creatine phosphokinase, creatinine kinase, creatinine phosphokinase]
  troponin: [trop, trops, troponin i, troponin t, trop i, trop t, hs troponin, hs troponin i, hs troponin t, tni, tnt, ctni, ctnt, hs ctni,
    hs ctnt, hs ctn, hs tni, hs tnt]
  bnp: [nt probnp, nt pro bnp, ntprobnp, probnp, pro bnp, b type natriuretic peptide, brain natriuretic peptide,
    n terminal pro b type natriuretic peptide, n terminal pro brain natriuretic peptide]
  bhb: [bohb, beta hydroxybutyrate, b hydroxybutyrate, betahydroxybutyrate, hydroxybutyrate]
  osmolality: [osmolarity, osm, osms]
  carboxyhemoglobin: [carboxyhaemoglobin, cohb, co oximetry, carbon monoxide]
  vitamin: [vit]
  b12: [vitamin b 12, vit b 12, cobalamin]
  folate: [folic acid]
  mma: [methylmalonic acid, methylmalonate]
  pth: [ipth, parathyroid hormone, parathormone]
  pthrp: [pth related peptide, pth related protein, parathyroid hormone related peptide, parathyroid hormone related protein]
  acth: [adrenocorticotropic hormone, adrenocorticotrophic hormone, corticotropin]
  igf1: [insulin like growth factor, insulin like growth factor 1, igf i, somatomedin c]
  fsh: [follicle stimulating hormone]
  lh: [luteinizing hormone, luteinising hormone]
  estradiol: [oestradiol, estrogen, oestrogen]
  hcg: [bhcg, beta hcg, b hcg, human chorionic gonadotropin, human chorionic gonadotrophin, beta human chorionic gonadotropin,
    beta human chorionic gonadotrophin]
  psa: [prostate specific antigen]
  cea: [carcinoembryonic antigen]
  afp: [alpha fetoprotein]
  ogtt: [gtt, glucose tolerance, oral glucose tolerance]
  dat: [coombs, coomb s, direct coombs, direct antiglobulin]
  spep: [serum protein electrophoresis]
  spep urine protein electrophoresis: [serum urine protein electrophoresis, serum and urine protein electrophoresis]
  urine protein electrophoresis: [upep]
  iga: [immunoglobulin a]
  igg: [immunoglobulin g]
  igm: [immunoglobulin m]
  ana: [antinuclear, anti nuclear]
  dsdna: [anti dsdna, ds dna, anti ds dna, double stranded dna, anti double stranded dna]
  anca: [c anca, p anca, antineutrophil cytoplasmic, anti neutrophil cytoplasmic, mpo, pr 3]
  rf: [rheumatoid factor]
  ccp: [anti ccp, acpa, cyclic citrullinated peptide, anti cyclic citrullinated peptide]
  ena: [extractable nuclear antigen, extractable nuclear antigens, anti ro, anti la, anti smith, anti sm, anti rnp, anti ssa, anti ssb, ssa,
    ssb]
  celiac: [coeliac]
  ttg: [anti ttg, transglutaminase, tissue transglutaminase, anti transglutaminase, anti tissue transglutaminase, endomysial,
    anti endomysial, deamidated gliadin, deamidated gliadin peptide]
  trab: [tsi, tsh receptor, thyrotropin receptor, thyroid stimulating hormone receptor, anti tsh receptor,
    thyroid stimulating immunoglobulin, thyroid stimulating immunoglobulins]
  tpo: [anti tpo, thyroid peroxidase, anti thyroid peroxidase, antithyroid peroxidase, thyroperoxidase]
  achr: [anti achr, acetylcholine receptor, ach receptor, anti acetylcholine receptor, anti ach receptor]
  aqp4: [anti aqp 4, aquaporin, aquaporin 4, anti aquaporin, anti aquaporin 4, nmo, neuromyelitis optica]
  ganglioside: [antiganglioside, anti ganglioside, gq 1 b, anti gq 1 b, gm 1, anti gm 1]
  ama: [antimitochondrial, mitochondrial, anti mitochondrial]
  aso: [asot, antistreptolysin, antistreptolysin o, anti streptolysin, anti streptolysin o]
  titer: [titre, titres]
  hiv: [hiv 1, hiv 1 2, hiv 1 and 2, human immunodeficiency virus]
  fourth generation: [4 th generation, 4 th gen, fourth gen]
  syphilis: [rpr, vdrl, rapid plasma reagin, fta abs, tppa, tpha, treponemal, treponema pallidum]
  hepatitis: [hep]
  hav: [hepatitis a, hep a, anti hav]
  hbv: [hepatitis b, hep b, hbsag, hbs ag, hbeag, anti hbs, anti hbc, anti hbe]
  hcv: [hepatitis c, hep c, anti hcv]
  lyme: [lyme disease, borrelia, borrelia burgdorferi]
  ebv: [epstein barr]
  tb: [tuberculosis]
  igra: [quantiferon, quantiferon gold, interferon gamma release, t spot]
  ppd: [mantoux, tuberculin, tst, purified protein derivative]
  afb: [acid fast, acid fast bacilli, acid fast bacillus]
  alcohol: [ethanol, etoh]
  acetaminophen: [paracetamol, tylenol, apap]
  toxicology: [tox]
  urinalysis: [ua, u a, urine analysis]
  gonorrhea: [gonorrhoea, gonococcal, gonorrhoeae, neisseria gonorrhoeae, n gonorrhoeae, gc]
  chlamydia: [chlamydia trachomatis]
  sti: [std, stis, stds, sexually transmitted infection, sexually transmitted infections, sexually transmitted disease,
    sexually transmitted diseases]
  cdiff: [c difficile, clostridium difficile, clostridioides difficile, c diff]
  pylori: [h pylori, helicobacter, helicobacter pylori]
  fobt: [fob, guaiac, hemoccult, occult blood, fecal immunochemical, faecal immunochemical]
  strep: [streptococcus, streptococcal, group a strep, group a streptococcus, group a streptococcal]
  virus: [viral]
  influenza: [flu, influenza a b, influenza a and b, flu a b, flu a and b]
  covid: [covid 19, sars cov 2, coronavirus]
  rsv: [respiratory syncytial virus]
  koh: [potassium hydroxide]
  preparation: [prep]
  csf: [cerebrospinal fluid, cerebro spinal fluid, spinal fluid, lumbar puncture, lp, spinal tap, opening pressure, oligoclonal bands,
    xanthochromia]
  synovial: [arthrocentesis, synovial fluid, joint fluid, joint aspiration, joint aspirate, joint tap, crystal analysis]
  thoracentesis: [thoracocentesis, pleural fluid, pleural tap, pleural aspiration, pleural aspirate]
  paracentesis: [ascitic fluid, ascitic tap, ascites fluid, ascites tap, peritoneal fluid, peritoneal tap]
  # Tracings and procedures
  ecg: [ekg, electrocardiogram, electrocardiograph, electrocardiography, 12 lead, twelve lead]
  echo: [echocardiogram, echocardiography, echocardiograph, tte, transthoracic, 2 d echo, 2 d echocardiogram]
  tee: [transesophageal, transoesophageal, trans esophageal, trans oesophageal]
  monitor: [monitoring]
  catheterization: [catheterisation, cath]
  eeg: [electroencephalogram, electroencephalography]
  emg: [electromyography, electromyogram, ncs, ncv, nerve conduction, nerve conduction velocity, electrodiagnostic]
  vep: [veps, visual evoked potential, visual evoked potentials, visual evoked response, visual evoked responses]
  polysomnography: [polysomnogram, psg]
  dexa: [dxa, dual energy x ray absorptiometry, bone density, bone mineral density, bone densitometry, bmd]
  mammogram: [mammography]
  vq: [v q, ventilation perfusion, ventilation and perfusion]
  hida: [cholescintigraphy, hepatobiliary iminodiacetic acid]
  raiu: [radioactive iodine, radioactive iodine uptake, radioiodine, radioiodine uptake]
  egd: [ogd, esophagogastroduodenoscopy, oesophagogastroduodenoscopy, gastroscopy]
  mrcp: [magnetic resonance cholangiopancreatography, mr cholangiopancreatography]
  ercp: [endoscopic retrograde cholangiopancreatography]
  tvus: [tvs, transvaginal, endovaginal]
  dvt: [deep vein thrombosis, deep venous thrombosis]
  pe: [pulmonary embolism, pulmonary embolus]
  abi: [abpi, ankle brachial index, ankle brachial pressure index]
  pvr: [post void residual, postvoid residual]

filler: [structure, the, of, a, an, and, or, for, to, at, in, on, by, from, with, without, his, her, their, your, patient, please, order, request,
  obtain, get, do, run, perform, send, draw, take, measure, measurement, check, recheck, repeat, serial, test, study, scan, imaging, image,
  exam, screen, panel, profile, workup, analysis, assay, level, value, concentration, count, cell, titer, result, finding, report, reading,
  sample, specimen, lab, labs, laboratory, serum, plasma, blood, stat, urgent, emergent, emergency, now, today, routine, standard, baseline,
  initial, current, diagnostic, formal, bedside, portable, rapid, quick, brief, focused, targeted, detailed, thorough, full, complete,
  comprehensive, basic, whole, entire, physical, clinical, left, right, both, bilateral, affected, side, contrast, non, iv, intravenous,
  enhanced, unenhanced, plain, view, ap, pa, anteroposterior, posteroanterior, lateral, oblique, frontal, upright, erect, supine, series,
  set, protocol, dedicated, fasting, random, spot, morning, am, resting, quantitative, qualitative, automated, manual, sensitivity,
  microscopy, reflex, elisa, score, scale, rating, questionnaire, administer, maneuver, sign, signs, system, area, region, gland, guided,
  rule, out, r, l, film, hour, hr, post, late, body, clean, catch, midstream, axillary, ou, od, os, sided, external,
  penlight, snellen, radiographic, graded, compression]

reasons: [to rule out, rule out, r/o, to exclude, to evaluate, to assess, to look for, to check, to confirm, looking for, for evaluation,
  for suspected, for possible, because, indication, before antibiotics, repeat at, repeat in, for free air, from separate,
  for guarding, for tenderness, for rebound, with hyperventilation, with photic, with dilution, under fluoroscopy]

tests:
  # Vital signs
  vital-signs:
    {name: Vital signs, loinc: 85353-1, aka: [obs, observations, vitals SpO2, vitals temperature, vitals BP, vitals temperature SpO2,
     BP heart rate, BP heart rate temperature, BP pulse, BP pulse temperature, BP HR, BP HR temperature, vitals BP heart rate,
     vitals BP heart rate temperature, vitals BP pulse, vitals BP pulse temperature, vitals BP HR, vitals BP HR temperature,
     temperature BP heart rate respiratory rate, temperature BP heart rate respiratory rate SpO2, temperature BP pulse respiratory rate,
     temperature BP pulse respiratory rate SpO2, vitals temperature BP heart rate respiratory rate,
     vitals temperature BP heart rate respiratory rate SpO2, vitals temperature BP pulse respiratory rate,
     vitals temperature BP pulse respiratory rate SpO2], members: [temperature, heart-rate, systolic-pressure, diastolic-pressure,
     respiratory-rate, oxygen-saturation]}
  temperature:
    {name: Temperature, loinc: 8310-5, aka: [temp, body temperature, core temperature, oral temperature, rectal temperature,
     tympanic temperature, axillary temperature, core body temperature], unit: °C, normal: [36.3, 37.3]}
  heart-rate:
    {name: Heart rate, loinc: 8867-4, aka: [HR, pulse, pulse rate, radial pulse, pulse rate rhythm], unit: /min, normal: [60, 100]}
  systolic-pressure: {name: Systolic blood pressure, loinc: 8480-6, aka: [SBP, systolic], unit: mmHg, normal: [100, 129]}
  diastolic-pressure: {name: Diastolic blood pressure, loinc: 8462-4, aka: [DBP, diastolic], unit: mmHg, normal: [60, 84]}
  respiratory-rate:
    {name: Respiratory rate, loinc: 9279-1, aka: [RR, respirations, resp rate, respiration rate, breathing rate],
     unit: /min, normal: [12, 20]}
  oxygen-saturation: {name: Oxygen saturation, loinc: 2708-6, aka: [sats, oxygen level, SpO2 room air], unit: "%", normal: [95, 100]}
  blood-pressure: {name: Blood pressure, loinc: 85354-9, aka: [NIBP, arm BP], members: [systolic-pressure, diastolic-pressure]}
  orthostatic-vitals:
    {name: Orthostatic vital signs, aka: [orthostatics, orthostatic BP, orthostatic BP heart rate, orthostatic BP pulse, orthostatic BP HR,
     orthostatic vitals BP, orthostatic vitals BP heart rate, orthostatic vitals BP pulse, orthostatic vitals BP HR,
     orthostatic hypotension, standing BP, active stand test], normal: No drop in blood pressure or undue rise in pulse on standing.}
  height-and-weight:
    {name: Height and weight, aka: [Height weight, weight, body weight, height, BMI, weight BMI, height weight BMI, weigh, anthropometrics,
     growth chart, growth parameters], normal: Height and weight are in the healthy range for age.}

  # Examination
  physical-exam:
    {name: Physical examination, aka: [physical, general physical exam, head toe exam, full body exam, systemic exam, physical exam vitals,
     examine patient physically], members: [vital-signs, general-exam, heart-exam, lung-exam, abdominal-exam, neurological-exam, skin-exam,
     musculoskeletal-exam, neck-exam, lymph-node-exam, extremity-exam, eye-exam, ear-exam, nose-exam, throat-exam]}
  ent-exam:
    {name: "Ear, nose and throat examination", aka: [ENT, head neck exam, otolaryngology exam, ENT exam otoscopy, ear throat exam,
     nose throat exam, ear nose exam, ENT neck exam], members: [ear-exam, nose-exam, throat-exam, neck-exam]}
  heent-exam:
    {name: "Head, eye, ear, nose and throat examination", aka: [HEENT, HEENT neck exam], members: [eye-exam, ear-exam, nose-exam,
     throat-exam, neck-exam]}
  cardiopulmonary-exam:
    {name: Heart and lung examination, aka: [Heart lung examination, cardiopulmonary, cardiorespiratory exam, chest exam, chest wall exam,
     heart respiratory exam, heart chest exam, heart lung sounds, heart lung sounds exam, check heart lungs], members: [heart-exam,
     lung-exam]}
  general-exam:
    {name: General examination, aka: [appearance, general appearance, general survey, general observation, hydration, hydration status,
     volume status, fluid status, nutritional status], normal: "Looks well, alert and in no distress."}
  heart-exam:
    {name: Heart examination, aka: [heart sounds, cardiovascular system, CV exam, CVS exam, JVP, heart exam JVP, murmur exam,
     heart murmur exam, apex beat, point maximal impulse, carotid auscultation, carotid bruit],
     normal: "Regular rhythm and normal heart sounds, with no murmur and no raised neck veins."}
  lung-exam:
    {name: Lung examination, aka: [respiratory exam, resp exam, respiratory system, breath sounds, lung sounds, lung fields exam,
     chest lung exam, respiratory lung exam, respiratory chest exam, lung exam breath sounds],
     normal: Breathing is easy and both lungs are clear.}
  abdominal-exam:
    {name: Abdominal examination, aka: [check abdomen, GI exam, stomach exam, liver exam, spleen exam, flank exam, RUQ exam, RLQ exam,
     hernia exam, groin exam, inguinal exam, suprapubic exam, liver spleen exam, bowel sounds, abdomen bowel sounds, Murphy sign,
     abdomen exam Murphy sign, McBurney point, McBurney point tenderness, Rovsing sign, psoas sign, obturator sign, rebound tenderness,
     abdominal tenderness, flank tenderness, CVA tenderness, costovertebral angle, costovertebral angle tenderness, renal angle,
     renal angle tenderness, shifting dullness, hepatomegaly, splenomegaly, hepatosplenomegaly],
     normal: "Soft and not tender, with normal bowel sounds and no mass or enlarged organ."}
  neurological-exam:
    {name: Neurological examination, aka: [neurological, cranial nerves, neurological reflexes, neurological reflexes gait, reflex exam,
     reflex test, reflexes gait, neurological exam gait, cranial nerves II XII, CN exam, leg reflexes, arm reflexes, extremity reflexes,
     facial reflexes, leg neurological exam, arm neurological exam, extremity neurological exam, peripheral neurological exam,
     leg neurological reflexes, motor function, facial nerve, facial nerve exam, meningeal, meningeal irritation,
     neurological exam meningeal signs, GCS, level consciousness, NIHSS, monofilament, pinprick, tremor exam, asterixis, Chvostek sign,
     Trousseau sign, Chvostek Trousseau signs, fatigability, neuromuscular exam],
     normal: "Alert, with normal cranial nerves, strength, sensation, reflexes and coordination, and a supple neck."}
  skin-exam:
    {name: Skin examination, aka: [skin check, skin survey, skin turgor, rash exam, lesion exam, skin rash exam, skin lesion exam,
     full body skin exam, total body skin exam, wound exam, nail exam, scalp exam, hair exam, mole exam, skin nail exam, skin hair exam,
     skin mucosa exam, skin mucous membrane exam, dermoscopy, dermatoscopy, Nikolsky sign],
     normal: "No rash, bruising, pallor, jaundice or unusual lesion."}
  musculoskeletal-exam:
    {name: Musculoskeletal examination, aka: [joint exam, muscle exam, back exam, spine exam, knee exam, hip exam, shoulder exam,
     elbow exam, wrist exam, hand exam, ankle exam, toe exam, finger exam, sacroiliac exam, knee joint exam, hip joint exam,
     shoulder joint exam, hand joint exam, ankle joint exam, toe joint exam, musculoskeletal joint exam, musculoskeletal knee exam,
     musculoskeletal hip exam, musculoskeletal shoulder exam, musculoskeletal hand exam, musculoskeletal spine exam,
     musculoskeletal back exam, hand wrist exam, back spine exam, big toe exam, great toe exam, ROM, joint ROM, knee ROM, hip ROM,
     shoulder ROM, spine ROM, straight leg raise, straight leg raising, SLR, Schober test, Lachman test, McMurray test, Phalen test,
     Tinel test, Finkelstein test, FABER test, Spurling test, Tinel Phalen, anterior drawer, GALS],
     normal: "Joints and spine move fully, with no swelling, tenderness or deformity."}
  neck-exam:
    {name: Neck examination, aka: [check neck, thyroid exam, neck thyroid exam, goiter exam, goitre exam, trachea exam, parotid exam,
     neck mass exam], normal: "The neck is supple, with a normal thyroid and no mass."}
  lymph-node-exam:
    {name: Lymph node examination, aka: [lymph nodes, lymph exam, node cervical exam, node neck exam, node axillary exam,
     node inguinal exam, node supraclavicular exam, node peripheral exam, node regional exam, cervical nodes,
     cervical axillary inguinal node exam], normal: No enlarged or tender lymph nodes.}
  extremity-exam:
    {name: Extremity examination, aka: [leg exam, leg check, arm exam, arm check, foot exam, foot check, vascular exam,
     peripheral vascular exam, peripheral pulses, distal pulses, pedal pulses, foot pulses, leg pulses, femoral pulses, extremity pulses,
     edema, leg edema, peripheral edema, pedal edema, pitting edema, ankle edema, extremity edema, capillary refill, capillary refill time,
     clubbing, Homans sign, neurovascular exam, diabetic foot exam, leg circumference, leg swelling, leg tenderness],
     normal: "The limbs are warm, with good pulses and no swelling, tenderness or clubbing."}
  eye-exam:
    {name: Eye examination, aka: [check eyes, external eye exam, eye movements, eye motility, extraocular movements, extraocular motility,
     extraocular muscles, EOM, conjunctiva exam, sclera exam, eyelid exam, orbit exam, nystagmus, cover test],
     normal: "The eyes are white and move fully, with normal lids and equal, reactive pupils."}
  ear-exam:
    {name: Ear examination, aka: [check ears, otoscopy, ear otoscopy, pneumatic otoscopy, tympanic membrane exam, eardrum exam,
     ear canal exam, external ear exam, mastoid exam, otoscopy tympanic membranes],
     normal: Both ear canals are clear and the eardrums look normal.}
  nose-exam:
    {name: Nose examination, aka: [check nose, rhinoscopy, anterior rhinoscopy, sinus exam, sinus tenderness, nose sinus exam,
     nasal speculum exam], normal: The nose is clear and the sinuses are not tender.}
  throat-exam:
    {name: Mouth and throat examination, aka: [Mouth throat examination, throat check, mouth exam, oral exam, tongue exam, dental exam,
     gum exam, gums exam, teeth exam, mucosal exam, oral throat exam, oral mucosa, mucous membranes],
     normal: "The mouth is moist and the throat is clear, with no redness, swelling or exudate."}
  mental-status-exam:
    {name: Mental status examination, aka: [MSE, psychiatric exam, psych exam, psychological exam, mental health exam,
     psychiatric interview, psychiatric MSE, mood affect, thought content, thought process, insight judgment],
     normal: "Calm and oriented, with normal speech, mood, thought, perception and insight."}
  cognitive-screen:
    {name: Cognitive screen, aka: [MMSE, cognitive, cognitive function, cognitive MMSE, memory test, memory exam, clock drawing,
     orientation, ACE III, abbreviated mental test, confusion assessment method, delirium screen],
     normal: "Orientation, attention, memory and language are normal for age."}
  gait-exam:
    {name: Gait examination, aka: [gait, balance, Romberg, gait balance, gait Romberg, gait stance, gait station, gait posture,
     gait coordination balance, tandem gait, tandem walk, tandem walking, walking exam, observe gait, observe walking, heel toe walk,
     timed up go, pull test], normal: Gait and balance are normal for age.}
  rectal-exam:
    {name: Rectal examination, aka: [digital rectal, digital rectal exam, PR exam, prostate exam, anal exam, perianal exam,
     rectal prostate exam, digital rectal prostate exam, rectal tone, anal tone], normal: "Normal tone, with no mass, tenderness or blood."}
  pelvic-exam:
    {name: Pelvic examination, aka: [gynecologic exam, vaginal exam, vulvar exam, adnexal exam, rectovaginal exam, speculum, bimanual,
     pelvic speculum, pelvic bimanual, vaginal speculum, vaginal bimanual, speculum bimanual, pelvic speculum bimanual, sterile speculum,
     cervical motion tenderness, PV exam], normal: "No abnormal discharge, bleeding, tenderness or mass."}
  genital-exam:
    {name: Genital examination, aka: [external genitalia, scrotal exam, penile exam, penis exam, male genital exam, genital scrotal exam,
     cremasteric reflex], normal: "Normal external genitals, with no lesion, swelling or discharge."}
  breast-exam:
    {name: Breast examination, aka: [breast check, breast axilla exam, breast axillary exam, nipple exam],
     normal: "No lump, skin change or nipple discharge."}
  obstetric-exam:
    {name: Obstetric examination, aka: [fundal height, Leopold maneuvers, fetal heart, fetal heart rate, fetal heart tones,
     fetal heart sounds, fetal heart rate monitoring, fetal monitoring, uterine exam, obstetric abdominal exam, cardiotocography, CTG,
     nonstress test, non stress test fetal], normal: No abnormal obstetric finding.}

  # Eyes and ears
  visual-acuity:
    {name: Visual acuity, aka: [Snellen, Snellen chart, visual acuity Snellen, visual acuity Snellen chart, vision test, vision check,
     vision exam, eye chart, best corrected visual acuity, pinhole, pinhole acuity, near vision],
     normal: Corrected acuity is normal in both eyes.}
  color-vision:
    {name: Color vision, aka: [colour vision, Ishihara, Ishihara plates, color vision Ishihara, color vision Ishihara plates,
     colour vision Ishihara, colour vision Ishihara plates, red desaturation], like: [pupil-exam, visual-acuity],
     normal: Color vision is normal in both eyes.}
  pupil-exam:
    {name: Pupil examination, aka: [pupils, pupil response, pupil reaction, pupil light response, pupil light reaction, pupil light reflex,
     pupil reflexes, pupil reactivity, pupil size, RAPD, pupil RAPD, PERRLA], like: [eye-exam],
     normal: "The pupils are equal and react to light, with no afferent defect."}
  fundoscopy:
    {name: Fundoscopy, aka: [dilated fundoscopy, dilated eye exam, dilated retinal exam, eye fundoscopy, retina exam, retinal exam,
     optic disc exam, optic nerve exam, fundus photography, red reflex, papilledema],
     normal: "The optic discs, vessels, maculae and retinas are normal."}
  slit-lamp-exam:
    {name: Slit lamp examination, aka: [slit lamp, slit lamp eye, slit lamp biomicroscopy, slit lamp fluorescein, biomicroscopy,
     anterior segment, anterior chamber, slit lamp anterior segment, slit lamp anterior chamber, fluorescein stain, fluorescein staining,
     slit lamp fluorescein stain, slit lamp fluorescein staining, corneal fluorescein stain, corneal fluorescein staining,
     eye fluorescein stain, eye fluorescein staining, cornea exam, corneal exam], like: [eye-exam],
     normal: "Clear cornea and lens, and a deep, quiet anterior chamber in both eyes."}
  tonometry:
    {name: Tonometry, aka: [eye pressure, eye tonometry, Goldmann tonometry, Tono-Pen, Tonopen], normal: Pressure is normal in both eyes.}
  gonioscopy: {name: Gonioscopy, aka: [anterior chamber angle, eye gonioscopy], normal: The drainage angles are open in both eyes.}
  visual-fields:
    {name: Visual fields, aka: [Humphrey 24-2, Humphrey 30-2, Humphrey 24-2 perimetry, Humphrey 24-2 visual field,
     perimetry, Humphrey perimetry, Goldmann perimetry, visual field perimetry, Humphrey visual fields,
     confrontation visual fields, Goldmann visual fields, confrontation, confrontation fields, peripheral vision],
     normal: The fields are full in both eyes.}
  amsler-grid:
    {name: Amsler grid, aka: [Amsler, Amsler chart], like: [visual-fields], normal: The lines look straight and whole with each eye.}
  oct:
    {name: Optical coherence tomography, aka: [OCT retinal nerve fiber layer,
     OCT macula, OCT macular, OCT retina, OCT retinal, OCT eye, OCT optic nerve, OCT RNFL],
     normal: The maculae and nerve fiber layers are normal.}
  fluorescein-angiography:
    {name: Fluorescein angiography, aka: [fundus fluorescein angiography, retinal fluorescein angiography, eye fluorescein angiography,
     retinal angiography], normal: "Normal filling of the retinal vessels, with no leak."}
  ocular-ultrasound:
    {name: Ocular ultrasound, aka: [B-scan, B-scan ultrasound, eye B-scan, eye B-scan ultrasound, orbit ultrasound],
     normal: The retina is attached and the vitreous is clear.}
  tuning-fork-tests:
    {name: Tuning fork tests, aka: [Weber Rinne, tuning fork hearing test],
     normal: "Weber is central, and air conduction is better than bone in both ears."}
  audiogram:
    {name: Audiogram, aka: [pure tone air bone conduction, hearing test, hearing exam, hearing screen, hearing check, hearing audiogram,
     speech audiometry, audiogram speech discrimination, whisper test, whispered voice test],
     normal: Hearing is normal for age in both ears.}
  tympanometry:
    {name: Tympanometry, aka: [tympanogram, impedance audiometry, immittance, acoustic reflex, acoustic reflexes, stapedial reflex,
     stapedial reflexes, tympanometry acoustic reflex, tympanometry acoustic reflexes, tympanometry stapedial reflex,
     tympanometry stapedial reflexes], normal: Normal middle ear pressure and eardrum movement on both sides.}
  audiogram-and-tympanometry:
    {name: Audiogram and tympanometry, aka: [Audiogram tympanometry, audiogram tympanogram], members: [audiogram, tympanometry]}
  dix-hallpike:
    {name: Dix-Hallpike maneuver, aka: [Hallpike, positional test, Dix-Hallpike positional test, supine roll test, Nylen-Barany],
     normal: No vertigo or nystagmus on either side.}
  vestibular-testing:
    {name: Vestibular testing, aka: [vestibular, vestibular function, VNG, vestibular VNG, ENG, caloric, head impulse, video head impulse,
     vHIT, head thrust, HINTS, VEMP, rotary chair], normal: Vestibular responses are normal and symmetric.}
  auditory-brainstem-response:
    {name: Auditory brainstem response, aka: [auditory evoked potentials, BERA], normal: Normal waves and latencies on both sides.}
  laryngoscopy:
    {name: Laryngoscopy, aka: [flexible laryngoscopy, direct laryngoscopy, indirect laryngoscopy, fiberoptic laryngoscopy,
     fibreoptic laryngoscopy, flexible fiberoptic laryngoscopy, video laryngoscopy, nasendoscopy, nasolaryngoscopy, nasopharyngoscopy,
     nasal endoscopy, flexible nasendoscopy, flexible nasolaryngoscopy, flexible nasopharyngoscopy, flexible nasal endoscopy, larynx exam,
     vocal cord exam], normal: "The pharynx and larynx are normal, and both vocal cords move."}

  # Questionnaires
  depression-screen:
    {name: Depression screen, aka: [PHQ-9, PHQ-9 depression, depression, Beck depression, Hamilton depression, geriatric depression, BDI,
     HAM-D, MADRS, EPDS, Edinburgh postnatal depression], normal: The score is below the threshold for depression.}
  anxiety-screen:
    {name: Anxiety screen, aka: [GAD-7, GAD-7 anxiety, anxiety, Beck anxiety, Hamilton anxiety, HAM-A],
     normal: The score is below the threshold for an anxiety disorder.}
  mood-screens:
    {name: Depression and anxiety screens, aka: [Depression anxiety screens, PHQ-9 GAD-7, depression anxiety, HADS],
     members: [depression-screen, anxiety-screen]}
  trauma-screen:
    {name: Post-traumatic stress screen, aka: [PTSD, PTSD checklist, PTSD checklist DSM-5, trauma questionnaire, impact event scale],
     normal: The score is below the threshold for post-traumatic stress.}
  ocd-scale:
    {name: Obsessive-compulsive scale, aka: [OCD, Y-BOCS, Y-BOCS OCD, obsessive compulsive, obsessive compulsive disorder, OCI-R],
     normal: No significant obsessions or compulsions.}
  mania-scale:
    {name: Mania scale, aka: [mania, YMRS, MDQ, bipolar screen, bipolar disorder screen, Altman self-rating mania scale],
     normal: The score is below the threshold for mania.}
  alcohol-screen:
    {name: Alcohol use screen, aka: [AUDIT, AUDIT alcohol, CAGE, CAGE alcohol, alcohol questionnaire, alcohol assessment, alcohol use,
     alcohol use disorder], normal: The score shows low-risk drinking or none.}
  alcohol-withdrawal-scale:
    {name: Alcohol withdrawal scale, aka: [CIWA, CIWA alcohol, alcohol withdrawal, CIWA alcohol withdrawal],
     normal: No signs of alcohol withdrawal.}
  eating-disorder-screen:
    {name: Eating disorder screen, aka: [eating disorder, SCOFF eating disorder, SCOFF, EAT-26, EDE-Q, eating attitudes test],
     normal: The score is below the threshold for an eating disorder.}

  # Blood counts
  cbc:
    {name: Complete blood count, loinc: 58410-2, specimen: blood, aka: [blood count, CBC differential, CBC differential platelets,
     CBC differential WBC, CBC auto differential, CBC platelets, CBC indices, CBC RBC indices, CBC MCV, CBCD, hematology panel, haematology panel, RBC indices],
     members: [wbc, hemoglobin, hematocrit, mcv, platelets, differential]}
  wbc: {name: White blood cell count, loinc: 6690-2, specimen: blood, aka: [total WBC], unit: 10^9/L, normal: [4.0, 11.0]}
  hemoglobin: {name: Hemoglobin, loinc: 718-7, specimen: blood, aka: [total hemoglobin], unit: g/dL, normal: [12.5, 16.5]}
  hematocrit: {name: Hematocrit, loinc: 4544-3, specimen: blood, aka: [PCV, crit], unit: "%", normal: [37, 49]}
  hemoglobin-and-hematocrit:
    {name: Hemoglobin and hematocrit, loinc: 24360-0, specimen: blood, aka: [Hemoglobin hematocrit], members: [hemoglobin, hematocrit]}
  mcv: {name: Mean corpuscular volume, loinc: 787-2, specimen: blood, unit: fL, normal: [80, 100]}
  platelets: {name: Platelet count, loinc: 777-3, specimen: blood, aka: [PLT, plts, thrombocytes], unit: 10^9/L, normal: [150, 400]}
  differential: {name: White cell differential, specimen: blood, members: [neutrophils, lymphocytes, monocytes, eosinophils]}
  neutrophils:
    {name: Neutrophils, loinc: 770-8, specimen: blood, aka: [neuts, segmented neutrophils, percent neutrophils, PMNs, absolute neutrophils],
     unit: "%", normal: [45, 70]}
  lymphocytes:
    {name: Lymphocytes, loinc: 736-9, specimen: blood, aka: [percent lymphocytes, absolute lymphocytes], unit: "%", normal: [20, 44]}
  monocytes: {name: Monocytes, loinc: 5905-5, specimen: blood, aka: [percent monocytes], unit: "%", normal: [2, 10]}
  eosinophils:
    {name: Eosinophils, loinc: 713-8, specimen: blood, aka: [eos, percent eosinophils, absolute eosinophils], unit: "%", normal: [0, 5]}
  reticulocytes:
    {name: Reticulocyte count, loinc: 4679-7, specimen: blood, aka: [reticulocyte index, reticulocyte percentage, absolute reticulocytes,
     corrected reticulocytes], unit: "%", normal: [0.5, 2.5]}
  haptoglobin: {name: Haptoglobin, loinc: 4542-7, specimen: blood, unit: mg/dL, normal: [30, 200]}
  blood-smear:
    {name: Blood smear, specimen: blood, aka: [peripheral smear, peripheral smear review, peripheral smear morphology, blood film,
     peripheral blood film, blood smear review, RBC morphology, schistocytes, peripheral smear schistocytes],
     normal: "Red cells, white cells and platelets look normal."}
  cbc-and-smear:
    {name: Blood count and smear, specimen: blood, aka: [Blood count smear, cbc smear, CBC peripheral smear, CBC film,
     CBC differential smear, CBC differential peripheral smear, CBC differential film], members: [cbc, blood-smear]}
  hemolysis-panel:
    {name: Hemolysis panel, specimen: blood, aka: [hemolysis, haemolysis, hemolytic screen, haemolytic screen, LDH haptoglobin,
     LDH haptoglobin reticulocytes, LDH haptoglobin bilirubin, LDH haptoglobin bilirubin reticulocytes], members: [ldh, haptoglobin,
     reticulocytes, bilirubin, direct-bilirubin]}
  hemoglobin-electrophoresis:
    {name: Hemoglobin electrophoresis, specimen: blood, aka: [hemoglobin HPLC, hemoglobin S, hemoglobin fractionation,
     hemoglobinopathy screen, haemoglobinopathy screen, sickle screen, thalassemia screen], normal: A normal hemoglobin pattern for age.}
  blood-group:
    {name: Blood group and antibody screen, specimen: blood, aka: [Blood group antibody screen, blood type, blood typing, blood grouping,
     type screen, type crossmatch, type cross, type cross match, type save, group screen, group crossmatch, group cross, group cross match,
     group save, crossmatch, ABO, ABO typing, ABO Rh, ABO Rh typing, Rh, Rh status, Rh type, Rh factor, blood type Rh, blood group Rh,
     type antibody screen], normal: "Group O, Rh positive, with a negative antibody screen."}
  direct-antiglobulin: {name: Direct antiglobulin test, specimen: blood, normal: Negative.}
  flow-cytometry:
    {name: Flow cytometry, specimen: blood, aka: [immunophenotyping, peripheral immunophenotyping, peripheral flow cytometry,
     flow cytometry immunophenotyping, peripheral flow cytometry immunophenotyping], normal: No abnormal cell population.}

  # Clotting
  coagulation:
    {name: Coagulation panel, specimen: blood, aka: [PT INR aPTT, coagulation PT INR aPTT, PT aPTT, INR aPTT, coagulation PT aPTT,
     coagulation INR aPTT, coagulation PT, coagulation PT INR, coagulation times], members: [pt, inr, aptt]}
  pt-inr: {name: Prothrombin time and INR, loinc: 34528-0, specimen: blood, members: [pt, inr]}
  pt: {name: Prothrombin time, loinc: 5902-2, specimen: blood, unit: s, normal: [11.0, 13.5]}
  inr: {name: INR, loinc: 6301-6, specimen: blood, unit: ratio, normal: [0.9, 1.1]}
  aptt: {name: Activated partial thromboplastin time, loinc: 14979-9, specimen: blood, aka: [activated PTT], unit: s, normal: [25, 35]}
  d-dimer: {name: D-dimer, loinc: 48065-7, specimen: blood, aka: [dimer, Ddimer], unit: ng/mL, normal: [0, 500]}
  fibrinogen: {name: Fibrinogen, loinc: 3255-7, specimen: blood, unit: mg/dL, normal: [200, 400]}
  dic-panel:
    {name: DIC panel, specimen: blood, aka: [DIC, fibrinogen D-dimer, coagulation fibrinogen], members: [coagulation, fibrinogen, d-dimer,
     platelets]}
  thrombophilia-screen:
    {name: Thrombophilia screen, specimen: blood, aka: [thrombophilia, hypercoagulable, hypercoagulability, factor V Leiden, protein C S,
     protein C, protein S, antithrombin, antithrombin III], normal: No inherited clotting tendency found.}
  antiphospholipid-antibodies:
    {name: Antiphospholipid antibodies, specimen: blood, aka: [antiphospholipid, lupus anticoagulant, anticardiolipin,
     anticardiolipin antibodies, cardiolipin, cardiolipin antibodies], normal: Negative.}
  von-willebrand-panel:
    {name: Von Willebrand panel, specimen: blood, aka: [von Willebrand, von Willebrand antigen, von Willebrand activity,
     von Willebrand factor, von Willebrand factor antigen, von Willebrand factor activity, vWF, vWF antigen, vWF activity, vWF factor,
     vWF factor antigen, vWF factor activity, ristocetin cofactor], normal: Normal factor level and activity.}

  # Chemistry
  electrolytes:
    {name: Electrolytes, loinc: 24326-1, specimen: blood, aka: [sodium potassium, electrolytes sodium potassium, sodium potassium chloride,
     sodium potassium chloride bicarbonate, electrolytes sodium potassium chloride, electrolytes sodium potassium chloride bicarbonate],
     members: [sodium, potassium, chloride, bicarbonate]}
  sodium: {name: Sodium, loinc: 2951-2, specimen: blood, unit: mmol/L, normal: [135, 145]}
  potassium: {name: Potassium, loinc: 2823-3, specimen: blood, unit: mmol/L, normal: [3.5, 5.1]}
  chloride: {name: Chloride, loinc: 2075-0, specimen: blood, unit: mmol/L, normal: [98, 107]}
  bicarbonate: {name: Bicarbonate, loinc: 2028-9, specimen: blood, aka: [total CO2, serum CO2], unit: mmol/L, normal: [22, 28]}
  kidney-function:
    {name: Kidney function, specimen: blood, aka: [renal panel, renal profile, renal test, BUN creatinine, BUN creatinine eGFR,
     kidney function BUN creatinine, kidney function BUN creatinine eGFR, BUN creatinine ratio, eGFR, kidney function eGFR, creatinine eGFR,
     kidney function creatinine], members: [bun, creatinine]}
  urea-and-electrolytes:
    {name: Urea and electrolytes, specimen: blood, aka: [Urea electrolytes, U&E, U&Es, UEC, EUC, electrolytes creatinine,
     electrolytes kidney function, electrolytes BUN creatinine, U&E creatinine, U&E urea electrolytes], members: [electrolytes,
     kidney-function]}
  bun: {name: Blood urea nitrogen, loinc: 3094-0, specimen: blood, unit: mg/dL, normal: [7, 20]}
  creatinine: {name: Creatinine, loinc: 2160-0, specimen: blood, aka: [SCr], unit: mg/dL, normal: [0.6, 1.2]}
  bmp:
    {name: Basic metabolic panel, loinc: 51990-0, specimen: blood, aka: [metabolic panel, metabolic profile, chemistry, SMA-7, BMP calcium,
     BMP glucose, BMP creatinine, BMP electrolytes, BMP eGFR, BMP kidney function, electrolytes glucose, electrolytes calcium],
     members: [electrolytes, kidney-function, glucose, calcium]}
  cmp:
    {name: Comprehensive metabolic panel, loinc: 24323-8, specimen: blood, aka: [CMP LFTs, CMP calcium, CMP electrolytes, CMP liver enzymes,
     CMP eGFR, BMP LFTs, liver kidney function], members: [bmp, liver-function]}
  glucose:
    {name: Glucose, loinc: 2345-7, specimen: blood, aka: [fingerstick glucose, capillary glucose, venous glucose, fingerstick, FBS, FBG,
     FPG, BGL, Accu-Chek, glucometer], unit: mg/dL, normal: [70, 99]}
  hba1c: {name: Hemoglobin A1c, loinc: 4548-4, specimen: blood, aka: [glycohemoglobin], unit: "%", normal: [4.5, 5.6]}
  glucose-and-hba1c:
    {name: Glucose and hemoglobin A1c, specimen: blood, aka: [Glucose hemoglobin A1c, diabetes screen], members: [glucose, hba1c]}
  ketones:
    {name: Blood ketones, specimen: blood, aka: [beta-hydroxybutyrate, beta-hydroxybutyrate ketones, ketone bodies, capillary ketones],
     unit: mmol/L, normal: [0.0, 0.5]}
  c-peptide: {name: C-peptide, loinc: 1986-9, specimen: blood, unit: ng/mL, normal: [0.8, 3.8]}
  calcium:
    {name: Calcium, loinc: 17861-6, specimen: blood, aka: [calcium albumin corrected,
     Ca, Ca2, total calcium, corrected calcium, adjusted calcium],
     unit: mg/dL, normal: [8.6, 10.2]}
  ionized-calcium:
    {name: Ionized calcium, loinc: 1994-3, specimen: blood, aka: [iCa, ionized Ca, free calcium], unit: mmol/L, normal: [1.15, 1.32]}
  magnesium: {name: Magnesium, loinc: 19123-9, specimen: blood, unit: mg/dL, normal: [1.7, 2.3]}
  phosphate: {name: Phosphate, loinc: 2777-1, specimen: blood, aka: [inorganic phosphate], unit: mg/dL, normal: [2.5, 4.5]}
  minerals:
    {name: "Calcium, magnesium and phosphate", specimen: blood, aka: ["Calcium, magnesium phosphate", calcium phosphate, Ca phosphate,
     magnesium phosphate, calcium magnesium, Ca magnesium, Ca Mg Phos], members: [calcium, magnesium, phosphate]}
  extended-electrolytes:
    {name: Extended electrolytes, specimen: blood, aka: [BMP magnesium, BMP magnesium phosphate, electrolytes magnesium,
     electrolytes magnesium phosphate, BMP phosphate, electrolytes phosphate, electrolytes calcium magnesium,
     electrolytes calcium magnesium phosphate, Chem 10], members: [bmp, magnesium, phosphate]}
  bone-profile:
    {name: Bone profile, specimen: blood, aka: [bone panel, calcium phosphate ALP], members: [calcium, phosphate,
     alkaline-phosphatase, albumin]}
  calcium-and-pth:
    {name: Calcium and parathyroid hormone, specimen: blood, aka: [Calcium parathyroid hormone, calcium intact PTH, calcium total PTH],
     members: [calcium, pth]}
  liver-function:
    {name: Liver function tests, loinc: 24325-3, specimen: blood, aka: [liver panel, liver profile, liver test, liver enzymes,
     liver chemistry, liver function bilirubin, liver function albumin, liver function AST ALT, AST ALT ALP, AST ALT ALP bilirubin,
     liver function AST ALT ALP, liver function AST ALT ALP bilirubin], members: [ast, alt, alkaline-phosphatase, bilirubin,
     direct-bilirubin, albumin, total-protein]}
  transaminases:
    {name: AST and ALT, specimen: blood, aka: [AST ALT, aminotransferases, liver transaminases, liver enzymes AST ALT], members: [ast, alt]}
  ast: {name: Aspartate aminotransferase, loinc: 1920-8, specimen: blood, unit: U/L, normal: [10, 40]}
  alt: {name: Alanine aminotransferase, loinc: 1742-6, specimen: blood, unit: U/L, normal: [7, 45]}
  alkaline-phosphatase: {name: Alkaline phosphatase, loinc: 6768-6, specimen: blood, unit: U/L, normal: [40, 120]}
  ggt: {name: Gamma-glutamyl transferase, loinc: 2324-2, specimen: blood, unit: U/L, normal: [5, 45]}
  bilirubin: {name: Total bilirubin, loinc: 1975-2, specimen: blood, aka: [T bili, Tbili], unit: mg/dL, normal: [0.2, 1.2]}
  direct-bilirubin:
    {name: Direct bilirubin, loinc: 1968-7, specimen: blood, aka: [conjugated bilirubin, direct conjugated bilirubin, D bili],
     unit: mg/dL, normal: [0.0, 0.3]}
  bilirubin-fractions:
    {name: Total and direct bilirubin, specimen: blood, aka: [Total direct bilirubin, fractionated bilirubin, split bilirubin,
     indirect bilirubin, unconjugated bilirubin, direct indirect bilirubin, total direct indirect bilirubin,
     conjugated unconjugated bilirubin], members: [bilirubin, direct-bilirubin]}
  albumin: {name: Albumin, loinc: 1751-7, specimen: blood, aka: [alb], unit: g/dL, normal: [3.5, 5.0]}
  total-protein: {name: Total protein, loinc: 2885-2, specimen: blood, aka: [serum protein], unit: g/dL, normal: [6.0, 8.3]}
  ammonia: {name: Ammonia, loinc: 16362-6, specimen: blood, aka: [NH3, venous ammonia, arterial ammonia], unit: umol/L, normal: [11, 35]}
  lipase: {name: Lipase, loinc: 3040-3, specimen: blood, aka: [pancreatic lipase], unit: U/L, normal: [13, 60]}
  amylase: {name: Amylase, loinc: 1798-8, specimen: blood, aka: [pancreatic amylase], unit: U/L, normal: [30, 110]}
  pancreatic-enzymes:
    {name: Amylase and lipase, specimen: blood, aka: [Amylase lipase, pancreatic enzymes amylase lipase], members: [amylase, lipase]}
  uric-acid: {name: Uric acid, loinc: 3084-1, specimen: blood, unit: mg/dL, normal: [2.5, 7.0]}
  lactate: {name: Lactate, loinc: 2524-7, specimen: blood, aka: [venous lactate, arterial lactate], unit: mmol/L, normal: [0.5, 2.0]}
  ldh: {name: Lactate dehydrogenase, loinc: 2532-0, specimen: blood, unit: U/L, normal: [120, 250]}
  creatine-kinase: {name: Creatine kinase, loinc: 2157-6, specimen: blood, aka: [total CK, muscle enzymes], unit: U/L, normal: [30, 190]}
  troponin:
    {name: Troponin, specimen: blood, aka: [cardiac troponin, cardiac enzymes, cardiac enzymes troponin, cardiac markers,
     cardiac markers troponin, cardiac biomarkers, cardiac biomarkers troponin], unit: ng/L, normal: [0, 14]}
  bnp: {name: B-type natriuretic peptide, loinc: 30934-4, specimen: blood, aka: [natriuretic peptide], unit: pg/mL, normal: [0, 100]}
  anion-gap: {name: Anion gap, loinc: 33037-3, specimen: blood, unit: mmol/L, normal: [8, 16]}
  bmp-and-anion-gap:
    {name: Basic metabolic panel with anion gap, specimen: blood, aka: [Basic metabolic panel anion gap, bmp anion gap,
     electrolytes anion gap], members: [bmp, anion-gap]}
  osmolality:
    {name: Serum osmolality, loinc: 2692-2, specimen: blood, aka: [measured osmolality, plasma osmolality],
     unit: mOsm/kg, normal: [275, 295]}
  blood-gas:
    {name: Blood gas, loinc: 24336-0, specimen: blood, aka: [arterial gas, venous gas, capillary gas, arterial blood gas, venous blood gas,
     ABG room air, acid base, acid base status], members: [ph, pco2, po2, bicarbonate]}
  blood-gas-and-lactate:
    {name: Blood gas with lactate, specimen: blood, aka: [Blood gas lactate, ABG lactate, VBG lactate], members: [blood-gas, lactate]}
  ph: {name: Blood pH, loinc: 2744-1, specimen: blood, aka: [arterial pH, venous pH], unit: pH, normal: [7.35, 7.45]}
  pco2:
    {name: Partial pressure of carbon dioxide, loinc: 2019-8, specimen: blood, aka: [Partial pressure carbon dioxide, PaCO2, arterial pCO2],
     unit: mmHg, normal: [35, 45]}
  po2:
    {name: Partial pressure of oxygen, loinc: 2703-7, specimen: blood, aka: [Partial pressure oxygen, PaO2, arterial pO2],
     unit: mmHg, normal: [80, 100]}
  carboxyhemoglobin:
    {name: Carboxyhemoglobin, loinc: 20563-3, specimen: blood, aka: [CO level, arterial carboxyhemoglobin, venous carboxyhemoglobin],
     unit: "%", normal: [0.0, 2.0]}
  blood-gas-and-co-oximetry:
    {name: Blood gas with co-oximetry, specimen: blood, aka: [Blood gas co-oximetry, ABG co-oximetry, VBG co-oximetry], members: [blood-gas,
     carboxyhemoglobin]}
  inflammatory-markers:
    {name: Inflammatory markers, specimen: blood, aka: [ESR CRP, inflammatory markers ESR CRP, acute phase reactants, inflammation markers],
     members: [esr, crp]}
  esr: {name: Erythrocyte sedimentation rate, loinc: 4537-7, specimen: blood, aka: [Westergren ESR], unit: mm/h, normal: [0, 20]}
  crp: {name: C-reactive protein, loinc: 1988-5, specimen: blood, unit: mg/L, normal: [0.0, 5.0]}
  procalcitonin: {name: Procalcitonin, loinc: 33959-8, specimen: blood, aka: [procal], unit: ng/mL, normal: [0.00, 0.10]}
  lipid-panel:
    {name: Lipid panel, loinc: 57698-3, specimen: blood, aka: [lipids, cholesterol panel, cholesterol profile, lipids triglycerides,
     cholesterol triglycerides, LDL HDL], members: [cholesterol, ldl, hdl, triglycerides]}
  cholesterol: {name: Total cholesterol, loinc: 2093-3, specimen: blood, unit: mg/dL, normal: [120, 199]}
  ldl: {name: LDL cholesterol, loinc: 13457-7, specimen: blood, unit: mg/dL, normal: [55, 99]}
  hdl: {name: HDL cholesterol, loinc: 2085-9, specimen: blood, unit: mg/dL, normal: [45, 80]}
  triglycerides: {name: Triglycerides, loinc: 2571-8, specimen: blood, aka: [trigs], unit: mg/dL, normal: [50, 149]}

  # Iron and vitamins
  iron-studies:
    {name: Iron studies, specimen: blood, aka: [iron panel, iron profile, iron indices, iron status, iron ferritin, iron TIBC,
     iron studies ferritin, iron studies TIBC, iron ferritin TIBC, iron ferritin TIBC transferrin saturation,
     ferritin transferrin saturation, iron ferritin transferrin saturation, iron TIBC transferrin saturation, ferritin TIBC],
     members: [iron, ferritin, tibc, transferrin-saturation]}
  iron: {name: Serum iron, loinc: 2498-4, specimen: blood, aka: [Fe, total iron], unit: ug/dL, normal: [60, 160]}
  ferritin: {name: Ferritin, loinc: 2276-4, specimen: blood, unit: ng/mL, normal: [30, 200]}
  tibc: {name: Total iron-binding capacity, loinc: 2500-7, specimen: blood, unit: ug/dL, normal: [250, 420]}
  transferrin-saturation:
    {name: Transferrin saturation, loinc: 2502-3, specimen: blood, aka: [TSAT, iron saturation, transferrin sat],
     unit: "%", normal: [20, 45]}
  b12: {name: Vitamin B12, loinc: 2132-9, specimen: blood, unit: pg/mL, normal: [250, 900]}
  folate: {name: Folate, loinc: 2284-8, specimen: blood, aka: [vitamin B9], unit: ng/mL, normal: [4.0, 20.0]}
  b12-and-folate: {name: Vitamin B12 and folate, specimen: blood, aka: [Vitamin B12 folate], members: [b12, folate]}
  hematinics:
    {name: "Iron studies, vitamin B12 and folate", specimen: blood, aka: ["Iron studies, vitamin B12 folate", haematinics, anemia panel,
     anemia workup, anaemia panel, anaemia workup, ferritin B12 folate], members: [iron-studies, b12, folate]}
  methylmalonic-acid: {name: Methylmalonic acid, loinc: 13964-2, specimen: blood, unit: umol/L, normal: [0.07, 0.40]}
  homocysteine: {name: Homocysteine, loinc: 13965-9, specimen: blood, aka: [total homocysteine], unit: umol/L, normal: [5, 15]}
  mma-and-homocysteine:
    {name: Methylmalonic acid and homocysteine, specimen: blood, aka: [Methylmalonic acid homocysteine], members: [methylmalonic-acid,
     homocysteine]}
  b12-and-mma:
    {name: Vitamin B12 and methylmalonic acid, specimen: blood, aka: [Vitamin B12 methylmalonic acid], members: [b12, methylmalonic-acid]}
  vitamin-d:
    {name: Vitamin D, loinc: 62292-8, specimen: blood, aka: [25-OH vitamin D, 25-OH D, 25-OH vitamin D3, 25-hydroxyvitamin D,
     25-hydroxyvitamin D3, 25-hydroxy vitamin D, vitamin D 25-hydroxyvitamin, vitamin D3, calcidiol], unit: ng/mL, normal: [30, 80]}
  ceruloplasmin: {name: Ceruloplasmin, loinc: 2064-4, specimen: blood, aka: [caeruloplasmin], unit: mg/dL, normal: [20, 40]}

  # Hormones
  thyroid-function:
    {name: Thyroid function tests, specimen: blood, aka: [thyroid panel, thyroid profile, thyroid test, thyroid hormones, thyroid levels,
     thyroid labs, thyroid studies, thyroid screen, TSH T4, TSH T4 T3, TSH free T4, TSH free T4 T3, thyroid function TSH T4,
     thyroid function TSH T4 T3, thyroid function TSH free T4, thyroid function TSH free T4 T3, thyroid panel TSH free T4,
     thyroid panel TSH free T4 T3, T3 T4, free T3 T4, thyroid function TSH], members: [tsh, free-t4, free-t3]}
  tsh: {name: Thyroid-stimulating hormone, loinc: 3016-3, specimen: blood, unit: mIU/L, normal: [0.40, 4.50]}
  free-t4: {name: Free T4, loinc: 3024-7, specimen: blood, aka: [T4], unit: ng/dL, normal: [0.8, 1.8]}
  free-t3: {name: Free T3, loinc: 3051-0, specimen: blood, aka: [T3], unit: pg/mL, normal: [2.3, 4.2]}
  pth: {name: Parathyroid hormone, loinc: 2731-8, specimen: blood, aka: [intact PTH, parathyroid level], unit: pg/mL, normal: [15, 65]}
  pthrp: {name: Parathyroid hormone-related peptide, specimen: blood, normal: Not raised.}
  cortisol:
    {name: Cortisol, loinc: 2143-6, specimen: blood, aka: [8 am cortisol, 9 am cortisol, early morning cortisol, basal cortisol,
     total cortisol], unit: ug/dL, normal: [6.0, 23.0]}
  acth: {name: ACTH, loinc: 2141-0, specimen: blood, normal: Within the reference range.}
  cortisol-and-acth: {name: Cortisol and ACTH, specimen: blood, aka: [Cortisol ACTH], members: [cortisol, acth]}
  acth-stimulation:
    {name: ACTH stimulation test, specimen: blood, aka: [ACTH stim, cosyntropin, cosyntropin stimulation, Synacthen, Synacthen stimulation,
     short Synacthen, cortisol ACTH stimulation], normal: Cortisol rises normally.}
  dexamethasone-suppression:
    {name: Dexamethasone suppression test, specimen: blood, aka: [low dose dexamethasone suppression, 1 mg dexamethasone suppression,
     overnight dexamethasone suppression, overnight low dose dexamethasone suppression, overnight 1 mg dexamethasone suppression],
     normal: Cortisol is suppressed normally.}
  renin-and-aldosterone:
    {name: Renin and aldosterone, specimen: blood, aka: [Renin aldosterone, renin, renin activity, aldosterone, aldosterone renin ratio,
     aldosterone renin activity], normal: Both levels and their ratio are normal.}
  metanephrines:
    {name: Metanephrines, specimen: blood, aka: [metanephrines normetanephrines, free metanephrines, free metanephrines normetanephrines,
     fractionated metanephrines, fractionated metanephrines normetanephrines, free fractionated metanephrines,
     free fractionated metanephrines normetanephrines, urine metanephrines, urine fractionated metanephrines, 24-hour urine metanephrines,
     24-hour urine fractionated metanephrines, catecholamines, catecholamines metanephrines, urine catecholamines,
     urine catecholamines metanephrines, 24-hour urine catecholamines, 24-hour urine catecholamines metanephrines], normal: Not raised.}
  prolactin: {name: Prolactin, loinc: 2842-3, specimen: blood, aka: [PRL], unit: ng/mL, normal: [4, 20]}
  igf-1: {name: Insulin-like growth factor 1, loinc: 2484-4, specimen: blood, aka: [IGF], normal: Normal for age.}
  fsh: {name: Follicle-stimulating hormone, loinc: 15067-2, specimen: blood, normal: Normal for age and sex.}
  lh: {name: Luteinizing hormone, loinc: 10501-5, specimen: blood, normal: Normal for age and sex.}
  gonadotropins: {name: FSH and LH, specimen: blood, aka: [FSH LH, gonadotrophins, LH FSH ratio], members: [fsh, lh]}
  sex-hormones:
    {name: Sex hormones, specimen: blood, aka: [reproductive hormones, FSH LH estradiol, FSH LH testosterone, FSH estradiol], members: [fsh,
     lh, estradiol, testosterone]}
  pituitary-hormones:
    {name: Pituitary hormones, specimen: blood, aka: [pituitary panel, pituitary profile, pituitary function, anterior pituitary hormones],
     members: [prolactin, tsh, free-t4, acth, cortisol, igf-1, fsh, lh]}
  estradiol: {name: Estradiol, loinc: 2243-4, specimen: blood, aka: [E2], normal: Normal for age and sex.}
  testosterone:
    {name: Testosterone, loinc: 2986-8, specimen: blood, aka: [total testosterone, free testosterone, total free testosterone],
     normal: Normal for age and sex.}
  pregnancy-test:
    {name: Pregnancy test, aka: [hCG, urine hCG, urine pregnancy, hCG pregnancy, urine hCG pregnancy, UPT, pregnancy screen],
     normal: Negative.}

  # Immunology and tumor markers
  protein-electrophoresis:
    {name: Serum protein electrophoresis, specimen: blood, aka: [immunofixation, SPEP immunofixation,
     protein electrophoresis immunofixation, serum electrophoresis, immunofixation electrophoresis, paraprotein, M protein, M spike,
     immunoelectrophoresis], normal: A normal pattern with no monoclonal band.}
  free-light-chains:
    {name: Serum free light chains, specimen: blood, aka: [light chains, light chains ratio, free light chains ratio, kappa lambda,
     kappa lambda ratio, kappa lambda free light chains, kappa lambda free light chains ratio, kappa lambda light chains,
     kappa lambda light chains ratio, sFLC, FLC], normal: "Kappa, lambda and their ratio are normal."}
  myeloma-screen:
    {name: Myeloma screen, aka: [myeloma, SPEP UPEP, SPEP UPEP immunofixation, SPEP free light chains,
     SPEP immunofixation free light chains], members: [protein-electrophoresis, free-light-chains, urine-electrophoresis]}
  immunoglobulins:
    {name: Immunoglobulins, specimen: blood, aka: [IgA, IgG, IgM, total IgA, total IgG, total IgM, IgG IgA IgM,
     immunoglobulins IgG IgA IgM], normal: "IgG, IgA and IgM are normal for age."}
  complement:
    {name: Complement, specimen: blood, aka: [C3, C4, C3 C4, complement C3, complement C4, complement C3 C4, CH50],
     normal: C3 and C4 are normal.}
  ana:
    {name: Antinuclear antibodies, specimen: blood, aka: [ANA IFA, ANA immunofluorescence, ANA pattern, ANA antibody IFA,
     ANA antibody immunofluorescence, ANA antibody pattern], normal: Negative.}
  anti-dsdna: {name: Anti-double-stranded DNA antibodies, specimen: blood, aka: [anti-DNA, anti-DNA antibodies], normal: Negative.}
  ena: {name: Extractable nuclear antigen antibodies, specimen: blood, aka: [ENA Ro La], like: [ana], normal: Negative.}
  lupus-panel:
    {name: Lupus panel, specimen: blood, aka: [lupus serology, lupus screen, lupus workup, ANA dsDNA, ANA dsDNA antibodies,
     ANA dsDNA complement], members: [ana, anti-dsdna, complement]}
  anca: {name: Antineutrophil cytoplasmic antibodies, specimen: blood, aka: [ANCA vasculitis], normal: Negative.}
  anti-gbm:
    {name: Glomerular basement membrane antibodies, specimen: blood, aka: [GBM antibodies, anti GBM antibodies,
     anti glomerular basement membrane, anti glomerular basement membrane antibodies], normal: Negative.}
  rheumatoid-factor: {name: Rheumatoid factor, loinc: 11572-5, specimen: blood, aka: [RhF, RA factor, IgM RF], normal: Negative.}
  anti-ccp: {name: Anti-CCP antibodies, specimen: blood, aka: [CCP IgG], normal: Negative.}
  rheumatoid-serology:
    {name: Rheumatoid factor and anti-CCP, specimen: blood, aka: [Rheumatoid factor anti-CCP, RF CCP antibodies, rheumatoid panel,
     rheumatoid arthritis panel], members: [rheumatoid-factor, anti-ccp]}
  hla-b27:
    {name: HLA-B27, specimen: blood, aka: [B27, HLA-B27 antigen, HLA-B27 typing, HLA-B27 genetic, HLA-B27 gene, HLAB27], normal: Negative.}
  celiac-serology:
    {name: Celiac serology, specimen: blood, aka: [celiac, celiac disease, celiac disease antibodies, tTG, tTG IgA, tTG total IgA,
     tTG antibodies, tTG antibodies IgA, tTG antibodies total IgA, celiac tTG, celiac tTG IgA, celiac tTG total IgA, celiac tTG antibodies,
     celiac tTG antibodies IgA, celiac tTG antibodies total IgA, tTG IgG, gliadin antibodies],
     normal: "Tissue transglutaminase IgA is negative, with a normal total IgA."}
  thyroid-receptor-antibodies:
    {name: TSH receptor antibodies, specimen: blood, aka: [TRAb, thyroid stimulating antibodies, Graves antibodies, TBII],
     normal: Negative.}
  tpo-antibodies:
    {name: Thyroid peroxidase antibodies, specimen: blood, aka: [TPO, TPOAb, microsomal antibodies, antimicrosomal antibodies],
     normal: Negative.}
  thyroid-antibodies:
    {name: Thyroid antibodies, specimen: blood, aka: [antithyroid antibodies, anti thyroid antibodies, TPO TRAb, TPO TRAb antibodies,
     thyroid TPO TRAb, thyroid TPO TRAb antibodies, TPO thyroglobulin antibodies], members: [tpo-antibodies, thyroid-receptor-antibodies]}
  intrinsic-factor-antibodies:
    {name: Intrinsic factor antibodies, specimen: blood, aka: [intrinsic factor, anti intrinsic factor, anti intrinsic factor antibodies,
     intrinsic factor blocking antibodies, intrinsic factor parietal cell antibodies, anti intrinsic factor parietal cell antibodies,
     pernicious anemia antibodies, pernicious anemia panel, pernicious anaemia antibodies, pernicious anaemia panel], normal: Negative.}
  acetylcholine-receptor-antibodies:
    {name: Acetylcholine receptor antibodies, specimen: blood, aka: [AChR, AChR binding antibodies, myasthenia antibodies, myasthenia panel,
     myasthenia gravis antibodies, myasthenia gravis panel, MG antibodies, MG panel, AChR MuSK, AChR MuSK antibodies], normal: Negative.}
  aquaporin-4-antibodies:
    {name: Aquaporin-4 antibodies, specimen: blood, aka: [AQP4, AQP4 IgG, AQP4 IgG antibodies, AQP4 MOG, AQP4 MOG antibodies, AQP4 MOG IgG],
     normal: Negative.}
  ganglioside-antibodies: {name: Ganglioside antibodies, specimen: blood, aka: [ganglioside, ganglioside IgG], normal: Negative.}
  antimitochondrial-antibodies: {name: Antimitochondrial antibodies, specimen: blood, aka: [AMA, AMA M2], normal: Negative.}
  smooth-muscle-antibodies:
    {name: Smooth muscle antibodies, specimen: blood, aka: [anti smooth muscle, anti smooth muscle antibodies, ASMA anti smooth muscle,
     ASMA anti smooth muscle antibodies, ASMA], normal: Negative.}
  aso-titer:
    {name: Antistreptolysin O titer, loinc: 5370-2, specimen: blood, aka: [ASO, ASO antibodies, streptococcal antibodies, anti-DNase B,
     ASO anti-DNase B, streptozyme], normal: Not raised.}
  psa: {name: Prostate-specific antigen, loinc: 2857-1, specimen: blood, aka: [total PSA], normal: Not raised.}
  ca-125:
    {name: CA-125, loinc: 10334-1, specimen: blood, aka: [cancer antigen 125, CA cancer antigen 125, CA-125 tumor marker],
     normal: Not raised.}
  ca-19-9:
    {name: CA 19-9, loinc: 24108-3, specimen: blood, aka: [cancer antigen 19-9, carbohydrate antigen 19-9, CA cancer antigen 19-9,
     CA carbohydrate antigen 19-9, CA 19-9 tumor marker], normal: Not raised.}
  cea: {name: Carcinoembryonic antigen, loinc: 2039-6, specimen: blood, aka: [CEA tumor marker], normal: Not raised.}
  afp: {name: Alpha-fetoprotein, loinc: 1834-1, specimen: blood, aka: [AFP tumor marker], normal: Not raised.}
  genetic-testing:
    {name: Genetic testing, specimen: blood, aka: [genetic, gene test, gene panel, gene sequencing, DNA test, DNA analysis,
     molecular genetic, karyotype, karyotyping, chromosome analysis, chromosome microarray, chromosomal analysis, chromosomal microarray,
     cytogenetics, exome sequencing, mutation analysis], normal: No disease-causing variant found.}

  # Infection and toxicology
  blood-culture:
    {name: Blood cultures, loinc: 600-7, specimen: blood, aka: [BCx, peripheral blood cultures, two blood cultures, 2 blood cultures,
     bacterial blood cultures, aerobic anaerobic blood cultures], normal: No growth.}
  hiv:
    {name: HIV antigen and antibody, loinc: 56888-1, specimen: blood, aka: [HIV antigen antibody, HIV antibody, HIV antigen, HIV status,
     HIV immunoassay, HIV Western blot, fourth generation HIV, fourth generation HIV antigen antibody, HIV antigen antibody combo,
     HIV antigen antibody combination, HIV antigen antibody immunoassay, HIV p24 antigen], normal: Negative.}
  hiv-viral-load:
    {name: HIV viral load, specimen: blood, aka: [HIV RNA, HIV PCR, HIV RNA PCR, HIV RNA viral load, HIV PCR viral load,
     HIV RNA PCR viral load], like: [hiv], normal: Not detected.}
  cd4-count:
    {name: CD4 count, loinc: 24467-3, specimen: blood, aka: [CD4, CD4 T, CD4 lymphocyte, CD4 T lymphocyte, absolute CD4, absolute CD4 T,
     absolute CD4 lymphocyte, absolute CD4 T lymphocyte, CD4 CD8, CD4 CD8 ratio, T cell subsets, lymphocyte subsets],
     normal: Normal for age.}
  syphilis-serology: {name: Syphilis serology, specimen: blood, aka: [RPR, syphilis IgG, syphilis EIA], normal: Nonreactive.}
  hepatitis-panel:
    {name: Hepatitis panel, specimen: blood, aka: [hepatitis, hepatitis serology, viral hepatitis, viral hepatitis serology,
     acute hepatitis, acute hepatitis serology, acute viral hepatitis, acute viral hepatitis serology, hepatitis A B C,
     hepatitis A B C serology, hepatitis B C, hepatitis B C serology, HBV HCV, HBV HCV serology, HAV HBV HCV, HAV HBV HCV serology],
     members: [hepatitis-a, hepatitis-b, hepatitis-c]}
  hepatitis-a:
    {name: Hepatitis A serology, specimen: blood, aka: [HAV IgM, HAV IgM antibody, HAV IgG, HAV IgG antibody, HAV virus, HAV virus antibody,
     HAV virus IgM, HAV virus IgM antibody, HAV virus IgG, HAV virus IgG antibody], normal: No sign of current infection.}
  hepatitis-b:
    {name: Hepatitis B serology, specimen: blood, aka: [HBV virus, HBV virus serology, HBV antigen, HBV DNA, HBV IgM, HBV viral load,
     HBV surface antigen, HBV surface antibody, HBV surface antigen antibody, HBV core antibody, HBV core IgM antibody,
     HBV core IgG antibody, HBV e antigen, HBV envelope antigen], normal: Surface antigen and core antibody are negative.}
  hepatitis-c:
    {name: Hepatitis C serology, specimen: blood, aka: [HCV virus, HCV virus antibody, HCV RNA, HCV PCR, HCV RNA PCR, HCV antibody RNA,
     HCV viral load], normal: Antibody is negative.}
  lyme-serology:
    {name: Lyme serology, specimen: blood, aka: [Lyme, Lyme Western blot, Lyme IgM IgG, Lyme IgM, Lyme IgG, Lyme antibody Western blot,
     Lyme antibody IgM IgG, Lyme antibody IgM, Lyme antibody IgG], normal: Negative.}
  monospot:
    {name: Monospot, specimen: blood, aka: [mono, heterophile, heterophile antibody, monospot heterophile, monospot heterophile antibody,
     mononucleosis, infectious mononucleosis, EBV, EBV antibody, EBV virus, EBV virus antibody, EBV IgM, EBV IgM IgG, EBV VCA IgM,
     EBV VCA IgM IgG, monospot EBV, monospot EBV antibody, Paul-Bunnell], normal: Negative.}
  tuberculosis-test:
    {name: Tuberculosis test, aka: [TB, IGRA, TB IGRA, QuantiFERON-TB Gold, PPD, PPD skin, TB PPD, TB PPD skin, TB skin test, latent TB],
     normal: Negative.}
  malaria-test:
    {name: Malaria test, specimen: blood, aka: [malaria, malaria smear, malaria film, malaria antigen, malaria parasites, thick thin smear,
     thick thin film, malaria thick thin smear, malaria thick thin film], like: [blood-smear],
     normal: No malaria parasites or antigen found.}
  alcohol-level:
    {name: Blood alcohol level, loinc: 5643-2, specimen: blood, aka: [alcohol, blood alcohol screen, BAC, blood alcohol content,
     breathalyzer, breath alcohol], normal: Not detected.}
  acetaminophen-level: {name: Acetaminophen level, loinc: 3298-7, specimen: blood, aka: [acetaminophen], normal: Not detected.}
  salicylate-level:
    {name: Salicylate level, loinc: 4024-6, specimen: blood, aka: [salicylate, aspirin level, ASA level, salicylic acid],
     normal: Not detected.}
  overdose-levels:
    {name: Acetaminophen and salicylate levels, specimen: blood, aka: [Acetaminophen salicylate levels, acetaminophen salicylate,
     acetaminophen aspirin], members: [acetaminophen-level, salicylate-level]}
  lithium-level:
    {name: Lithium level, loinc: 14334-7, specimen: blood, aka: [lithium, lithium trough, Li level],
     normal: Not above the therapeutic range.}
  digoxin-level: {name: Digoxin level, loinc: 10535-3, specimen: blood, aka: [digoxin], normal: Not above the therapeutic range.}
  lead-level: {name: Blood lead level, loinc: 5671-3, specimen: blood, aka: [blood lead, serum lead], normal: Not raised.}

  # Urine, stool, swabs and fluids
  urinalysis:
    {name: Urinalysis, loinc: 24356-8, specimen: urine, aka: [urine test, urine exam, urine microscopy, urine dipstick, urine dip,
     urine sediment, urine ketones, urine glucose, urine nitrites, urine casts, urine pH, urine WBC, urine RBC, urine specific gravity,
     urine microscopic, dipstick, urinalysis microscopic, urinalysis micro, urinalysis dipstick, urinalysis sediment, urinalysis urine,
     urinalysis urine sediment, urinalysis urine dipstick, urinalysis ketones, urinalysis casts, leukocyte esterase, blood urine,
     urine dipstick ketones, urine dipstick protein],
     normal: "Clear, with no protein, blood, glucose, ketones, nitrite, white cells or casts."}
  urine-culture:
    {name: Urine culture, loinc: 630-4, specimen: urine, aka: [UCx, MSU, MSU culture, midstream urine culture, clean catch urine culture,
     bacterial urine culture], like: [urinalysis], normal: No growth.}
  urinalysis-and-culture:
    {name: Urinalysis and urine culture, specimen: urine, aka: [Urinalysis urine culture, urinalysis culture, urine dipstick culture],
     members: [urinalysis, urine-culture]}
  blood-and-urine-cultures: {name: Blood and urine cultures, aka: [Blood urine cultures], members: [blood-culture, urine-culture]}
  urine-protein:
    {name: Urine protein, specimen: urine, aka: [24-hour urine protein, 24-hour urine protein collection, 24-hour urine protein excretion,
     urine protein creatinine, urine protein creatinine ratio, urine albumin creatinine, urine albumin creatinine ratio,
     urine microalbumin creatinine, urine microalbumin creatinine ratio, protein creatinine ratio, albumin creatinine ratio, UPCR,
     UPCR urine protein creatinine ratio, UACR, UACR urine albumin creatinine ratio, urine ACR, urine albumin, urine microalbumin,
     urine total protein, microalbumin, proteinuria], like: [urinalysis], normal: Protein and albumin excretion are normal.}
  urine-calcium:
    {name: Urine calcium, specimen: urine, aka: [24-hour urine calcium, 24-hour urine calcium collection, 24-hour urine calcium excretion,
     24-hour urine calcium creatinine, urine calcium excretion, urine calcium creatinine, urine calcium creatinine ratio,
     calcium creatinine clearance ratio], normal: Calcium excretion is normal.}
  urine-sodium:
    {name: Urine sodium, loinc: 2955-3, specimen: urine, aka: [urine electrolytes, fractional excretion sodium,
     FENa fractional excretion sodium, FENa, urine sodium creatinine], normal: Appropriate for salt intake.}
  urine-osmolality: {name: Urine osmolality, loinc: 2695-5, specimen: urine, aka: [Uosm], normal: Appropriate for fluid intake.}
  urine-sodium-and-osmolality:
    {name: Urine sodium and osmolality, specimen: urine, aka: [Urine sodium osmolality, urine electrolytes osmolality],
     members: [urine-sodium, urine-osmolality]}
  paired-osmolalities:
    {name: Serum and urine osmolality, aka: [Serum urine osmolality, plasma urine osmolality], members: [osmolality, urine-osmolality]}
  urine-electrophoresis:
    {name: Urine protein electrophoresis, specimen: urine, aka: [Bence Jones, Bence Jones protein, urine Bence Jones,
     urine Bence Jones protein, UPEP immunofixation, 24-hour UPEP, urine immunofixation, urine light chains, urine free light chains],
     normal: No monoclonal protein.}
  drug-screen:
    {name: Drug screen, specimen: urine, aka: [toxicology, urine toxicology, urine drug, urine drug toxicology, drug test, drug panel,
     drugs abuse, urine drugs abuse, UDS, UDS urine drug, Utox, drug toxicology], normal: Negative for all drugs tested.}
  gonorrhea-chlamydia:
    {name: Gonorrhea and chlamydia test, aka: [Gonorrhea chlamydia test, gonorrhea, gonorrhea PCR, chlamydia, chlamydia PCR,
     gonorrhea chlamydia PCR, urine gonorrhea, urine gonorrhea PCR, urine chlamydia, urine chlamydia PCR, urine gonorrhea chlamydia,
     urine gonorrhea chlamydia PCR, cervical swab gonorrhea chlamydia, cervical swab gonorrhea chlamydia PCR,
     endocervical swab gonorrhea chlamydia, endocervical swab gonorrhea chlamydia PCR, vaginal swab gonorrhea chlamydia,
     vaginal swab gonorrhea chlamydia PCR, urethral swab gonorrhea chlamydia, urethral swab gonorrhea chlamydia PCR,
     gonorrhea chlamydia swab, gonorrhea chlamydia culture, GC CT, GC CT NAAT, CT NG, CT NG NAAT], normal: Both negative.}
  sti-screen:
    {name: Sexually transmitted infection screen, aka: [STI, sexual health screen], members: [gonorrhea-chlamydia, hiv, syphilis-serology]}
  stool-studies:
    {name: Stool studies, specimen: stool, aka: [stool test, stool exam, stool analysis, stool panel, stool culture parasites,
     stool culture ova parasites, stool culture O&P], members: [stool-culture, stool-parasites, c-difficile]}
  stool-culture:
    {name: Stool culture, loinc: 625-4, specimen: stool, aka: [stool bacterial culture, stool PCR, stool pathogens, stool pathogen PCR,
     GI pathogen panel, GI PCR panel, GI pathogen PCR panel, stool GI pathogen panel, stool GI PCR panel, stool GI pathogen PCR panel,
     enteric pathogens], normal: No bacterial pathogen found.}
  stool-parasites:
    {name: Stool ova and parasites, loinc: 10704-5, specimen: stool, aka: [Stool ova parasites, O&P, stool O&P, ova parasites,
     ova cysts parasites, stool ova cysts parasites, stool ova parasites O&P, stool OCP, stool microscopy, Giardia, Giardia antigen,
     stool Giardia, stool Giardia antigen], normal: "No ova, cysts or parasites."}
  c-difficile:
    {name: Clostridioides difficile test, specimen: stool, aka: [C diff PCR, C diff toxin, C diff toxin PCR, stool C diff, stool C diff PCR,
     stool C diff toxin, stool C diff toxin PCR, C diff GDH, C diff GDH toxin, C diff antigen, stool C diff antigen], normal: Negative.}
  fecal-occult-blood: {name: Fecal occult blood, specimen: stool, aka: [FOBT, FIT, stool FIT, FOBT FIT, blood stool], normal: Negative.}
  fecal-calprotectin:
    {name: Fecal calprotectin, loinc: 38445-3, specimen: stool, aka: [calprotectin, fecal lactoferrin], normal: Not raised.}
  h-pylori:
    {name: Helicobacter pylori test, aka: [H pylori stool, H pylori antigen, H pylori stool antigen, H pylori antibody, H pylori IgG,
     H pylori breath, urea breath test, H pylori urea breath test, urease, H pylori urease, CLO test], normal: Negative.}
  throat-culture:
    {name: Throat culture, loinc: 626-2, aka: [throat swab, throat swab culture, strep culture, strep throat culture,
     throat bacterial culture], like: [rapid-strep], normal: Normal flora only.}
  rapid-strep:
    {name: Rapid strep test, aka: [strep, strep antigen, strep swab, strep PCR, strep throat, strep throat antigen, strep throat swab,
     strep throat PCR, RADT, strep antigen detection], like: [throat-culture], normal: Negative.}
  respiratory-virus-panel:
    {name: Respiratory virus panel, aka: [respiratory PCR, respiratory virus PCR, respiratory pathogen PCR, respiratory panel,
     respiratory pathogen panel, respiratory virus swab, RVP, influenza, influenza PCR, influenza swab, influenza antigen, COVID, COVID PCR,
     COVID swab, COVID antigen, RSV, RSV PCR, RSV swab, RSV antigen, influenza COVID, influenza COVID PCR, influenza COVID swab,
     influenza COVID antigen, influenza COVID RSV, influenza COVID RSV PCR, influenza COVID RSV swab, influenza COVID RSV antigen,
     nasopharyngeal swab, nasopharyngeal PCR, nasopharyngeal viral swab, nasopharyngeal viral PCR, viral swab],
     normal: No respiratory virus detected.}
  sputum-culture:
    {name: Sputum culture, loinc: 624-7, aka: [sputum, sputum sample, sputum smear, AFB, AFB culture, AFB smear, AFB smear culture,
     sputum AFB, sputum AFB culture, sputum AFB smear, sputum AFB smear culture, sputum TB, sputum TB culture, sputum TB PCR, GeneXpert,
     sputum GeneXpert, respiratory culture], normal: "Normal flora only, with no acid-fast bacilli."}
  wound-culture:
    {name: Wound culture, loinc: 6462-6, aka: [wound swab, wound swab culture, skin swab, skin swab culture, pus swab, pus swab culture,
     ulcer swab, ulcer swab culture, pus culture, abscess culture, skin culture, ulcer culture, lesion culture, drainage culture],
     normal: No pathogen grown.}
  skin-scraping:
    {name: Skin scraping, aka: [KOH, KOH preparation, skin scraping KOH, skin scraping KOH preparation, KOH mount, KOH wet mount, KOH skin,
     scabies preparation, scabies scraping, skin scabies preparation, skin scabies scraping, fungal scraping, fungal skin scraping,
     mineral oil preparation], normal: "No fungus, mites or eggs seen."}
  lumbar-puncture:
    {name: Lumbar puncture, specimen: csf, aka: [CSF differential, CSF culture, CSF culture differential, CSF protein,
     CSF protein differential, CSF protein culture, CSF protein culture differential, CSF glucose, CSF glucose differential,
     CSF glucose culture, CSF glucose culture differential, CSF glucose protein, CSF glucose protein differential,
     CSF glucose protein culture, CSF glucose protein culture differential, CSF WBC, CSF RBC, CSF PCR, CSF HSV PCR, CSF viral PCR,
     CSF cytology, CSF IgG index, CSF chemistry, CSF pressure, CSF VDRL],
     normal: "Clear fluid at normal pressure, with normal cells, protein and glucose, and no organisms or oligoclonal bands."}
  joint-aspiration:
    {name: Joint aspiration, specimen: fluid, aka: [knee synovial, toe synovial, ankle synovial, hip synovial, wrist synovial,
     elbow synovial, shoulder synovial, first MTP synovial, knee aspirate, toe aspirate, ankle aspirate, hip aspirate, wrist aspirate,
     elbow aspirate, shoulder aspirate, synovial culture, synovial crystals, synovial culture crystals, knee synovial culture,
     knee synovial crystals, knee synovial culture crystals, synovial aspiration, synovial polarized, synovial polarized light,
     knee joint arthrocentesis], normal: "Scant clear fluid with few cells, and no crystals or organisms."}
  thoracentesis:
    {name: Thoracentesis, specimen: fluid, aka: [thoracentesis culture, thoracentesis cytology, thoracentesis ultrasound,
     thoracentesis protein LDH], normal: No pleural fluid to sample.}
  paracentesis:
    {name: Paracentesis, specimen: fluid, aka: [paracentesis abdominal, paracentesis culture, paracentesis cytology,
     paracentesis ultrasound, paracentesis SAAG, paracentesis albumin, SAAG, abdominal tap], normal: No ascites to sample.}

  # Biopsies
  biopsy:
    {name: Biopsy, aka: [tissue biopsy, lesion biopsy, mass biopsy, tumor biopsy, excisional biopsy, incisional biopsy, core biopsy,
     needle biopsy, core needle biopsy, CT biopsy, ultrasound biopsy, FNA biopsy, FNA, core needle biopsy mass],
     like: [skin-biopsy, lymph-node-biopsy, duodenal-biopsy, kidney-biopsy, liver-biopsy, temporal-artery-biopsy, bone-marrow-biopsy],
     normal: "Normal tissue, with no inflammation or malignancy."}
  skin-biopsy:
    {name: Skin biopsy, aka: [punch biopsy, punch biopsy lesion, shave biopsy, shave biopsy lesion, skin punch biopsy,
     skin punch biopsy lesion, skin shave biopsy, skin shave biopsy lesion, skin lesion biopsy, skin lesion excisional biopsy, rash biopsy,
     skin biopsy immunofluorescence, skin biopsy direct immunofluorescence], like: [biopsy], normal: Normal skin.}
  lymph-node-biopsy:
    {name: Lymph node biopsy, aka: [node excisional biopsy, node core biopsy, node core needle biopsy, cervical node biopsy,
     cervical node excisional biopsy, cervical node core biopsy, cervical node core needle biopsy, axillary node biopsy,
     axillary node excisional biopsy, axillary node core biopsy, axillary node core needle biopsy, supraclavicular node biopsy,
     supraclavicular node excisional biopsy, supraclavicular node core biopsy, supraclavicular node core needle biopsy, neck node biopsy,
     neck node excisional biopsy, neck node core biopsy, neck node core needle biopsy, node FNA, node excision, cervical node FNA,
     cervical node excision], like: [biopsy], normal: "A normal node, with no malignancy or granulomas."}
  bone-marrow-biopsy:
    {name: Bone marrow biopsy, aka: [marrow aspiration, marrow aspiration biopsy, marrow exam, marrow biopsy, bone marrow aspiration,
     bone marrow aspiration biopsy, bone marrow exam, bone marrow trephine, bone marrow trephine biopsy, bone marrow aspiration trephine,
     bone marrow aspiration trephine biopsy, BMBx], normal: "Normal cellularity and maturation, with no abnormal cells."}
  kidney-biopsy:
    {name: Kidney biopsy, aka: [percutaneous kidney biopsy, needle kidney biopsy, ultrasound kidney biopsy,
     kidney biopsy immunofluorescence, kidney biopsy immunofluorescence electron], normal: "Normal glomeruli, tubules and vessels."}
  liver-biopsy:
    {name: Liver biopsy, aka: [percutaneous liver biopsy, needle liver biopsy, ultrasound liver biopsy, transjugular liver biopsy],
     normal: "Normal liver, with no inflammation, fat or fibrosis."}
  duodenal-biopsy:
    {name: Duodenal biopsy, aka: [small bowel biopsy, small intestine biopsy, small intestinal biopsy, jejunal biopsy,
     endoscopic duodenal biopsy], normal: "Normal villi, with no inflammation."}
  temporal-artery-biopsy:
    {name: Temporal artery biopsy, aka: [temporal biopsy], normal: "A normal artery, with no inflammation or giant cells."}

  # Tracings and heart tests
  ecg:
    {name: Electrocardiogram, loinc: 11524-6, aka: [ECG V4R,
     rhythm strip, ECG rhythm strip, heart tracing, heart ECG, QTc, QTc interval, ECG QTc,
     ECG QTc interval], normal: "Normal sinus rhythm, with normal intervals and no ST or T wave changes."}
  holter:
    {name: Holter monitor, aka: [ambulatory ECG monitoring 48, ambulatory ECG monitoring 24, Holter 48,
     24-hour Holter, 24-hour Holter monitor, 48-hour Holter, 48-hour Holter monitor, Holter ECG,
     Holter ECG monitor, ambulatory ECG, ambulatory ECG monitor, 24-hour ECG, 24-hour ECG monitor, continuous ECG, continuous ECG monitor,
     event monitor, event recorder, cardiac event monitor, cardiac event recorder, telemetry, cardiac telemetry, cardiac monitor,
     loop recorder, Zio patch, 24-hour tape], like: [ecg], normal: "Sinus rhythm throughout, with no significant arrhythmia."}
  echocardiogram:
    {name: Echocardiogram, loinc: 34552-0, aka: [heart ultrasound, heart echo, Doppler echo, echo bubble, echo color Doppler,
     echo ejection fraction], like: [transesophageal-echo], normal: "Normal chambers, valves and ejection fraction, with no effusion."}
  transesophageal-echo:
    {name: Transesophageal echocardiogram, aka: [TEE, TOE echo], like: [echocardiogram],
     normal: "Normal valves and aorta, with no clot or vegetation."}
  stress-test:
    {name: Cardiac stress test, aka: [exercise stress, exercise stress ECG, treadmill stress, treadmill stress ECG,
     exercise treadmill stress, exercise treadmill stress ECG, stress ECG, exercise ECG, exercise test, treadmill ECG, treadmill test,
     exercise tolerance test, exercise treadmill test, stress echo, exercise stress echo, dobutamine stress echo, nuclear stress,
     pharmacologic stress, myocardial perfusion, myocardial perfusion stress], normal: No chest pain or sign of ischemia with stress.}
  coronary-angiogram:
    {name: Coronary angiogram, aka: [heart catheterization, coronary catheterization, heart catheterization coronary angiogram,
     CT coronary angiogram, invasive coronary angiogram, cardiac CT coronary angiogram, cardiac angiogram, cardiac CT angiogram, CCTA,
     CTCA], normal: The coronary arteries are not narrowed.}
  right-heart-catheterization:
    {name: Right heart catheterization, aka: [Swan-Ganz, Swan-Ganz catheter], like: [echocardiogram],
     normal: Normal right heart and pulmonary pressures.}
  ankle-brachial-index: {name: Ankle-brachial index, normal: Normal in both legs.}
  eeg:
    {name: Electroencephalogram, loinc: 11523-8, aka: [video EEG, sleep deprived EEG, sleep EEG, ambulatory EEG, continuous EEG,
     EEG monitoring, video EEG monitoring], normal: "A normal background, with no epileptiform activity."}
  emg-nerve-conduction:
    {name: Electromyography and nerve conduction, aka: [nerve conduction upper lower limbs,
     EMG needle, EMG leg, EMG arm, EMG single fiber, EMG single fibre, EMG motor,
     repetitive nerve stimulation, EMG repetitive nerve stimulation, nerve studies], normal: Normal nerve conduction and muscle activity.}
  evoked-potentials: {name: Evoked potentials, aka: [VEP, somatosensory evoked potentials, SSEP], normal: Normal latencies and amplitudes.}
  sleep-study:
    {name: Sleep study, aka: [polysomnography, overnight polysomnography, sleep polysomnography, overnight sleep study, home sleep study,
     sleep apnea test, sleep apnoea test, home sleep apnea test, home sleep apnoea test, multiple sleep latency,
     MSLT multiple sleep latency, MSLT, overnight oximetry], normal: "Normal sleep, with no significant apnea."}
  spirometry:
    {name: Spirometry, aka: [PFTs, PFTs DLCO, PFTs spirometry, PFTs spirometry DLCO, spirometry bronchodilator, spirometry reversibility,
     spirometry bronchodilator response, spirometry bronchodilator reversibility, spirometry pre post bronchodilator, PFTs bronchodilator,
     PFTs reversibility, PFTs bronchodilator response, PFTs bronchodilator reversibility, PFTs pre post bronchodilator, FEV1, FEV1 ratio,
     FEV1 FVC, FEV1 FVC ratio, FVC, vital capacity, forced vital capacity, peak flow, peak flow rate, peak expiratory flow,
     peak expiratory flow rate, PEFR, DLCO, lung volumes], normal: "Normal volumes and flows, with no obstruction."}

  # X-rays
  chest-xray:
    {name: Chest X-ray, loinc: 36643-5, aka: [chest film, lung X-ray, rib X-ray],
     normal: "Clear lungs and a normal heart size, with no effusion or pneumothorax."}
  abdominal-xray:
    {name: Abdominal X-ray, aka: [KUB, KUB X-ray, abdominal KUB, abdominal X-ray KUB, abdominal film, abdominal series,
     acute abdominal series, flat plate, abdominal X-ray flat plate, flat upright abdominal X-ray, obstruction series],
     normal: "A normal gas pattern, with no free air or stone."}
  pelvis-xray:
    {name: Pelvis X-ray, aka: [sacroiliac X-ray, sacroiliac pelvis X-ray], like: [hip-xray],
     normal: "Normal bones, hips and sacroiliac joints."}
  hip-xray:
    {name: Hip X-ray, aka: [hip joint X-ray, hip pelvis X-ray, hip frog leg X-ray, hip film], like: [pelvis-xray],
     normal: "No fracture, and a normal joint."}
  knee-xray:
    {name: Knee X-ray, aka: [knee joint X-ray, standing knee X-ray, patella X-ray, knee film],
     normal: "No fracture or effusion, and normal joint spaces."}
  shoulder-xray: {name: Shoulder X-ray, aka: [shoulder joint X-ray, clavicle X-ray, shoulder film], normal: No fracture or dislocation.}
  hand-xray:
    {name: Hand and wrist X-ray, aka: [Hand wrist X-ray, wrist X-ray, finger X-ray, thumb X-ray, scaphoid X-ray, hand film],
     normal: "No fracture or erosion, and normal joint spaces."}
  foot-xray:
    {name: Foot and ankle X-ray, aka: [Foot ankle X-ray, ankle X-ray, toe X-ray, big toe X-ray, great toe X-ray, heel X-ray,
     first MTP joint X-ray, foot film], normal: "No fracture or erosion, and normal joint spaces."}
  hand-and-foot-xrays: {name: X-rays of the hands and feet, aka: [X-rays hands feet], members: [hand-xray, foot-xray]}
  spine-xray:
    {name: Spine X-ray, aka: [back X-ray, cervical X-ray, spine film, spine X-ray flexion extension],
     normal: "Normal alignment and disc spaces, with no fracture."}
  spine-and-pelvis-xrays:
    {name: X-rays of the spine and pelvis, aka: [X-rays spine pelvis, spine sacroiliac X-ray], members: [spine-xray, pelvis-xray]}
  neck-xray:
    {name: Neck X-ray, aka: [soft tissue neck, soft tissue neck X-ray, neck film, airway X-ray],
     normal: "A normal airway, epiglottis and soft tissues."}
  skeletal-survey: {name: Skeletal survey, aka: [bone survey, skeletal X-ray, skeletal survey X-ray], normal: No fracture or bone lesion.}
  bone-density: {name: Bone density scan, aka: [DEXA hip, DEXA spine, DEXA hip spine, DEXA bone], normal: Bone density is normal for age.}
  mammogram:
    {name: Mammogram, loinc: 24606-6, aka: [mammo, breast mammogram, digital mammogram, tomosynthesis, breast tomosynthesis],
     normal: No mass or suspicious calcification.}
  barium-swallow:
    {name: Barium swallow, aka: [esophagram, oesophagram, esophagogram, barium esophagram, barium oesophagram, barium esophagogram,
     contrast swallow, Gastrografin swallow, modified barium swallow, swallow study, upper GI series, barium meal, videofluoroscopy],
     normal: "Normal swallowing, with no narrowing or reflux."}
  contrast-enema:
    {name: Contrast enema, aka: [barium enema, air enema, Gastrografin enema, water soluble enema, double contrast barium enema,
     lower GI series], normal: "A normal colon, with no narrowing or obstruction."}

  # CT
  ct-head: {name: CT head, loinc: 24725-4, aka: [CT skull, CTH, NCHCT], normal: "No bleeding, mass, infarct or fracture."}
  ct-angiogram-head:
    {name: CT angiogram of the head and neck, aka: [CT angiogram head neck, CTA neck, CTA carotid, MRA head, MRA neck, MRA carotid,
     MRA head neck, CTA circle Willis, cerebral angiogram], normal: "No aneurysm, narrowing, dissection or occlusion."}
  ct-temporal-bone:
    {name: CT temporal bones, aka: [CT mastoid, CT petrous bone, CT petrous temporal bone, CT ear, CT middle ear, CT IAC,
     high resolution CT temporal bone, HRCT temporal bone], normal: "Normal ossicles, middle ears, inner ears and mastoids."}
  ct-sinuses: {name: CT sinuses, aka: [CT maxillofacial, CT face, CT facial bones, CT nose sinuses], normal: The sinuses are clear.}
  ct-neck: {name: CT neck, aka: [CT soft tissue neck, CT throat, CT larynx], normal: "No mass, abscess or enlarged node."}
  ct-chest:
    {name: CT chest, loinc: 24627-2, aka: [CT lungs, CT mediastinum, CT chest lungs, high resolution CT chest, high resolution CT lungs,
     low dose CT chest, low dose CT lungs], like: [ct-pulmonary-angiogram, chest-xray], normal: No abnormality of the lungs or mediastinum.}
  ct-pulmonary-angiogram:
    {name: CT pulmonary angiogram, aka: [CTA chest, CTA chest PE, CTPA chest, CTPA PE, CTPA chest PE, CT PE, CT chest PE, CT angiogram PE,
     CTPE, CTA pulmonary arteries, pulmonary angiogram], like: [ct-chest], normal: "No pulmonary embolism, and a normal aorta and lungs."}
  ct-aortogram:
    {name: CT angiogram of the aorta, aka: [CT angiogram aorta, CTA chest aorta, CTA chest dissection, CTA chest aortic dissection,
     CTA chest abdomen, CTA chest abdomen pelvis, CT aorta, CT aortic dissection, aortogram],
     like: [ct-angiogram-abdomen, ct-pulmonary-angiogram, ct-chest], normal: "A normal aorta, with no aneurysm or dissection."}
  ct-abdomen:
    {name: CT abdomen and pelvis, aka: [CT abdomen pelvis, CT A/P, CT AP, CTAP, CT pelvis, CT KUB, CT kidneys, CT urogram, CT urography,
     CT liver, CT pancreas, CT adrenal, CT appendix, CT enterography, CT urine tract, CT stone, CT renal stone, CT abdomen stone,
     CT abdomen renal stone, CT abdomen pelvis stone, CT abdomen pelvis renal stone, CT abdomen pancreas, CT abdomen adrenal,
     triple phase CT liver, triple phase CT abdomen, multiphase CT liver, multiphase CT abdomen, low dose CT KUB],
     like: [ct-angiogram-abdomen, abdominal-ultrasound, kidney-ultrasound], normal: No abnormality of the abdominal or pelvic organs.}
  ct-angiogram-abdomen:
    {name: CT angiogram of the abdomen, aka: [CTA abdomen pelvis, CTA A P, CTA abdominal aorta, CTA mesenteric, CTA abdomen mesenteric,
     CTA renal, CTA renal arteries, mesenteric angiogram], like: [ct-abdomen],
     normal: "A normal aorta and branches, with no aneurysm or occlusion."}
  ct-chest-abdomen-pelvis:
    {name: "CT chest, abdomen and pelvis", aka: [CT chest abdomen, CT CAP, CT C/A/P, CT TAP, staging CT], members: [ct-chest, ct-abdomen]}
  ct-neck-to-pelvis:
    {name: "CT neck, chest, abdomen and pelvis", aka: ["CT neck, chest, abdomen pelvis", ct neck pelvis, whole body CT,
     CT neck chest abdomen], members: [ct-neck, ct-chest, ct-abdomen]}
  ct-neck-and-chest: {name: CT neck and chest, aka: [CT neck chest], members: [ct-neck, ct-chest]}
  ct-spine:
    {name: CT spine, aka: [CT back, CT cervical, CT myelogram], like: [mri-spine, spine-xray],
     normal: "Normal alignment, with no fracture or bone lesion."}

  # MRI
  mri-brain:
    {name: MRI brain, loinc: 24590-2, aka: [MRI brain DWI, MRI brain diffusion, MRI brain diffusion weighted, MRI brain FLAIR,
     MRI brain epilepsy, MRI brain seizure, MRI brain stroke, MRI brain MS, diffusion weighted MRI, MRI posterior fossa],
     like: [mri-pituitary, mri-internal-auditory-canal, ct-head], normal: "No infarct, mass, bleeding or white matter lesion."}
  mri-spine:
    {name: MRI spine, aka: [MRI back, MRI cervical, MRI total spine, MRI sacroiliac, MRI spine sacroiliac, MRI cauda equina],
     like: [ct-spine], normal: "A normal cord, discs and vertebrae, with no compression."}
  mri-brain-and-spine: {name: MRI brain and spine, aka: [MRI brain spine, MRI neuraxis], members: [mri-brain, mri-spine]}
  mri-pituitary:
    {name: MRI pituitary, aka: [MRI brain pituitary, dynamic MRI pituitary], like: [mri-brain],
     normal: A normal pituitary gland and optic chiasm.}
  mri-internal-auditory-canal:
    {name: MRI internal auditory canals, aka: [MRI brain IAC, MRI inner ear, MRI ear, MRI temporal bone], like: [mri-brain],
     normal: "Normal canals and nerves, with no mass."}
  mri-orbits:
    {name: MRI orbits, aka: [MRI optic nerve, MRI eye, MRI orbits optic nerves, MRI orbits fat suppression], like: [mri-brain],
     normal: "Normal optic nerves, globes and eye muscles."}
  mri-brain-and-orbits:
    {name: MRI brain and orbits, aka: [MRI brain orbits, MRI brain optic nerves, MRI brain orbits fat suppression], members: [mri-brain,
     mri-orbits]}
  mri-abdomen:
    {name: MRI abdomen, aka: [MRCP, MRCP MRI abdomen, MRI liver, MRI pancreas, MRI adrenal, MRI kidneys, MRI enterography,
     MRI abdomen pelvis], like: [ct-abdomen, abdominal-ultrasound], normal: No abnormality of the abdominal organs or bile ducts.}
  mri-pelvis:
    {name: MRI pelvis, aka: [MRI uterus, MRI prostate], like: [pelvic-ultrasound, ct-abdomen, pelvis-xray],
     normal: Normal pelvic organs and bones.}
  mri-hip: {name: MRI hip, aka: [MRI hip joint], like: [hip-xray], normal: "A normal joint and marrow, with no fracture."}
  mri-knee: {name: MRI knee, aka: [MRI knee joint], like: [knee-xray], normal: "Normal menisci, ligaments and cartilage."}
  mri-shoulder:
    {name: MRI shoulder, aka: [MRI shoulder joint, MRI rotator cuff, MRI shoulder arthrogram], normal: A normal rotator cuff and labrum.}
  mri-heart:
    {name: MRI heart, aka: [CMR, CMR cardiac MRI], like: [echocardiogram],
     normal: "Normal size and function, with no scar or inflammation."}

  # Ultrasound
  abdominal-ultrasound:
    {name: Abdominal ultrasound, loinc: 24558-9, aka: [RUQ ultrasound, RLQ ultrasound, liver ultrasound, gallbladder ultrasound,
     appendix ultrasound, aorta ultrasound, abdominal RUQ ultrasound, abdominal RLQ ultrasound, abdominal liver ultrasound,
     abdominal gallbladder ultrasound, abdominal appendix ultrasound, abdominal aorta ultrasound, spleen ultrasound, pancreas ultrasound,
     pyloric ultrasound, upper abdominal ultrasound, liver gallbladder ultrasound, liver spleen ultrasound, RUQ gallbladder ultrasound,
     gallbladder tree ultrasound, FAST scan, FAST exam, FAST ultrasound], like: [kidney-ultrasound, ct-abdomen],
     normal: "Normal liver, gallbladder, bile ducts, pancreas, spleen, kidneys and aorta, with no free fluid."}
  kidney-ultrasound:
    {name: Kidney ultrasound, aka: [kidney bladder ultrasound, bladder ultrasound, KUB ultrasound, renal tract ultrasound,
     urinary tract ultrasound, retroperitoneal ultrasound], like: [abdominal-ultrasound, ct-abdomen],
     normal: "Normal kidneys and bladder, with no stone or hydronephrosis."}
  bladder-scan:
    {name: Bladder scan, aka: [PVR, PVR volume, PVR urine, bladder PVR, bladder PVR volume, bladder PVR urine], like: [kidney-ultrasound],
     normal: The bladder empties normally.}
  pelvic-ultrasound:
    {name: Pelvic ultrasound, loinc: 24869-0, aka: [transvaginal, transvaginal ultrasound, transvaginal pelvic,
     transvaginal pelvic ultrasound, ovarian ultrasound, ovaries ultrasound, uterus ultrasound, uterine ultrasound, obstetric ultrasound,
     fetal ultrasound, pregnancy ultrasound, gynecologic ultrasound, vaginal ultrasound, transvaginal transabdominal ultrasound,
     transvaginal transabdominal pelvic ultrasound], normal: "Normal pelvic organs, with no mass or free fluid."}
  abdominal-and-pelvic-ultrasound:
    {name: Ultrasound of the abdomen and pelvis, aka: [Ultrasound abdomen pelvis], members: [abdominal-ultrasound, pelvic-ultrasound]}
  neck-ultrasound:
    {name: Neck ultrasound, aka: [thyroid ultrasound, parathyroid ultrasound, neck thyroid ultrasound, neck parathyroid ultrasound,
     thyroid parathyroid ultrasound, soft tissue neck ultrasound, cervical node ultrasound, neck node ultrasound, neck mass ultrasound],
     normal: "A normal thyroid, with no mass or enlarged node."}
  breast-ultrasound: {name: Breast ultrasound, aka: [breast axilla ultrasound], like: [mammogram], normal: No mass or cyst.}
  scrotal-ultrasound:
    {name: Scrotal ultrasound, loinc: 25002-7, aka: [color Doppler scrotum, colour Doppler scrotum],
     normal: "Normal blood flow, with no mass or fluid."}
  lung-ultrasound:
    {name: Lung ultrasound, aka: [chest ultrasound, pleural ultrasound], like: [chest-xray],
     normal: "Normal lung sliding, with no effusion or consolidation."}
  leg-vein-ultrasound:
    {name: Leg vein ultrasound, aka: [leg ultrasound, leg ultrasound DVT, vein ultrasound, vein ultrasound DVT, leg vein ultrasound DVT,
     compression leg ultrasound, compression leg ultrasound DVT, compression vein ultrasound, compression vein ultrasound DVT,
     compression leg vein ultrasound, compression leg vein ultrasound DVT, compression ultrasound, DVT ultrasound, DVT scan, DVT study,
     leg deep vein ultrasound], normal: "The deep veins compress normally, with no clot."}
  carotid-ultrasound:
    {name: Carotid ultrasound, aka: [carotid artery ultrasound, neck carotid ultrasound, neck artery ultrasound], like: [ct-angiogram-head],
     normal: No significant narrowing on either side.}
  joint-ultrasound:
    {name: Joint ultrasound, aka: [knee ultrasound, knee joint ultrasound, hip ultrasound, hip joint ultrasound, shoulder ultrasound,
     shoulder joint ultrasound, wrist ultrasound, wrist joint ultrasound, hand ultrasound, hand joint ultrasound, ankle ultrasound,
     ankle joint ultrasound, elbow ultrasound, elbow joint ultrasound, foot ultrasound, foot joint ultrasound, toe ultrasound,
     toe joint ultrasound, musculoskeletal ultrasound, tendon ultrasound, Achilles ultrasound, Achilles tendon ultrasound,
     rotator cuff ultrasound], normal: "No effusion, synovitis or tendon tear."}

  # Nuclear scans and endoscopy
  vq-scan:
    {name: Ventilation-perfusion scan, aka: [V/Q, V/Q scintigraphy, V/Q lung, V/Q lung scintigraphy, lung perfusion scan,
     lung scintigraphy], normal: Normal ventilation and perfusion.}
  hida-scan:
    {name: HIDA scan, aka: [HIDA, HIDA gallbladder, HIDA CCK, HIDA ejection fraction, hepatobiliary scintigraphy],
     normal: The gallbladder fills and empties normally.}
  thyroid-uptake-scan:
    {name: Thyroid uptake scan, aka: [RAIU, thyroid RAIU, thyroid uptake, thyroid scan, thyroid scintigraphy, thyroid uptake scintigraphy,
     thyroid nuclear scan, iodine uptake, I-123 uptake, I-123 thyroid uptake], normal: "Normal, even uptake."}
  parathyroid-scan:
    {name: Parathyroid scan, aka: [sestamibi, sestamibi scintigraphy, sestamibi SPECT, sestamibi SPECT CT, parathyroid sestamibi,
     parathyroid sestamibi scintigraphy, parathyroid sestamibi SPECT, parathyroid sestamibi SPECT CT, parathyroid scintigraphy,
     parathyroid MIBI, parathyroid imaging, MIBI], normal: No overactive parathyroid tissue.}
  pet-scan: {name: PET scan, aka: [PET, PET whole body, PET CT, PET CT whole body], normal: No abnormal uptake.}
  bone-scan:
    {name: Bone scan, aka: [bone scintigraphy, skeletal scintigraphy, nuclear bone scan, whole body bone scan, three phase bone scan,
     triple phase bone scan], normal: No abnormal uptake.}
  upper-endoscopy:
    {name: Upper endoscopy, aka: [EGD, EGD biopsy, upper endoscopy biopsy, upper GI endoscopy, upper GI endoscopy biopsy,
     EGD upper endoscopy, EGD upper endoscopy biopsy, endoscopy, endoscopy biopsy], normal: "Normal esophagus, stomach and duodenum."}
  endoscopy-and-duodenal-biopsy:
    {name: Upper endoscopy with duodenal biopsy, aka: [Upper endoscopy duodenal biopsy, endoscopy duodenal biopsy, EGD duodenal biopsy,
     EGD small bowel biopsy, endoscopy small bowel biopsy, upper GI endoscopy duodenal biopsy, upper GI endoscopy small bowel biopsy,
     upper endoscopy small bowel biopsy], members: [upper-endoscopy, duodenal-biopsy]}
  colonoscopy:
    {name: Colonoscopy, aka: [colonoscopy biopsy, ileocolonoscopy, ileocolonoscopy biopsy, sigmoidoscopy, sigmoidoscopy biopsy,
     flexible sigmoidoscopy, flexible sigmoidoscopy biopsy, flex sig, lower endoscopy, lower GI endoscopy, colonoscopy ileoscopy],
     normal: A normal colon and terminal ileum.}
  anoscopy: {name: Anoscopy, aka: [proctoscopy], like: [rectal-exam], normal: A normal anal canal.}
  cystoscopy:
    {name: Cystoscopy, aka: [flexible cystoscopy, rigid cystoscopy, cystourethroscopy, cystoscopy biopsy],
     normal: A normal urethra and bladder.}
  bronchoscopy:
    {name: Bronchoscopy, aka: [flexible bronchoscopy, rigid bronchoscopy, fiberoptic bronchoscopy, bronchoscopy biopsy, bronchoscopy BAL,
     bronchoscopy lavage, bronchoalveolar lavage, bronchoscopy bronchoalveolar lavage], normal: "Normal airways, with no lesion."}
