use std::fmt;
use std::ops::{Add, AddAssign};

/// A score in Greed: always a multiple of 50.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Points(u32);

impl Points {
    /// No points.
    pub const ZERO: Self = Self(0);
    /// What every score is a multiple of.
    pub const UNIT: u32 = 50;

    /// `points`, if it is a multiple of 50.
    pub const fn new(points: u32) -> Option<Self> {
        if points.is_multiple_of(Self::UNIT) { Some(Self(points / Self::UNIT)) } else { None }
    }

    /// `units` times 50.
    pub(crate) const fn from_units(units: u32) -> Self {
        Self(units)
    }

    /// The score as players count it.
    pub const fn get(self) -> u32 {
        self.0.saturating_mul(Self::UNIT)
    }

    /// The score in units of 50.
    pub const fn units(self) -> u32 {
        self.0
    }

    /// How far this is above `other`, or zero.
    #[must_use]
    pub const fn saturating_sub(self, other: Self) -> Self {
        Self(self.0.saturating_sub(other.0))
    }

    /// For values that the rule book has checked.
    pub(super) fn from_setting(points: f64) -> Self {
        Self(points as u32 / Self::UNIT)
    }
}

impl Add for Points {
    type Output = Self;

    fn add(self, other: Self) -> Self {
        Self(self.0.saturating_add(other.0))
    }
}

impl AddAssign for Points {
    fn add_assign(&mut self, other: Self) {
        *self = *self + other;
    }
}

impl fmt::Display for Points {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.get().fmt(f)
    }
}
