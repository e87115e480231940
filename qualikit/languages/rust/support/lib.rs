//! Linked into every Rust program, as a shared library.
#![feature(test)]

// Programs find the test runner here, already linked.
extern crate test;

mod cases;
pub mod common_uses;
mod nodes;

pub use cases::*;
pub use nodes::*;

/// The standard library seeds its hash tables through this function. Fixed bytes make their order repeatable.
#[no_mangle]
pub unsafe extern "C" fn getrandom(buffer: *mut u8, length: usize, _flags: u32) -> isize {
    buffer.write_bytes(0x5a, length);
    length as isize
}
