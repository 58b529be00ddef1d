//! Decodes a picture and does no more, for the benchmark to compare a scan with.

fn main() -> Result<(), Box<dyn std::error::Error>> {
    let picture = image::open(std::env::args().nth(1).ok_or("usage: decode PICTURE")?)?;
    println!("{} x {}", picture.width(), picture.height());
    Ok(())
}
