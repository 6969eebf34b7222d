//! Tic-tac-toe as on paper.
