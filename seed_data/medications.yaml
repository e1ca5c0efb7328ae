# Drugs, each with a usual adult dose. The route is oral, the unit mg, and the frequency once a day, unless given.
#   class       a patient never has two active drugs of one class, nor one of a class that they are allergic to
#   next        the stronger product that the dose is raised to
#   avoid       conditions in which it is not given
#   interacts   classes that it is not given with
#   days        the length of a course; every_days, the time between doses; as_needed, what for

lisinopril: {rxnorm: "314076", name: lisinopril 10 MG Oral Tablet, class: ace-inhibitor, dose: 10, next: lisinopril-20}
lisinopril-20: {rxnorm: "314077", name: lisinopril 20 MG Oral Tablet, class: ace-inhibitor, dose: 20}
amlodipine: {rxnorm: "197361", name: amlodipine 5 MG Oral Tablet, class: calcium-blocker, dose: 5, next: amlodipine-10}
amlodipine-10: {rxnorm: "308135", name: amlodipine 10 MG Oral Tablet, class: calcium-blocker, dose: 10}
hydrochlorothiazide: {rxnorm: "310798", name: hydrochlorothiazide 25 MG Oral Tablet, class: diuretic, dose: 25, avoid: [gout, heart-failure]}
furosemide: {rxnorm: "310429", name: furosemide 20 MG Oral Tablet, class: diuretic, dose: 20, next: furosemide-40}
furosemide-40: {rxnorm: "313988", name: furosemide 40 MG Oral Tablet, class: diuretic, dose: 40}
metoprolol: {rxnorm: "866427", name: 24 HR metoprolol succinate 25 MG Extended Release Oral Tablet, class: beta-blocker, dose: 25, next: metoprolol-50}
metoprolol-50: {rxnorm: "866436", name: 24 HR metoprolol succinate 50 MG Extended Release Oral Tablet, class: beta-blocker, dose: 50}
apixaban: {rxnorm: "1364445", name: apixaban 5 MG Oral Tablet, class: anticoagulant, dose: 5, per_day: 2, interacts: [nsaid, antiplatelet]}
warfarin: {rxnorm: "855332", name: warfarin sodium 5 MG Oral Tablet, class: anticoagulant, dose: 5, interacts: [nsaid, antiplatelet, sulfonamide]}
enoxaparin: {rxnorm: "67108", name: enoxaparin, class: anticoagulant, dose: 40, route: subcutaneous, interacts: [nsaid]}
heparin: {rxnorm: "5224", name: heparin, class: anticoagulant, dose: 5000, unit: U, per_day: 3, route: subcutaneous}
aspirin: {rxnorm: "243670", name: aspirin 81 MG Oral Tablet, class: antiplatelet, dose: 81, avoid: [atrial-fibrillation]}
atorvastatin: {rxnorm: "617310", name: atorvastatin 20 MG Oral Tablet, class: statin, dose: 20, next: atorvastatin-40}
atorvastatin-40: {rxnorm: "617311", name: atorvastatin 40 MG Oral Tablet, class: statin, dose: 40}
simvastatin: {rxnorm: "312961", name: simvastatin 20 MG Oral Tablet, class: statin, dose: 20, interacts: [macrolide]}
metformin: {rxnorm: "861007", name: metformin hydrochloride 500 MG Oral Tablet, class: biguanide, dose: 500, per_day: 2, next: metformin-1000}
metformin-1000: {rxnorm: "861004", name: metformin hydrochloride 1000 MG Oral Tablet, class: biguanide, dose: 1000, per_day: 2, avoid: [kidney-disease]}
empagliflozin: {rxnorm: "1545658", name: empagliflozin 10 MG Oral Tablet, class: sglt2-inhibitor, dose: 10}
levothyroxine-25: {rxnorm: "10582", name: levothyroxine, class: thyroid-hormone, dose: 25, unit: ug}
levothyroxine: {rxnorm: "966221", name: levothyroxine sodium 0.05 MG Oral Tablet, class: thyroid-hormone, dose: 50, unit: ug, next: levothyroxine-75}
levothyroxine-75: {rxnorm: "966222", name: levothyroxine sodium 0.075 MG Oral Tablet, class: thyroid-hormone, dose: 75, unit: ug}
methimazole: {rxnorm: "6835", name: methimazole, class: antithyroid, dose: 5}
omeprazole: {rxnorm: "198051", name: omeprazole 20 MG Delayed Release Oral Capsule, class: proton-pump-inhibitor, dose: 20}
ondansetron: {rxnorm: "198052", name: ondansetron 4 MG Oral Tablet, class: antiemetic, dose: 4, per_day: 3, days: 3}
sertraline: {rxnorm: "312941", name: sertraline 50 MG Oral Tablet, class: ssri, dose: 50, next: sertraline-100}
sertraline-100: {rxnorm: "312938", name: sertraline 100 MG Oral Tablet, class: ssri, dose: 100}
citalopram: {rxnorm: "200371", name: citalopram 20 MG Oral Tablet, class: ssri, dose: 20}
buspirone: {rxnorm: "866083", name: buspirone hydrochloride 10 MG Oral Tablet, class: azapirone, dose: 10, per_day: 2}
trazodone: {rxnorm: "856377", name: trazodone hydrochloride 50 MG Oral Tablet, class: sedative, dose: 50}
haloperidol: {rxnorm: "5093", name: haloperidol, class: antipsychotic, dose: 1, per_day: 2, avoid: [parkinsons]}
levetiracetam: {rxnorm: "311289", name: levetiracetam 500 MG Oral Tablet, class: antiepileptic, dose: 500, per_day: 2}
topiramate: {rxnorm: "151226", name: topiramate 50 MG Oral Tablet, class: antiepileptic, dose: 50, per_day: 2}
gabapentin: {rxnorm: "310431", name: gabapentin 300 MG Oral Capsule, class: gabapentinoid, dose: 300, per_day: 2}
donepezil: {rxnorm: "997229", name: donepezil hydrochloride 5 MG Oral Tablet, class: cholinesterase-inhibitor, dose: 5, next: donepezil-10}
donepezil-10: {rxnorm: "997223", name: donepezil hydrochloride 10 MG Oral Tablet, class: cholinesterase-inhibitor, dose: 10}
levodopa: {rxnorm: "197444", name: carbidopa 25 MG / levodopa 100 MG Oral Tablet, class: dopaminergic, dose: 1, unit: "{tbl}", label: tablet, per_day: 3}
ferrous-sulfate: {rxnorm: "310325", name: ferrous sulfate 325 MG Oral Tablet, class: iron, dose: 325}
cholecalciferol: {rxnorm: "2418", name: cholecalciferol, aka: [vitamin D3], class: vitamin-d, dose: 50, unit: ug}
cyanocobalamin: {rxnorm: "11248", name: vitamin B12, aka: [cyanocobalamin], class: vitamin-b12, dose: 1}
potassium-chloride: {rxnorm: "8591", name: potassium chloride, class: potassium-salt, dose: 20, unit: meq, label: mEq}
magnesium-sulfate: {rxnorm: "6585", name: magnesium sulfate, class: magnesium-salt, dose: 2, unit: g, route: intravenous}
allopurinol: {rxnorm: "197319", name: allopurinol 100 MG Oral Tablet, class: urate-lowering, dose: 100, next: allopurinol-300}
allopurinol-300: {rxnorm: "197320", name: allopurinol 300 MG Oral Tablet, class: urate-lowering, dose: 300, avoid: [kidney-disease]}
alendronate: {rxnorm: "904431", name: alendronic acid 70 MG Oral Tablet, class: bisphosphonate, dose: 70, every_days: 7, avoid: [kidney-disease]}
methotrexate: {rxnorm: "105585", name: methotrexate 2.5 MG Oral Tablet, class: antifolate, dose: 15, every_days: 7, avoid: [kidney-disease, fatty-liver], interacts: [sulfonamide, nsaid]}
hydroxychloroquine: {rxnorm: "979092", name: hydroxychloroquine sulfate 200 MG Oral Tablet, class: antimalarial, dose: 200}
tamsulosin: {rxnorm: "863669", name: tamsulosin hydrochloride 0.4 MG Oral Capsule, class: alpha-blocker, dose: 0.4}
cetirizine: {rxnorm: "1014678", name: cetirizine hydrochloride 10 MG Oral Tablet, class: antihistamine, dose: 10}
albuterol: {rxnorm: "435", name: albuterol, class: beta-agonist, dose: 180, unit: ug, per_day: 4, route: inhaled, as_needed: wheeze}
fluticasone: {rxnorm: "41126", name: fluticasone, class: inhaled-steroid, dose: 110, unit: ug, per_day: 2, route: inhaled}
tiotropium: {local: TIOTROPIUM, name: tiotropium, class: antimuscarinic, dose: 18, unit: ug, route: inhaled}
latanoprost: {local: LATANOPROST, name: latanoprost, class: prostaglandin, dose: 1, unit: "[drp]", label: drop, route: ophthalmic}
prednisone: {rxnorm: "312615", name: prednisone 20 MG Oral Tablet, class: steroid, dose: 40, days: 5}
acetaminophen: {rxnorm: "198440", name: acetaminophen 500 MG Oral Tablet, class: analgesic, dose: 500, per_day: 4, as_needed: pain}
ibuprofen: {rxnorm: "197805", name: ibuprofen 400 MG Oral Tablet, class: nsaid, dose: 400, per_day: 3, days: 5, avoid: [kidney-disease, heart-failure]}
naproxen: {rxnorm: "198014", name: naproxen 500 MG Oral Tablet, class: nsaid, dose: 500, per_day: 2, days: 7, avoid: [kidney-disease, heart-failure]}
oxycodone: {rxnorm: "1049621", name: oxycodone hydrochloride 5 MG Oral Tablet, class: opioid, dose: 5, per_day: 4}
tramadol: {rxnorm: "835603", name: tramadol hydrochloride 50 MG Oral Tablet, class: opioid, dose: 50, per_day: 3, avoid: [epilepsy], interacts: [ssri]}
morphine: {rxnorm: "7052", name: morphine, class: opioid, dose: 15, per_day: 2, avoid: [kidney-disease]}
naloxone: {rxnorm: "7242", name: naloxone, class: opioid-antagonist, dose: 4, route: nasal, as_needed: opioid overdose}
amoxicillin: {rxnorm: "308191", name: amoxicillin 500 MG Oral Capsule, class: penicillin, dose: 500, per_day: 3, days: 7}
cephalexin: {rxnorm: "309114", name: cephalexin 500 MG Oral Capsule, class: cephalosporin, dose: 500, per_day: 4, days: 7}
ceftriaxone: {rxnorm: "2193", name: ceftriaxone, class: cephalosporin, dose: 1, unit: g, route: intravenous, days: 5}
azithromycin: {rxnorm: "308460", name: azithromycin 250 MG Oral Tablet, class: macrolide, dose: 500, days: 3}
clarithromycin: {rxnorm: "197517", name: clarithromycin 500 MG Oral Tablet, class: macrolide, dose: 500, per_day: 2, days: 7}
levofloxacin: {rxnorm: "199885", name: levofloxacin 500 MG Oral Tablet, class: quinolone, dose: 500, days: 7}
doxycycline: {rxnorm: "1650143", name: doxycycline hyclate 100 MG Oral Tablet, class: tetracycline, dose: 100, per_day: 2, days: 7}
nitrofurantoin: {rxnorm: "7454", name: nitrofurantoin, class: nitrofuran, dose: 100, per_day: 2, days: 5, avoid: [kidney-disease]}
co-trimoxazole:
  {rxnorm: "198335", name: sulfamethoxazole 800 MG / trimethoprim 160 MG Oral Tablet, class: sulfonamide, dose: 1, unit: "{tbl}",
   label: tablet, per_day: 2, days: 3}
