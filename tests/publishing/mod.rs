//! Pictures and books.

mod books;
mod searches;
mod shop;
