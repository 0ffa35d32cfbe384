"""`apply`: update a collection in place, and keep all that is the learner's."""
