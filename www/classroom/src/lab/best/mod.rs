//! Best play as a picture, and the exact answer for any position.

mod hand_chart;
mod heatmap;
mod verdict;

use play::context::Context;
use solver::lab::best_play::Picture;
use solver::lab::position::{Choice, Mistake, Verdict};
use solver::lab::{Answer, Subject, Topic};
use ui::{Lang, View, view};

use crate::csv;
use crate::lab::charts::{Figures, WithFigures, percent, signed};
use crate::lab::parts::Computed;
use crate::lab::player::limits;
use crate::words::{Words, lab as lab_words, lab_best as words};

pub struct Best {
    picture: Computed<Picture>,
    dice: usize,
    /// The position as typed, in the order of `labels`.
    fields: Vec<String>,
    is_typed: bool,
    verdict: Computed<Result<Verdict, Mistake>>,
    /// Best play has been asked for as a file.
    is_exporting: bool,
}

#[derive(Clone)]
pub enum BestAction {
    Dice(usize),
    Type(usize, String),
    Export,
}

impl Best {
    pub fn new(subject: &Subject) -> Self {
        let (picture, verdict) = Default::default();
        Self {
            picture,
            dice: 3,
            fields: example(subject),
            is_typed: false,
            verdict,
            is_exporting: false,
        }
    }

    pub fn outdate(&mut self, subject: &Subject) {
        // A picture of other rules would mislead for as long as large ones take to solve.
        (self.picture, self.verdict) = Default::default();
        if !self.is_typed {
            self.fields = example(subject);
        }
    }

    pub fn update(&mut self, action: BestAction) {
        match action {
            BestAction::Dice(dice) => self.dice = dice,
            BestAction::Export => self.is_exporting = true,
            BestAction::Type(field, text) => {
                (self.fields[field], self.is_typed) = (text, true);
                self.verdict.outdate();
            }
        }
    }

    pub fn question(&self) -> Option<Topic> {
        let position = self.verdict.is_needed().then(|| Topic::Position(self.fields.clone()));
        position
            .or(self.is_exporting.then_some(Topic::BestLimits))
            .or(self.picture.is_needed().then_some(Topic::BestPlay))
    }

    pub fn on_reply(&mut self, answer: Answer, subject: &Subject, cx: &mut Context) {
        match answer {
            Answer::BestLimits(best) => {
                self.is_exporting = false;
                let name = format!("{}-best-play.csv", subject.game().id());
                cx.download_text(name, csv::MEDIA_TYPE, limits::write(&best, subject.game()));
            }
            Answer::BestPlay(picture) => self.picture.set(picture),
            Answer::Position(verdict) => self.verdict.set(verdict),
            _ => {}
        }
    }

    pub fn view(
        &self,
        subject: &Subject,
        figures: &Figures,
        lang: Lang,
    ) -> View<WithFigures<BestAction>> {
        let (picture, more) = match self.picture.latest() {
            Some(Picture::Greed(map)) => (Some(heatmap::figure(lang, map, self.dice)), None),
            Some(Picture::Cards(chart)) => {
                (Some(hand_chart::choices(lang, chart)), Some(hand_chart::edge(lang, chart)))
            }
            None => (None, None),
        };
        view!(LabBest {
            export_label: words::export(lang),
            export_line: words::export_line(lang),
            export_limits: (!self.is_exporting).then_some(WithFigures::Own(BestAction::Export)),
            picture: picture.map(|figure| figures.view(lang, figure)),
            position: self.position_view(subject, lang).map(WithFigures::Own),
            more: more.map(|figure| figures.view(lang, figure))
        })
    }

    fn position_view(&self, subject: &Subject, lang: Lang) -> View<BestAction> {
        let field = |(index, label): (usize, &str)| {
            view!(LabPositionField {
                label,
                text: &self.fields[index],
                position: move |text: String| BestAction::Type(index, text)
            })
        };
        let (hint, unit, show): (_, _, fn(f64) -> String) = match subject {
            Subject::Greed(_) => (words::greed_hint(lang), words::chance_of_winning(lang), percent),
            Subject::Cards(_) => {
                (words::cards_hint(lang), words::expected_points(lang), |it| signed(it, 4))
            }
        };
        let (verdict, mistake) = match self.verdict.latest() {
            Some(Ok(verdict)) => (Some(verdict), None),
            Some(Err(mistake)) => (None, Some(mistake)),
            None => (None, None),
        };
        let options = verdict.map_or(&[][..], |verdict| &verdict.options);
        let unit = if options.is_empty() { words::nothing_to_keep(lang) } else { unit };
        let is_estimate = !options.is_empty() && verdict.is_some_and(|verdict| !verdict.exact);
        let option = |(rank, (choice, worth)): (usize, &(Choice, f64))| {
            view!(LabOption {
                name: verdict::choice_name(lang, choice),
                best: (rank == 0).then(|| words::best(lang)),
                worth: show(*worth)
            })
        };
        view!(LabPosition {
            heading: words::any_position(lang),
            hint,
            is_stale: self.verdict.is_needed(),
            fields: labels(subject, lang).into_iter().map(field),
            error: mistake.map(|mistake| verdict::explain(lang, mistake)),
            unit: verdict.map(|_| unit),
            estimate: is_estimate.then(|| lab_words::estimate(lang)),
            options: options.iter().enumerate().map(option)
        })
    }
}

/// Each field that these rules need, by its place.
fn labels(subject: &Subject, lang: Lang) -> Vec<(usize, &'static str)> {
    let all: Vec<Option<Words>> = match subject {
        Subject::Greed(rules) => vec![
            Some(lab_words::your_score),
            Some(words::opponents_score),
            Some(lab_words::turn_points),
            Some(lab_words::dice_left),
            rules.choose_keep().then_some(words::just_thrown),
            subject.has_penalty().then_some(words::busts),
        ],
        Subject::Cards(rules) => {
            vec![Some(words::your_cards), (!rules.hole_card()).then_some(lab_words::dealers_card)]
        }
    };
    all.into_iter().enumerate().filter_map(|(place, say)| Some((place, say?(lang)))).collect()
}

/// A position that these rules allow, so that the form opens with an answer.
fn example(subject: &Subject) -> Vec<String> {
    match subject {
        Subject::Greed(rules) => {
            let tenths = |tenths: u32| (rules.target().get() * tenths / 500 * 50).to_string();
            vec![tenths(2), tenths(3), "300".into(), "2".into(), String::new(), "0 / 0".into()]
        }
        Subject::Cards(_) => vec!["4 K".into(), "8".into()],
    }
}
