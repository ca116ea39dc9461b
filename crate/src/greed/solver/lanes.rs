//! Sixteen numbers that are worked on at once, one for each of sixteen positions.
//!
//! Every operation is one that IEEE 754 rounds the same way everywhere, so all devices agree.
//! They are always inlined, so that a build optimised for size keeps them in registers.

use std::ops::{Add, AddAssign, BitAnd, Mul, Sub};

use wide::{CmpGe, CmpGt, f32x4};

pub(in crate::greed) const LANES: usize = 16;

/// Numbers, or a mask: all bits set in the lanes where a comparison held.
#[derive(Clone, Copy, Debug, Default)]
#[repr(align(64))]
pub(in crate::greed) struct Lanes([f32x4; LANES / 4]);

macro_rules! lanewise {
    ($left:expr, $right:expr, $operation:path) => {{
        let ([a, b, c, d], [e, f, g, h]) = ($left.0, $right.0);
        Lanes([$operation(a, e), $operation(b, f), $operation(c, g), $operation(d, h)])
    }};
}

macro_rules! operator {
    ($name:ident, $method:ident) => {
        impl $name for Lanes {
            type Output = Self;

            #[inline(always)]
            fn $method(self, other: Self) -> Self {
                lanewise!(self, other, $name::$method)
            }
        }
    };
}

operator!(Add, add);
operator!(Sub, sub);
operator!(Mul, mul);
operator!(BitAnd, bitand);

impl AddAssign for Lanes {
    #[inline(always)]
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl Lanes {
    pub const ZERO: Self = Self([f32x4::ZERO; LANES / 4]);

    #[inline(always)]
    pub fn splat(value: f32) -> Self {
        // Spelled out, since `[value; 4]` stays a loop in a build optimised for size.
        let four = f32x4::new([value, value, value, value]);
        Self([four, four, four, four])
    }

    #[inline(always)]
    pub fn get(&self, lane: usize) -> f32 {
        self.0[lane / 4].as_array_ref()[lane % 4]
    }

    #[inline(always)]
    pub fn set(&mut self, lane: usize, value: f32) {
        self.0[lane / 4].as_array_mut()[lane % 4] = value;
    }

    #[inline(always)]
    pub fn max(self, other: Self) -> Self {
        lanewise!(self, other, f32x4::fast_max)
    }

    #[inline(always)]
    pub fn min(self, other: Self) -> Self {
        lanewise!(self, other, f32x4::fast_min)
    }

    #[inline(always)]
    pub fn above(self, other: Self) -> Self {
        lanewise!(self, other, CmpGt::cmp_gt)
    }

    #[inline(always)]
    pub fn at_least(self, other: Self) -> Self {
        lanewise!(self, other, CmpGe::cmp_ge)
    }

    /// Whether this mask is set in any lane.
    #[inline(always)]
    pub fn any(self) -> bool {
        let [a, b, c, d] = self.0;
        (a | b | c | d).any()
    }
}
