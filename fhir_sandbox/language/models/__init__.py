"""The one client of language models.

`registry.open_model` turns a name such as "openai:MODEL" into a `Model`. That sends `messages` through a `Provider`,
and tries again when the provider fails. Only a provider's own file knows its format.
"""
