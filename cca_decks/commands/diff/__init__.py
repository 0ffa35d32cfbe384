"""`diff`: what an import will do."""
