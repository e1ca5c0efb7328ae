tuberculosis: {local: IGRA, name: Tuberculosis interferon-gamma release assay}
hepatitis-b: {local: ANTI-HBC, name: Hepatitis B core antibody}
type-and-screen: {local: TYPE-SCREEN, name: Blood type and antibody screen}
hematology: {local: HEMATOLOGY, name: Referral to hematologist}
infectious-diseases: {local: INFECTIOUS-DISEASES, name: Referral to infectious diseases}
