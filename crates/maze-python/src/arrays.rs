//! Handing numbers to NumPy.

use pyo3::prelude::*;
use pyo3::types::PyByteArray;

/// A number that NumPy has a type for.
pub(crate) trait Element: Copy {
    const DTYPE: &str;
    fn copy_to(self, bytes: &mut [u8]);
}

impl Element for u8 {
    const DTYPE: &str = "uint8";

    fn copy_to(self, bytes: &mut [u8]) {
        bytes[0] = self;
    }
}

impl Element for i32 {
    const DTYPE: &str = "int32";

    fn copy_to(self, bytes: &mut [u8]) {
        bytes.copy_from_slice(&self.to_ne_bytes());
    }
}

/// A new array, which can be written to. NumPy is imported only now, so that the rest starts quickly.
pub(crate) fn array<'py, T: Element>(
    py: Python<'py>,
    shape: &[usize],
    values: &[T],
) -> PyResult<Bound<'py, PyAny>> {
    let buffer = PyByteArray::new_with(py, size_of_val(values), |bytes| {
        bytes
            .chunks_exact_mut(size_of::<T>())
            .zip(values)
            .for_each(|(bytes, value)| value.copy_to(bytes));
        Ok(())
    })?;
    py.import("numpy")?.call_method1("ndarray", (shape.to_vec(), T::DTYPE, buffer))
}
