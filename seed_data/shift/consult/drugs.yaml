# The drugs that the bundled catalogue lacks. Each is taken by mouth once a day, unless given.

amiloride: {local: AMILORIDE-5, name: amiloride 5 MG Oral Tablet, dose: 5}
bisoprolol: {local: BISOPROLOL-5, name: bisoprolol 5 MG Oral Tablet, dose: 5}
dabigatran: {local: DABIGATRAN-150, name: dabigatran 150 MG Oral Capsule, dose: 150, per_day: 2}
dexamethasone: {local: DEXAMETHASONE-6, name: dexamethasone 6 MG Oral Tablet, dose: 6}
doxazosin: {local: DOXAZOSIN-1, name: doxazosin 1 MG Oral Tablet, dose: 1}
famotidine: {local: FAMOTIDINE-20, name: famotidine 20 MG Oral Tablet, dose: 20}
fenofibrate: {local: FENOFIBRATE-145, name: fenofibrate 145 MG Oral Tablet, dose: 145}
hydralazine: {local: HYDRALAZINE-25, name: hydralazine 25 MG Oral Tablet, dose: 25, per_day: 3}
insulin: {local: GLARGINE, name: insulin glargine 100 UNT/ML Pen Injector, dose: 14, unit: U, route: subcutaneous}
leflunomide: {local: LEFLUNOMIDE-20, name: leflunomide 20 MG Oral Tablet, dose: 20}
losartan: {local: LOSARTAN-100, name: losartan 100 MG Oral Tablet, dose: 100}
meloxicam: {local: MELOXICAM-15, name: meloxicam 15 MG Oral Tablet, dose: 15}
methylprednisolone: {local: METHYLPREDNISOLONE-4, name: methylprednisolone 4 MG Oral Tablet, dose: 12}
mirtazapine: {local: MIRTAZAPINE-15, name: mirtazapine 15 MG Oral Tablet, dose: 15}
quinine: {local: QUININE-324, name: quinine sulfate 324 MG Oral Capsule, dose: 324}
rivaroxaban: {local: RIVAROXABAN-20, name: rivaroxaban 20 MG Oral Tablet, dose: 20}
semaglutide: {local: SEMAGLUTIDE-PEN, name: semaglutide 1 MG Pen Injector, dose: 1, every_days: 7, route: subcutaneous}
spironolactone: {local: SPIRONOLACTONE-25, name: spironolactone 25 MG Oral Tablet, dose: 25}
sulfasalazine: {local: SULFASALAZINE-500, name: sulfasalazine 500 MG Oral Tablet, dose: 1000, per_day: 2}
