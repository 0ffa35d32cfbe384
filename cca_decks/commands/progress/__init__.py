"""`progress`: what a learner's answers say, and what to study next."""
