//! The module with the formats and the notations.

#[macro_use]
mod export;

export!(check, convert, open, searches, solve, square_at);
