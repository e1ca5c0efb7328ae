"""An extract of a hospital's records, the errors that are planted in it, and an audit that finds them."""
