"""The parts of event prediction: a cohort with a planted signal, and a model that finds it."""
