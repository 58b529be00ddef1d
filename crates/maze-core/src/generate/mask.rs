//! A picture of the shape that a maze should have.

use crate::format::{self, FileKind, ReadError};
use crate::grid::Tiling;
use crate::support::text::{self, Excerpt};
use crate::{BitGrid, Error, Point, Position};

/// A shape to carve a maze in.
#[derive(Clone, Debug)]
pub struct Mask(BitGrid);

impl Mask {
    /// The shape of the squares that are `inside`, in a grid of this size.
    pub fn from_fn(
        rows: usize,
        columns: usize,
        inside: impl FnMut(Position) -> bool,
    ) -> Result<Self, Error> {
        crate::maze::check_size(rows, columns)?;
        BitGrid::from_fn(rows, columns, inside).map(Self)
    }

    /// Reads the dark pixels of a PNG, or the characters of a text that are not blank. With the
    /// feature `picture-masks` it also reads JPEG, GIF, BMP and WebP.
    pub fn read(bytes: &[u8]) -> Result<Self, ReadError> {
        if let Some(dark) = format::dark_pixels(bytes)? {
            return Ok(Self(dark));
        }
        if let Some(kind) = FileKind::of(bytes) {
            #[cfg(feature = "picture-masks")]
            if image::guess_format(bytes).is_ok_and(|format| format.reading_enabled()) {
                return Ok(Self::decode(bytes)?);
            }
            let what =
                format!("it is {kind}; give text, or a picture as PNG, JPEG, GIF, BMP or WebP");
            return Err(Error::UnreadableMask(what).into());
        }
        let text = text::decode(bytes);
        let lines = || Excerpt::whole(text.trim_end()).lines();
        let rows = lines().count();
        let columns = lines().map(|line| line.text.chars().count()).max().unwrap_or(0);
        crate::maze::check_size(rows, columns).map_err(|error| match error {
            Error::Empty => Error::EmptyMask,
            other => other,
        })?;
        let mut inside = BitGrid::new(rows, columns)?;
        for (row, line) in lines().enumerate() {
            for (column, character) in line.text.chars().enumerate() {
                inside.set(Position::new(row, column), !character.is_whitespace());
            }
        }
        Ok(Self(inside))
    }

    /// The pixels that are nearer to black than to white, with the picture turned as its camera says.
    #[cfg(feature = "picture-masks")]
    fn decode(bytes: &[u8]) -> Result<Self, Error> {
        use image::{DynamicImage, ImageDecoder, ImageReader, ImageResult, Limits};
        let upright = || -> ImageResult<DynamicImage> {
            let mut decoder = ImageReader::new(std::io::Cursor::new(bytes))
                .with_guessed_format()?
                .into_decoder()?;
            Limits::default().reserve(decoder.total_bytes())?;
            let orientation = decoder.orientation()?;
            let mut picture = DynamicImage::from_decoder(decoder)?;
            picture.apply_orientation(orientation);
            Ok(picture)
        };
        let refuse = |error: image::ImageError| {
            Error::UnreadableMask(crate::support::printable(&error.to_string(), 200))
        };
        let picture = upright().map_err(refuse)?.into_luma_alpha8();
        Self::from_fn(picture.height() as usize, picture.width() as usize, |pixel| {
            let [lightness, opacity] = picture.get_pixel(pixel.column as u32, pixel.row as u32).0;
            u32::from(255 - lightness) * u32::from(opacity) > 255 * 255 / 2
        })
    }

    /// Whether a cell is inside, with the mask stretched over the grid or else centred in it.
    pub(super) fn holds(&self, tiling: Tiling, cell: Position, keep_aspect: bool) -> bool {
        let (rows, columns) = (self.0.rows(), self.0.columns());
        if tiling.is_square() && !keep_aspect {
            // In whole numbers, so that a centre on the line between two pixels has a fixed side.
            let scale = |at: usize, from: usize, to: usize| {
                ((2 * at as u64 + 1) * to as u64 / (2 * from as u64)) as usize
            };
            let row = scale(cell.row, tiling.rows(), rows);
            return self
                .0
                .contains(Position::new(row, scale(cell.column, tiling.columns, columns)));
        }
        let [first, last] = tiling.bounds();
        let (extent, from_middle) = (last - first, tiling.centre(cell) - (first + last) * 0.5);
        let mut scale = Point::new(columns as f64 / extent.x, rows as f64 / extent.y);
        if keep_aspect {
            scale = Point::new(scale.x.max(scale.y), scale.x.max(scale.y));
        }
        let pixel =
            |offset: f64, count: usize| (offset + count as f64 / 2.0).floor() as isize as usize;
        self.0.contains(Position::new(
            pixel(from_middle.y * scale.y, rows),
            pixel(from_middle.x * scale.x, columns),
        ))
    }
}
