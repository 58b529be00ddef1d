//! Marking a class.

mod assignments;
mod class;
mod classroom;
mod confinement;
mod courses;
mod gradescope;
mod solver;
mod submissions;
