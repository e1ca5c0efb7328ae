# Added to ../medications.yaml.
#   in_pregnancy      it may be given in pregnancy; no other drug is
#   held              it is not given in hospital
#   per_kg            a child's dose for each kg, rounded to a `step`; `dose` is then the most
#   pediatric         a child may have this dose; no other drug without `per_kg` is given to one
#   from_months       the age below which it is not given
#   tablets           in one dose, if not one
#   per_ml, pack      it is dispensed by volume, or as one such pack for each month
#   over_the_counter  patients buy it for themselves, for this reason
#   written_as        how it is typed where it has no code

lisinopril: {written_as: [Zestril 10, lisinopril 10mg]}
hydrochlorothiazide: {held: true, written_as: [HCTZ 25]}
furosemide: {written_as: [Lasix 20]}
furosemide-40: {written_as: [Lasix 40]}
metoprolol: {written_as: [Toprol XL 25]}
metoprolol-50: {written_as: [Toprol XL 50]}
apixaban: {written_as: [Eliquis 5]}
aspirin: {written_as: [baby ASA, ASA 81]}
atorvastatin: {written_as: [Lipitor 20]}
atorvastatin-40: {written_as: [Lipitor 40]}
metformin: {held: true, written_as: [Glucophage 500]}
metformin-1000: {held: true, written_as: [metformin 1g]}
levothyroxine: {in_pregnancy: true, written_as: [Synthroid 50]}
levothyroxine-75: {in_pregnancy: true, written_as: [Synthroid 75]}
omeprazole: {written_as: [Prilosec 20]}
sertraline: {in_pregnancy: true, written_as: [Zoloft 50]}
sertraline-100: {in_pregnancy: true, written_as: [Zoloft 100]}
levetiracetam: {in_pregnancy: true, written_as: [Keppra 500]}
ferrous-sulfate: {in_pregnancy: true, written_as: [FeSO4, iron pill]}
cholecalciferol: {in_pregnancy: true, over_the_counter: bone health, written_as: [vit D3]}
cyanocobalamin: {over_the_counter: energy, written_as: [B12]}
alendronate: {held: true}
methotrexate: {held: true, tablets: 6, written_as: [MTX]}
cetirizine: {in_pregnancy: true, written_as: [Zyrtec]}
albuterol: {pediatric: true, in_pregnancy: true, pack: inhaler, written_as: [rescue inhaler, ProAir]}
fluticasone: {in_pregnancy: true, pack: inhaler, written_as: [Flovent]}
tiotropium: {pack: inhaler, written_as: [Spiriva]}
latanoprost: {pack: bottle, written_as: [Xalatan gtts]}
prednisone: {tablets: 2}
azithromycin: {tablets: 2, in_pregnancy: true}
acetaminophen: {in_pregnancy: true, over_the_counter: aches, written_as: [Tylenol ES, APAP]}
amoxicillin: {in_pregnancy: true}
cephalexin: {in_pregnancy: true}
ceftriaxone: {in_pregnancy: true}
enoxaparin: {in_pregnancy: true}

labetalol:
  {rxnorm: "896758", name: labetalol hydrochloride 100 MG Oral Tablet, class: beta-blocker, dose: 100, per_day: 2,
   next: labetalol-200, avoid: [asthma], in_pregnancy: true}
labetalol-200: {rxnorm: "896762", name: labetalol hydrochloride 200 MG Oral Tablet, class: beta-blocker, dose: 200, per_day: 2, in_pregnancy: true}
famotidine:
  {rxnorm: "310273", name: famotidine 20 MG Oral Tablet, class: h2-blocker, dose: 20, in_pregnancy: true,
   over_the_counter: heartburn, written_as: [Pepcid]}
folic-acid: {rxnorm: "198640", name: folic acid 0.4 MG Oral Tablet, class: folate, dose: 0.4, in_pregnancy: true}
furosemide-injection:
  {rxnorm: "1719286", name: 10 ML furosemide 10 MG/ML Injection, class: diuretic, dose: 40, per_day: 2, route: intravenous}
ibuprofen-200:
  {rxnorm: "310965", name: ibuprofen 200 MG Oral Tablet, class: nsaid, dose: 200, per_day: 3, as_needed: pain,
   avoid: [kidney-disease, heart-failure], over_the_counter: aches, written_as: [Advil, Motrin OTC]}
amoxicillin-suspension:
  {rxnorm: "308189", name: amoxicillin 80 MG/ML Oral Suspension, class: penicillin, per_kg: 45, step: 40, dose: 1000, per_day: 2,
   days: 10, per_ml: 80}
amoxicillin-for-strep:
  {rxnorm: "308189", name: amoxicillin 80 MG/ML Oral Suspension, class: penicillin, per_kg: 25, step: 20, dose: 500, per_day: 2,
   days: 10, per_ml: 80}
cefdinir: {rxnorm: "25037", name: cefdinir, class: cephalosporin, per_kg: 7, step: 5, dose: 300, per_day: 2, days: 10, per_ml: 50}
acetaminophen-child:
  {rxnorm: "161", name: acetaminophen, class: analgesic, per_kg: 12.5, step: 8, dose: 650, per_day: 4, as_needed: fever or pain,
   days: 3, per_ml: 32, over_the_counter: fevers, written_as: [children's Tylenol]}
ibuprofen-child:
  {rxnorm: "5640", name: ibuprofen, class: nsaid, per_kg: 7.5, step: 10, dose: 400, per_day: 3, as_needed: fever or pain, per_ml: 20,
   from_months: 9, over_the_counter: fevers, written_as: [children's Motrin]}
fluticasone-44:
  {rxnorm: "895994", name: 120 ACTUAT fluticasone propionate 0.044 MG/ACTUAT Metered Dose Inhaler, class: inhaled-steroid,
   dose: 88, unit: ug, per_day: 2, route: inhaled, pack: inhaler, pediatric: true, written_as: [Flovent 44]}
hydrocortisone-cream:
  {rxnorm: "106258", name: hydrocortisone 10 MG/ML Topical Cream, class: topical-steroid, dose: 1, unit: "{application}",
   label: application, per_day: 2, route: topical, as_needed: rash, pack: tube, pediatric: true, written_as: [HC 1% cream]}
