//! Times and amounts of memory, as people write them.

use std::time::Duration;

pub(crate) const MEBIBYTE: u64 = 1 << 20;

/// A time limit of this many seconds.
pub fn time_limit(seconds: f64) -> Result<Duration, &'static str> {
    let duration = Duration::try_from_secs_f64(seconds).ok();
    duration.filter(|duration| !duration.is_zero()).ok_or("expected a number of seconds above 0")
}

/// The bytes in an amount of memory. The units are powers of 1024, however they are spelled.
///
/// ```
/// use maze_grade::parse_memory;
///
/// assert_eq!(parse_memory("256M"), Ok(256 << 20));
/// assert_eq!(parse_memory("1.5 GiB"), Ok(3 << 29));
/// assert!(parse_memory("256").is_err());
/// ```
pub fn parse_memory(text: &str) -> Result<u64, &'static str> {
    const EXPECTED: &str = "expected an amount such as 256M or 2G, of at least 1M";
    let (number, unit) = text.split_at(text.find(char::is_alphabetic).unwrap_or(text.len()));
    let power = match unit.trim().to_ascii_lowercase().as_str() {
        "" | "b" => 0,
        "k" | "kb" | "kib" => 1,
        "m" | "mb" | "mib" => 2,
        "g" | "gb" | "gib" => 3,
        _ => return Err(EXPECTED),
    };
    let number: f64 = number.trim().parse().map_err(|_| EXPECTED)?;
    Some((number * 1024_f64.powi(power)) as u64).filter(|&bytes| bytes >= MEBIBYTE).ok_or(EXPECTED)
}

/// An amount of memory, to the nearest MiB.
pub(crate) fn mebibytes(bytes: u64) -> String {
    format!("{:.0} MiB", bytes as f64 / MEBIBYTE as f64)
}
