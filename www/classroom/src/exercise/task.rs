//! What the teacher has set: a game, its rules and the stages.

use platform::json;
use play::context::{Context, RulesOwner};
use play::link::{self, Parameters};
use play::{packed, pieces, rules};
use push_your_luck::exercise::{Exercise, ExerciseError, Stage};
use push_your_luck::keys::Settings;
use push_your_luck::{GameId, Seed, greed};
use ui::Lang;

use crate::words::exercise as words;

/// As `text/plain`, a phone would add `.txt` to the name of an input or a starter.
pub const PLAIN_BYTES: &str = "application/octet-stream";

pub struct Task {
    pub game: GameId,
    pub rules: Settings,
    /// The stages that were asked for, and those of them that these rules allow.
    pub wanted: Vec<Stage>,
    pub stages: Vec<Stage>,
    error: Option<ExerciseError>,
}

impl Task {
    /// If `stages` has none of this game's, it has them all.
    pub fn new(game: GameId, stages: &[Stage], cx: &Context) -> Self {
        let all = Stage::of(game);
        let is_wanted =
            |stage: &Stage| stages.contains(stage) || !all.iter().any(|it| stages.contains(it));
        let (wanted, rules) = (
            Vec::from_iter(all.into_iter().filter(is_wanted)),
            cx.rules_of(RulesOwner::Exercise, game).clone(),
        );
        let error = |stage: &Stage| stage.check(&rules.overrides()).err();
        let stages = wanted.iter().copied().filter(|stage| error(stage).is_none()).collect();
        Self { game, error: wanted.iter().find_map(error), rules, wanted, stages }
    }

    pub fn cases(&self, stage: Stage, seed: &str) -> Option<Exercise> {
        Exercise::new(stage, &self.rules.overrides(), &Seed::new(seed)).ok()
    }

    pub fn greed_rules(&self) -> Option<greed::Rules> {
        greed::Rules::new(&self.rules.overrides()).ok().filter(|_| self.game == GameId::Greed)
    }

    /// Why a stage is left out.
    pub fn trouble(&self, lang: Lang) -> Option<&'static str> {
        self.error.as_ref().map(|error| match error {
            ExerciseError::NeedsFixedDealer => words::needs_fixed_dealer(lang),
            _ => words::endless(lang),
        })
    }

    pub fn describe(&self, lang: Lang) -> String {
        format!(
            "{} · {}",
            pieces::game_name(lang, self.game),
            rules::changes(lang, self.game, &self.rules)
        )
    }

    /// Tells these rules from others, in storage.
    pub fn key(&self) -> String {
        format!(
            "{}-{:08x}",
            self.game.id(),
            packed::hash(json::write(&self.rules.overrides()).as_bytes())
        )
    }

    pub fn parameters(&self) -> Parameters {
        let mut parameters = link::to_game(self.game, &self.rules);
        let stages = Vec::from_iter(self.stages.iter().map(|stage| stage.id()));
        parameters.extend([("stages", stages.join(",")), ("view", "exercise".into())]);
        parameters
    }
}

/// Such as "score: what a throw is worth".
pub fn stage_name(lang: Lang, stage: Stage) -> &'static str {
    let say = match stage {
        Stage::Score => words::score_name,
        Stage::Game => words::game_name,
        Stage::Total => words::total_name,
        _ => words::hand_name,
    };
    say(lang)
}
