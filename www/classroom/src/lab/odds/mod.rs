//! The odds of a throw or a card, and how a change of rule moves them.

mod figures;

use play::context::{Context, RulesOwner};
use play::rules;
use push_your_luck::RulesError;
use push_your_luck::keys::{Key, Kind, Value};
use solver::lab::odds::{FirstSeat, GameOdds};
use solver::lab::{Answer, Subject, Topic};
use ui::{View, view};

use crate::lab::charts::{Figures, WithFigures};
use crate::lab::parts::{Computed, Slider, SliderInput};
use crate::words::lab_odds as words;

/// The rules that have a slider beside the charts. The editor has the rest.
const QUICK_KEYS: [&str; 4] = ["dice", "entryPoints", "target", "dealerDrawsTo"];
/// Higher entries are seldom within reach, and would leave the usual ones no room on the slider.
const HIGHEST_QUICK_ENTRY: f64 = 1500.0;

#[derive(Default)]
pub struct Odds {
    figures: Computed<GameOdds>,
    first_seat: Computed<FirstSeat>,
    /// Whose spread is shown; all the dice until one is chosen.
    dice: Option<usize>,
    latest_input: Option<SliderInput>,
    refusal: Option<RulesError>,
}

#[derive(Clone)]
pub enum OddsAction {
    Dice(usize),
    Rule(SliderInput),
}

impl Odds {
    pub fn outdate(&mut self) {
        self.figures.outdate();
        self.first_seat.outdate();
        if self.refusal.take().is_some() {
            self.latest_input = None;
        }
    }

    pub fn update(&mut self, action: OddsAction, subject: &Subject, cx: &mut Context) {
        match action {
            OddsAction::Dice(dice) => self.dice = Some(dice),
            OddsAction::Rule(input) => self.change_rule(input, subject, cx),
        }
    }

    fn change_rule(&mut self, mut input: SliderInput, subject: &Subject, cx: &mut Context) {
        let Some((key, before)) = subject.settings().iter().nth(input.index) else { return };
        let rules = subject.settings().overrides().with(key.name, Value::Number(input.value));
        match subject.game().check_playable(&rules) {
            Ok(rules) => {
                self.refusal = None;
                cx.choose_rules(RulesOwner::Lab, subject.game(), rules);
            }
            Err(refusal) => {
                self.refusal = Some(refusal);
                input.value = before.as_number().unwrap_or_default();
            }
        }
        self.latest_input = Some(input);
    }

    pub fn question(&self, subject: &Subject) -> Option<Topic> {
        match subject {
            _ if self.figures.is_needed() => Some(Topic::Odds),
            Subject::Greed(_) if self.first_seat.is_needed() => Some(Topic::FirstSeat),
            _ => None,
        }
    }

    pub fn on_reply(&mut self, answer: Answer) {
        match answer {
            Answer::Odds(figures) => self.figures.set(figures),
            Answer::FirstSeat(first_seat) => self.first_seat.set(first_seat),
            _ => {}
        }
    }

    pub fn view(
        &self,
        subject: &Subject,
        shown: &Figures,
        cx: &Context,
    ) -> View<WithFigures<OddsAction>> {
        let lang = cx.lang;
        let slider = |(index, (key, value)): (usize, (&Key, &Value))| {
            let is_quick = QUICK_KEYS.contains(&key.name) && !cx.options.locked;
            let (Kind::Number(range), true) = (&key.kind, is_quick) else { return None };
            let slider = Slider {
                index,
                label: rules::key_label(lang, key.name),
                value: value.as_number()?,
                range: *range,
                end: if key.name == "entryPoints" { HIGHEST_QUICK_ENTRY } else { range.most },
                zero_is_off: false,
            };
            let view = slider.view(lang, self.latest_input.as_ref());
            Some(view.map(|input| WithFigures::Own(OddsAction::Rule(input))))
        };
        let (tiles, figures) = match self.figures.latest() {
            Some(GameOdds::Dice(odds)) => (
                figures::dice_tiles(lang, odds, self.first_seat.current()),
                vec![figures::dice_busts(lang, odds), figures::spread(lang, &odds.0, self.dice)],
            ),
            Some(GameOdds::Cards(odds)) => (
                figures::card_tiles(lang, odds),
                vec![figures::card_busts(lang, odds), figures::computers(lang, odds)],
            ),
            None => Default::default(),
        };
        let refusal = self.refusal.as_ref();
        view!(LabOdds {
            invitation: words::change_a_rule(lang),
            sliders: subject.settings().iter().enumerate().filter_map(slider),
            refusal: refusal.map(|it| rules::explain_labelled(lang, it)),
            tiles: tiles.into_iter().map(|tile| tile.map(WithFigures::Own)),
            figures: figures.into_iter().map(|figure| shown.view(lang, figure))
        })
    }
}
