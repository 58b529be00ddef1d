//! On macOS, Python's symbols must be left for the interpreter to fill in.

fn main() {
    #[cfg(feature = "module")]
    pyo3_build_config::add_extension_module_link_args();
}
