# A catalogue: families take codes from it, and agents can look them up with ValueSet/$expand.
fever: {local: FEVER, name: Fever}
