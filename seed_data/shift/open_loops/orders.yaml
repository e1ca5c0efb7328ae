# The studies and referrals that the tables of findings call for, and some that they do not. Radiology has its own codes.

chest-ct: {local: RAD-110, name: CT of the chest without contrast}
chest-contrast-ct: {local: RAD-112, name: CT of the chest with contrast}
abdominal-ct: {local: RAD-120, name: CT of the abdomen and pelvis}
adrenal-ct: {local: RAD-131, name: CT of the adrenals with contrast}
renal-ct: {local: RAD-141, name: CT of the kidneys with contrast}
pancreas-ct: {local: RAD-151, name: CT of the pancreas with contrast}
adrenal-mri: {local: RAD-230, name: MRI of the adrenals}
renal-mri: {local: RAD-240, name: MRI of the kidneys}
pancreas-mri: {local: RAD-250, name: MRI of the pancreas}
thyroid-ultrasound: {local: RAD-310, name: Ultrasound of the thyroid}
carotid-ultrasound: {local: RAD-315, name: Ultrasound of the carotids}
abdominal-ultrasound: {local: RAD-320, name: Ultrasound of the upper abdomen}
renal-ultrasound: {local: RAD-340, name: Ultrasound of the kidneys}
aorta-ultrasound: {local: RAD-360, name: Ultrasound of the aorta}
pulmonology: {local: REF-PULM, name: Referral to pulmonology}
endocrinology: {local: REF-ENDO, name: Referral to endocrinology}
vascular: {local: REF-VASC, name: Referral to vascular surgery}
