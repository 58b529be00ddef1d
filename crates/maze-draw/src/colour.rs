//! The one palette.

/// A colour, as its index in the palette.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Colour(pub(crate) u8);

/// The fixed colours stay apart for the colour-blind.
const FIXED: [[u8; 3]; 9] = [
    [0xff, 0xff, 0xff],
    [0x1a, 0x1a, 0x1a],
    [0x00, 0x72, 0xb2],
    [0x00, 0x9e, 0x73],
    [0xd5, 0x5e, 0x00],
    [0xe0, 0x00, 0x30],
    [0x2c, 0xa0, 0x2c],
    [0xcc, 0x79, 0xa7],
    [0xe6, 0x9f, 0x00],
];

/// From near to far, and light enough for walls and a path to show on.
const HEAT_STOPS: [[u8; 3]; 4] =
    [[0xff, 0xfb, 0xd0], [0xfe, 0xd0, 0x70], [0xf5, 0x86, 0x68], [0xb0, 0x62, 0xb8]];

impl Colour {
    pub(crate) const PAPER: Self = Self(0);
    pub(crate) const WALL: Self = Self(1);
    pub(crate) const PATH: Self = Self(2);
    pub(crate) const START: Self = Self(3);
    pub(crate) const GOAL: Self = Self(4);
    pub(crate) const FAULT: Self = Self(5);
    pub(crate) const PILLAR: Self = Self(6);
    pub(crate) const CUL_DE_SAC: Self = Self(7);
    pub(crate) const ENTRY_EXIT: Self = Self(8);

    pub(crate) const HEAT_LEVELS: usize = 64;

    pub(crate) fn heat(level: usize) -> Self {
        Self((FIXED.len() + level) as u8)
    }

    pub(crate) fn all() -> impl Iterator<Item = Self> {
        (0..Self::heat(Self::HEAT_LEVELS).0).map(Self)
    }

    pub(crate) fn rgb(self) -> [u8; 3] {
        let Some(level) = usize::from(self.0).checked_sub(FIXED.len()) else {
            return FIXED[usize::from(self.0)];
        };
        let (along, whole) = (level * (HEAT_STOPS.len() - 1), Self::HEAT_LEVELS);
        let (from, to, part) =
            (HEAT_STOPS[along / whole], HEAT_STOPS[along / whole + 1], along % whole);
        [0, 1, 2].map(|channel| {
            ((usize::from(from[channel]) * (whole - part) + usize::from(to[channel]) * part)
                / whole) as u8
        })
    }
}
