//! A date on the player's own calendar.

use std::fmt;

use serde::{Deserialize, Serialize};
use time::{Date, Month};

/// Written as `2026-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(Date);

impl Day {
    /// When the daily games began.
    pub const FIRST: Self = match Date::from_calendar_date(2026, Month::December, 1) {
        Ok(date) => Self(date),
        Err(_) => unreachable!(),
    };

    pub fn parse(text: &str) -> Option<Self> {
        let mut parts = text.splitn(3, '-').map(|part| part.parse::<u16>().ok());
        let (year, month, day) = (parts.next()??, parts.next()??, parts.next()??);
        let month = Month::try_from(u8::try_from(month).ok()?).ok()?;
        Date::from_calendar_date(year.into(), month, day.try_into().ok()?).ok().map(Self)
    }

    /// It stays where it is at the ends of the calendar.
    pub fn plus(self, days: i32) -> Self {
        Date::from_julian_day(self.0.to_julian_day() + days).map_or(self, Self)
    }

    pub fn days_since(self, earlier: Self) -> i32 {
        self.0.to_julian_day() - earlier.0.to_julian_day()
    }

    pub fn year(self) -> i32 {
        self.0.year()
    }

    /// Counted from 0.
    pub fn month(self) -> usize {
        usize::from(u8::from(self.0.month())) - 1
    }

    pub fn of_month(self) -> usize {
        self.0.day().into()
    }

    /// Monday is 0.
    pub fn weekday(self) -> usize {
        self.0.weekday().number_days_from_monday().into()
    }

    pub fn first_of_month(self) -> Self {
        self.plus(1 - i32::from(self.0.day()))
    }

    pub fn days_in_month(self) -> i32 {
        self.0.month().length(self.year()).into()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        write!(out, "{}-{:02}-{:02}", self.year(), self.month() + 1, self.of_month())
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl TryFrom<String> for Day {
    type Error = &'static str;

    fn try_from(text: String) -> Result<Self, Self::Error> {
        Self::parse(&text).ok_or("a day is written as 2026-01-31")
    }
}
