# What the family needs of a home medicine beyond its catalogue: its generic name, its brand, and what it is for.
# That is a key of seed_data/conditions.yaml, or else the words of an uncoded problem.

allopurinol: {generic: allopurinol, brand: Zyloprim, for: gout}
amlodipine: {generic: amlodipine, brand: Norvasc, for: hypertension}
amlodipine-10: {generic: amlodipine, brand: Norvasc, for: hypertension}
apixaban: {generic: apixaban, brand: Eliquis, for: atrial-fibrillation}
furosemide: {generic: furosemide, brand: Lasix, for: heart-failure}
gabapentin: {generic: gabapentin, brand: Neurontin, for: back-pain}
levothyroxine: {generic: levothyroxine, brand: Synthroid, for: hypothyroidism}
lisinopril: {generic: lisinopril, brand: Zestril, for: hypertension}
metformin: {generic: metformin, brand: Glucophage, for: diabetes}
sertraline-100: {generic: sertraline, brand: Zoloft, for: depression}
simvastatin: {generic: simvastatin, brand: Zocor, for: hyperlipidemia}
acetaminophen: {generic: acetaminophen, brand: Tylenol, for: osteoarthritis}
aspirin: {generic: aspirin, brand: Ecotrin, for: coronary-disease}
baclofen: {generic: baclofen, brand: Lioresal, for: back-pain}
cholecalciferol: {generic: cholecalciferol, brand: Vitamin D3, for: vitamin-d-deficiency}
clonazepam: {generic: clonazepam, brand: Klonopin, for: anxiety}
clopidogrel: {generic: clopidogrel, brand: Plavix, for: coronary-disease}
cyanocobalamin: {generic: cyanocobalamin, brand: Vitamin B12, for: b12-deficiency}
dabigatran: {generic: dabigatran, brand: Pradaxa, for: atrial-fibrillation}
digoxin: {generic: digoxin, brand: Lanoxin, for: heart-failure}
docusate: {generic: docusate, brand: Colace, for: Constipation}
empagliflozin: {generic: empagliflozin, brand: Jardiance, for: heart-failure}
ezetimibe: {generic: ezetimibe, brand: Zetia, for: hyperlipidemia}
glipizide: {generic: glipizide, brand: Glucotrol, for: diabetes}
latanoprost: {generic: latanoprost, brand: Xalatan, for: glaucoma}
levetiracetam: {generic: levetiracetam, brand: Keppra, for: epilepsy}
levodopa: {generic: carbidopa/levodopa, brand: Sinemet, for: parkinsons}
linagliptin: {generic: linagliptin, brand: Tradjenta, for: diabetes}
lutein: {generic: lutein, brand: Ocuvite, for: Dry macular degeneration}
melatonin: {generic: melatonin, brand: Natrol, for: insomnia}
metoprolol-50: {generic: metoprolol, brand: Toprol-XL, for: hypertension}
prednisone: {generic: prednisone, brand: Deltasone, for: Polymyalgia rheumatica}
ursodiol: {generic: ursodiol, brand: Actigall, for: Gallstones}
warfarin: {generic: warfarin, brand: Coumadin, for: atrial-fibrillation}
