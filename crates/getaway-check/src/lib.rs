//! Finds the smallest input that breaks a solution to a grid escape problem.
