//! Points and edges in the plane that a maze is drawn on.

use std::ops::{Add, Mul, Sub};

/// A place in the plane of one level, with the centre of its cell `0,0` at the origin. On every
/// grid a corridor is about 1 wide.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub struct Point {
    /// To the right.
    pub x: f64,
    /// Downwards.
    pub y: f64,
}

impl Point {
    /// The point at `x` and `y`.
    pub const fn new(x: f64, y: f64) -> Self {
        Self { x, y }
    }

    /// How far it is from the origin.
    pub fn length(self) -> f64 {
        (self.x * self.x + self.y * self.y).sqrt()
    }

    /// The cosine of the angle between two headings: 1 if they are the same.
    pub(crate) fn alignment(self, other: Self) -> f64 {
        (self.x * other.x + self.y * other.y) / (self.length() * other.length())
    }
}

impl Add for Point {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self::new(self.x + other.x, self.y + other.y)
    }
}

impl Sub for Point {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self::new(self.x - other.x, self.y - other.y)
    }
}

impl Mul<f64> for Point {
    type Output = Self;

    fn mul(self, factor: f64) -> Self {
        Self::new(self.x * factor, self.y * factor)
    }
}

/// The line along one side of a cell. It runs clockwise round the cell.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Edge {
    /// Where it begins.
    pub from: Point,
    /// Where it ends.
    pub to: Point,
    /// If it is an arc, the centre of its circle. An arc is less than half a turn.
    pub arc_centre: Option<Point>,
}

impl Edge {
    /// One side of the polygon with these corners.
    pub(super) fn of_polygon(centre: Point, corners: &[Point], side: usize) -> Self {
        let (from, to) = (corners[side], corners[(side + 1) % corners.len()]);
        Self { from: centre + from, to: centre + to, arc_centre: None }
    }

    /// The point half way along it.
    pub fn middle(self) -> Point {
        let on_chord = (self.from + self.to) * 0.5;
        self.arc_centre.map_or(on_chord, |centre| {
            let outwards = on_chord - centre;
            centre + outwards * ((self.from - centre).length() / outwards.length())
        })
    }

    /// The heading, of length 1, that leaves the cell through its middle.
    pub fn outwards(self) -> Point {
        let along = self.to - self.from;
        Point::new(along.y, -along.x) * (1.0 / along.length())
    }
}

/// A length as a whole number, so that lengths which differ only by rounding are equal on every
/// machine.
pub(crate) fn rounded(length: f64) -> i64 {
    (length * 1e6).round() as i64
}
