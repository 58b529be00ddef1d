//! Allocation that fails with an error instead of an abort.

use bytemuck::Zeroable;

use crate::Error;

/// A vector of zeros. Its pages cost nothing until they are touched.
pub(crate) fn zeroed<T: Zeroable>(length: usize) -> Result<Vec<T>, Error> {
    bytemuck::try_zeroed_vec(length).map_err(|()| Error::OutOfMemory)
}

pub(crate) fn reserve<T>(items: &mut Vec<T>, additional: usize) -> Result<(), Error> {
    items.try_reserve(additional).map_err(|_| Error::OutOfMemory)
}

#[inline]
pub(crate) fn push<T>(items: &mut Vec<T>, item: T) -> Result<(), Error> {
    if items.len() == items.capacity() {
        reserve(items, 1)?;
    }
    items.push(item);
    Ok(())
}

pub(crate) fn collect<T>(source: impl IntoIterator<Item = T>) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    source.into_iter().try_for_each(|item| push(&mut items, item))?;
    Ok(items)
}

pub(crate) fn copy<T: Copy>(source: &[T]) -> Result<Vec<T>, Error> {
    let mut items = Vec::new();
    reserve(&mut items, source.len())?;
    items.extend_from_slice(source);
    Ok(items)
}

/// Pads a vector with zeros to at least `length`, so that a loop can write ahead without a branch.
#[inline]
pub(crate) fn lengthen<T: Default + Clone>(items: &mut Vec<T>, length: usize) -> Result<(), Error> {
    if items.len() < length {
        reserve(items, length - items.len())?;
        items.resize(length, T::default());
    }
    Ok(())
}
