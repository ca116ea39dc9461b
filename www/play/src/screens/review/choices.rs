//! Each choice with its grade, its cost and the better move.

use push_your_luck::{Game, Grade};
use solver::{Graded, Review};
use ui::{Lang, Phrase, View, view};

use super::ReviewAction;
use super::answers::Answers;
use crate::board::Voice;
use crate::moves::walk;
use crate::pieces::figures;
use crate::verdict::{name_move, when};
use crate::words::review as words;

const WORST_SHOWN: usize = 3;

pub struct Choice {
    pub graded: Graded,
    when: Phrase,
    played: Phrase,
    best: Phrase,
}

pub fn describe(game: &Game, review: &Review) -> Vec<Choice> {
    let mut graded = review.choices.iter().peekable();
    let mut choices = Vec::new();
    walk(game, |place, referee, played| {
        if let Some(graded) = graded.next_if(|graded| graded.place == place) {
            let best = game.read_move(&graded.best).unwrap_or(played);
            choices.push(Choice {
                graded: graded.clone(),
                when: Phrase::new(|lang| when(lang, referee)),
                played: Phrase::new(|lang| name_move(lang, referee, played)),
                best: Phrase::new(|lang| name_move(lang, referee, best)),
            });
        }
    });
    choices
}

/// The costliest few, costliest first.
pub fn worst<'a>(choices: impl Iterator<Item = &'a Choice>) -> Vec<&'a Choice> {
    let mut worst: Vec<&Choice> = Vec::new();
    for choice in choices.filter(|choice| choice.played != choice.best) {
        worst
            .insert(worst.partition_point(|worse| worse.graded.cost >= choice.graded.cost), choice);
        worst.truncate(WORST_SHOWN);
    }
    worst
}

pub fn grade_name(lang: Lang, grade: Grade) -> &'static str {
    match grade {
        Grade::Best => words::best(lang),
        Grade::Good => words::good(lang),
        Grade::Inaccuracy => words::inaccuracy(lang),
        Grade::Mistake => words::mistake(lang),
        _ => words::blunder(lang),
    }
}

impl Choice {
    /// Whether it is a person's error.
    pub fn can_be_retried(&self, game: &Game) -> bool {
        let is_person = game.referee().players()[self.graded.seat].computer.is_none();
        is_person && Grade::of(game.id(), self.graded.cost) > Grade::Best
    }

    pub fn view(
        &self,
        voice: &Voice,
        game: &Game,
        answers: &Answers,
        is_next: bool,
    ) -> View<ReviewAction> {
        let (lang, Graded { place, seat, cost, .. }) = (voice.lang, &self.graded);
        let grade = Grade::of(game.id(), *cost);
        let is_coached = game.record().coach_seen.contains(&(*place as u32));
        let when = if is_next {
            words::next_from(lang, &voice.names.of(*seat))
        } else {
            self.when.say(lang).into()
        };
        let (cost, can_retry) = (figures::cost(game.id(), *cost), self.can_be_retried(game));
        let better = if can_retry && !answers.is_shown(*place) {
            words::cost(lang, &cost)
        } else {
            words::better(lang, self.best.say(lang), &cost)
        };
        view!(Choice {
            rank: (grade as u8).to_string(),
            grade: grade_name(lang, grade),
            when,
            coached: is_coached.then(|| words::coached(lang)),
            played: self.played.say(lang),
            better: (grade > Grade::Best).then_some(better),
            show_choice: ReviewAction::Go(*place),
            retry_label: words::retry(lang),
            retry: can_retry.then_some(ReviewAction::Retry(*place))
        })
        .key(*place)
    }
}
