"""`make mutants`: shows that the gate can fail."""
