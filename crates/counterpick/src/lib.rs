//! A battle planner: who to bring, who fights whom and how to finish them.
