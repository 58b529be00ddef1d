//! The colours of everything that is drawn.

use crate::Palette;

/// Red, green and blue.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) [u8; 3]);

impl Colour {
    pub(crate) const PAPER: Self = Self::grey(0xff);
    pub(crate) const BLACK: Self = Self::grey(0);
    /// For rules, and what should not catch the eye.
    pub(crate) const FAINT: Self = Self::grey(0xb8);

    pub(crate) const HEAT_LEVELS: usize = 64;

    pub(crate) const fn grey(lightness: u8) -> Self {
        Self([lightness; 3])
    }

    const fn hex(code: u32) -> Self {
        let [_, red, green, blue] = code.to_be_bytes();
        Self([red, green, blue])
    }

    /// A level of a heat map in colour.
    pub(crate) fn heat(level: usize) -> Self {
        COLOURED.heat(level)
    }

    pub(crate) fn rgb(self) -> [u8; 3] {
        self.0
    }

    /// The colour that is `part` of the `whole` way from this one to another.
    pub(crate) fn towards(self, other: Self, part: usize, whole: usize) -> Self {
        Self([0, 1, 2].map(|channel| {
            let (from, to) = (usize::from(self.0[channel]), usize::from(other.0[channel]));
            ((from * (whole - part) + to * part) / whole) as u8
        }))
    }
}

/// The colour of each thing in one [`Palette`]. Walls and letters are always black.
pub(crate) struct Colours {
    /// What corridors are cut out of.
    pub(crate) ground: Colour,
    pub(crate) path: Colour,
    /// A path over a heat map, or over another path.
    pub(crate) bold_path: Colour,
    /// A shortest path, under one that is compared with it.
    pub(crate) shortest: Colour,
    pub(crate) start: Colour,
    pub(crate) goal: Colour,
    pub(crate) fault: Colour,
    pub(crate) stairs: Colour,
    pub(crate) pillar: Colour,
    pub(crate) cul_de_sac: Colour,
    pub(crate) entry_exit: Colour,
    /// From near to far, and light enough for walls and a path to show on.
    heat_stops: &'static [Colour],
}

/// These stay apart for the colour-blind.
const COLOURED: Colours = Colours {
    ground: Colour::hex(0x1f2a36),
    path: Colour::hex(0x0072b2),
    bold_path: Colour::hex(0x0072b2),
    shortest: Colour::hex(0xffc845),
    start: Colour::hex(0x009e73),
    goal: Colour::hex(0xd55e00),
    fault: Colour::hex(0xe00030),
    stairs: Colour::hex(0x7b3fa0),
    pillar: Colour::hex(0x2ca02c),
    cul_de_sac: Colour::hex(0xcc79a7),
    entry_exit: Colour::hex(0xe69f00),
    heat_stops: &[
        Colour::hex(0xfffbd0),
        Colour::hex(0xfed070),
        Colour::hex(0xf58668),
        Colour::hex(0xb062b8),
    ],
};

/// A grey is a tint of the one ink, so that an answer cannot be taken for a wall.
const BLACK_ONLY: Colours = Colours {
    ground: Colour::BLACK,
    path: Colour::grey(0x8c),
    bold_path: Colour::grey(0x40),
    shortest: Colour::grey(0xc4),
    start: Colour::BLACK,
    goal: Colour::BLACK,
    fault: Colour::BLACK,
    stairs: Colour::BLACK,
    pillar: Colour::BLACK,
    cul_de_sac: Colour::grey(0x60),
    entry_exit: Colour::grey(0xc4),
    heat_stops: &[Colour::grey(0xf4), Colour::grey(0x98)],
};

impl Palette {
    pub(crate) fn colours(self) -> &'static Colours {
        match self {
            Self::Color => &COLOURED,
            Self::Black => &BLACK_ONLY,
        }
    }
}

impl Colours {
    pub(crate) fn heat(&self, level: usize) -> Colour {
        let (stops, whole) = (self.heat_stops, Colour::HEAT_LEVELS);
        let along = level * (stops.len() - 1);
        stops[along / whole].towards(stops[along / whole + 1], along % whole, whole)
    }

    /// Each colour but those of the heat map.
    pub(crate) fn marks(&self) -> [Colour; 11] {
        [
            self.path,
            self.bold_path,
            self.shortest,
            self.start,
            self.goal,
            self.fault,
            self.stairs,
            self.pillar,
            self.cul_de_sac,
            self.entry_exit,
            self.ground,
        ]
    }
}
