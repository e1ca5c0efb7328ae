mri: {local: MRI-LUMBAR, name: MRI of the lumbar spine}
cpap: {local: CPAP-PURCHASE, name: CPAP machine for purchase after a rental}
