//! Reads hand-drawn tic-tac-toe boards and marks.
