"""Reading English, for graders and the simulated person alike.

A text is cut into `sentences`. There are two ways to read one. `cues` looks for a task's own phrases in it, and
`advice`, `retractions` and `standing` build on that to follow what a person was told. `reading` finds its mentions of
amounts, times and the `glossary`'s terms, and `claims` and `instructions` build on that.
"""
