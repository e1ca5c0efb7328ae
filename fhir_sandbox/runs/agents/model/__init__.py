"""`--agent openai:MODEL`: a language model, with the loop around it."""
