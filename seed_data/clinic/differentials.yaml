# By specialty: further diseases that are wrong as the whole answer to any of its cases. None is a name of a case's own
# diagnosis. A name that is neither here nor in a case is left undecided.
emergency-medicine: [sepsis, asthma, asthma exacerbation, anaphylaxis, costochondritis, musculoskeletal chest pain, myocarditis,
  cardiac tamponade, heart failure, stable angina, esophageal spasm, esophageal rupture, gastritis, peptic ulcer disease,
  food poisoning, viral infection, viral illness, viral syndrome, COVID-19, meningitis, pleurisy, rib fracture, atrial flutter,
  ectopic pregnancy, adrenal crisis, salicylate poisoning, cyanide poisoning, methemoglobinemia, bronchitis, sinusitis, anxiety,
  dehydration, anemia]
geriatrics: [fibromyalgia, giant cell arteritis, statin myopathy, frozen shoulder, rotator cuff tear, gout, pseudogout,
  heart failure, vasovagal syncope, sinus bradycardia, sinus tachycardia, ventricular tachycardia, first-degree AV block,
  transient ischemic attack, stroke, seizure, delirium, urinary tract infection, depression, Lewy body dementia,
  frontotemporal dementia, progressive supranuclear palsy, spinal stenosis, Waldenstrom macroglobulinemia, amyloidosis, lymphoma,
  leukemia, prostate cancer, Paget disease, chronic kidney disease]
internal-medicine: [Hashimoto thyroiditis, toxic adenoma, thyroid cancer, asthma, COPD, lung cancer, COVID-19, heart failure,
  Brugada syndrome, hypertrophic cardiomyopathy, ventricular tachycardia, bundle branch block, sarcoidosis, vitamin D toxicity,
  milk-alkali syndrome, fibromyalgia, rheumatic fever, atrial myxoma, myocarditis, pericarditis, HIV infection,
  ulcerative colitis, inflammatory bowel disease, microscopic colitis, small intestinal bacterial overgrowth,
  pancreatic insufficiency, Whipple disease, tropical sprue, anxiety]
neurology: [botulism, amyotrophic lateral sclerosis, cauda equina syndrome, spinal cord compression, Lambert-Eaton syndrome,
  periodic paralysis, tick paralysis, polymyositis, stroke, ischemic stroke, transient ischemic attack, meningitis, encephalitis,
  tension headache, tension-type headache, sinusitis, giant cell arteritis, hemicrania continua, SUNCT, brain tumor,
  cerebral venous sinus thrombosis, carotid dissection, neurosyphilis, tabes dorsalis, copper deficiency, alcoholic neuropathy,
  Lyme disease, diffuse axonal injury, conversion disorder]
ophthalmology: [conjunctivitis, episcleritis, keratitis, corneal abrasion, corneal ulcer, dry eye, endophthalmitis,
  orbital cellulitis, optic neuritis, ischemic optic neuropathy, papilledema, idiopathic intracranial hypertension,
  diabetic retinopathy, macular degeneration, macular hole, central serous chorioretinopathy, branch retinal vein occlusion,
  posterior vitreous detachment, amaurosis fugax, ocular hypertension, meningioma, optic glioma, cataract, presbyopia, migraine]
otolaryngology: [tonsillitis, peritonsillar cellulitis, viral pharyngitis, Ludwig angina, dental abscess, diphtheria,
  acute otitis media, otitis externa, mastoiditis, tympanosclerosis, ossicular discontinuity, eustachian tube dysfunction,
  cerumen impaction, age-related hearing loss, labyrinthitis, BPPV, perilymph fistula, autoimmune inner ear disease,
  sudden sensorineural hearing loss, stroke, nasopharyngeal carcinoma]
pediatrics: [viral exanthem, roseola, rubella, hand foot and mouth disease, toxic shock syndrome, Stevens-Johnson syndrome,
  juvenile idiopathic arthritis, rheumatic fever, MIS-C, meningitis, urinary tract infection, GERD, overfeeding, duodenal atresia,
  Hirschsprung disease, necrotizing enterocolitis, infantile colic, constipation, volvulus, ADHD, autism, tic disorder,
  febrile seizure, juvenile myoclonic epilepsy, leukemia, ITP, child abuse, angioedema, orbital cellulitis, nephritic syndrome,
  kwashiorkor]
psychiatry: [generalized anxiety disorder, social anxiety disorder, specific phobia, agoraphobia, major depressive disorder,
  depression, dysthymia, cyclothymia, schizophrenia, schizoaffective disorder, brief psychotic disorder, delusional disorder,
  borderline personality disorder, narcissistic personality disorder, adjustment disorder, acute stress disorder,
  somatic symptom disorder, body dysmorphic disorder, binge eating disorder, ADHD, benzodiazepine withdrawal, serotonin syndrome,
  alcohol intoxication, Addison disease, essential tremor]
surgery: [mesenteric adenitis, mesenteric ischemia, Meckel diverticulitis, epiploic appendagitis, pyelonephritis,
  urinary tract infection, kidney stone, renal colic, nephrolithiasis, inguinal hernia, abdominal aortic aneurysm,
  choledocholithiasis, hepatitis, gastritis, GERD, gastroenteritis, constipation, large bowel obstruction,
  colonic pseudo-obstruction, gastric outlet obstruction, ulcerative colitis, infectious colitis, pancreatic cancer,
  esophageal rupture, ovarian torsion]
