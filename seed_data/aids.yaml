# What --aid gives an agent: words for its prompt, and files of tools/.

references:
  prompt: >-
    You may look things up in a medical reference, which costs no turn: use the tool search_references, or POST {"query": "..."} to
    SANDBOX_URL/tools/search_references.
  tools: [references]
reflection:
  prompt: >-
    Before you commit to a diagnosis, reflect on it once, which costs no turn: use the tool reflect, or POST {"diagnosis": "..."} to
    SANDBOX_URL/tools/reflect.
  tools: [reflection]
step-by-step:
  prompt: >-
    Work step by step. Before each turn, go over what you know, list the three likeliest diagnoses, and choose the one question or test
    that would best tell them apart. Keep that reasoning from the patient. Stop when one diagnosis explains everything.
