//! A month, with the days whose games were played.

use push_your_luck::GameId;
use ui::{Lang, View, view};

use super::DailyAction;
use crate::day::Day;
use crate::pieces;
use crate::store::progress::Dailies;
use crate::words::daily as words;

pub fn month_name(lang: Lang, day: Day) -> &'static str {
    words::months(lang).split('|').nth(day.month()).unwrap_or_default()
}

/// `first` is the first day of the month.
pub fn view(lang: Lang, dailies: &Dailies, first: Day, today: Day) -> View<DailyAction> {
    let cell = |day: Day| {
        let done = GameId::ALL.into_iter().filter(|&game| dailies.is_done(day, game));
        let games = Vec::from_iter(done.map(|game| pieces::game_name(lang, game).into()));
        view!(CalendarDay {
            day: day.of_month(),
            done: games.len(),
            is_today: day == today,
            games: lang.list(&games)
        })
    };
    let next = first.plus(first.days_in_month());
    let has_earlier = dailies.first_day().is_some_and(|day| day < first);
    view!(Calendar {
        month: words::month_of(lang, month_name(lang, first), first.year()),
        earlier_label: words::earlier(lang),
        earlier: has_earlier.then(|| DailyAction::Month(first.plus(-1).first_of_month())),
        later_label: words::later(lang),
        later: (next <= today).then_some(DailyAction::Month(next)),
        weekdays: words::weekdays(lang).split('|').map(pieces::list_item),
        first: first.weekday() + 1,
        days: (0..first.days_in_month()).map(|days| cell(first.plus(days))),
        legend: words::legend(lang)
    })
}
