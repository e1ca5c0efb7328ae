"""A note of labelled lines, which is read leniently as to form and strictly as to fact."""
