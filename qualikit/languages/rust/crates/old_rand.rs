//! Stands in for rand 0.4, whose `gen_range` takes two bounds. HumanEval's Rust tests were written for it.
#![cfg(feature = "rand")]

use rand::distributions::{uniform::SampleUniform, Distribution, Standard};
pub use rand::{random, thread_rng};

pub trait Rng: rand::RngCore {
    fn gen<T>(&mut self) -> T
    where
        Standard: Distribution<T>,
    {
        rand::Rng::gen(self)
    }

    fn gen_range<T: SampleUniform + PartialOrd>(&mut self, low: T, high: T) -> T {
        rand::Rng::gen_range(self, low..high)
    }
}

impl<Source: rand::RngCore> Rng for Source {}
