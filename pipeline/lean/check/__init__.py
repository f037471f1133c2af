"""One statement and its proof, checked on a warm worker."""
