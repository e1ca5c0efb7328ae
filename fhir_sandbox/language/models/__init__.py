"""The one client of language models, for any OpenAI-compatible endpoint."""
