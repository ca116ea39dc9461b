//! Reads options as people write them, and says what is wrong with the rest.

use platform::{json, text};
use push_your_luck::exercise::Stage;
use push_your_luck::keys::Settings;
use push_your_luck::{Computer, Game, GameId, Overrides, Seed, typed};
use ui::{Lang, Phrase};

use super::{Choice, LONGEST_HEADING, MOST_ATTEMPTS, Options, Parameters, Task, USUAL_CHOICES};
use crate::pieces::shorten;
use crate::words::options as words;
use crate::{records, rules};

/// In bytes. The longest rule set is about 400.
const LONGEST_VALUE: usize = 4000;

struct Reader<'a> {
    given: &'a Parameters,
    errors: Vec<Phrase>,
}

pub fn read(given: &Parameters) -> (Options, Vec<Phrase>) {
    let mut reader = Reader { given, errors: Vec::new() };
    let game = reader.one_of("game", &GameId::ALL.map(GameId::id), GameId::from_id);
    let task = reader.choice("task").unwrap_or_default();
    let mut options = Options {
        game,
        lang: reader.one_of("lang", &Lang::ALL.map(Lang::id), Lang::from_tag),
        rules: reader.rules(game),
        opponents: reader.opponents(game),
        seed: reader.value("seed").map(|seed| Seed::new(&text::normalize(seed))),
        number: reader.count("number", u32::MAX),
        seat: None,
        replay: reader.game("replay", records::read, words::replay_refused),
        challenge: reader.game("challenge", records::read_challenge, words::challenge_refused),
        puzzle: reader.game("puzzle", records::read_puzzle, words::puzzle_refused),
        pace: reader.choice("pace"),
        coach: reader.choice("coach"),
        view: reader.choice("view").unwrap_or_default(),
        locked: reader.raw("locked").or(reader.raw("graded")).is_some(),
        graded: reader.graded(task),
        task,
        assignment: reader.value("assignment").map(String::from),
        hand_in: reader.raw("hand-in").map(String::from),
        pass: reader.count("pass", 100),
        attempts: reader.count("attempts", MOST_ATTEMPTS),
        heading: reader.heading(),
        interactions: reader.choice("interactions").unwrap_or_default(),
        stages: reader.stages(game.unwrap_or(GameId::Greed)),
    };
    options.seat = reader.count("seat", options.seats(game.unwrap_or(GameId::Greed)).len() as u32);
    (options, reader.errors)
}

impl<'a> Reader<'a> {
    fn raw(&self, option: &str) -> Option<&'a str> {
        self.given.get(option).map(str::trim)
    }

    /// An empty value counts as none, as when a form's field is left blank.
    fn value(&mut self, option: &str) -> Option<&'a str> {
        let value = self.raw(option).filter(|value| !value.is_empty())?;
        if value.len() > LONGEST_VALUE {
            self.errors.push(Phrase::new(|lang| words::too_long(lang, option, LONGEST_VALUE)));
            return None;
        }
        Some(value)
    }

    /// For a value that is not free text. It may end a link, and a sentence's punctuation follow.
    fn word(&mut self, option: &str) -> Option<&'a str> {
        let value = self.value(option)?;
        let word = value.trim_end_matches(['.', ',', ';', ':', '!', '?', ')']);
        Some(if word.is_empty() { value } else { word })
    }

    fn refuse(&mut self, option: &str, value: &str, accepted: &[&str]) {
        let (value, accepted) = (shorten(value), accepted.join(", "));
        self.errors.push(Phrase::new(|lang| words::not_one_of(lang, option, &value, &accepted)));
    }

    fn one_of<T>(
        &mut self,
        option: &str,
        accepted: &[&str],
        find: fn(&str) -> Option<T>,
    ) -> Option<T> {
        let value = self.word(option)?;
        let found = find(value);
        if found.is_none() {
            self.refuse(option, value, accepted);
        }
        found
    }

    fn choice<T: Choice>(&mut self, option: &str) -> Option<T> {
        let accepted: Vec<&str> = T::ALL.iter().map(|choice| choice.id()).collect();
        self.one_of(option, &accepted, T::from_id)
    }

    /// A whole number from 1. It may end a link, so the punctuation of a sentence may follow.
    fn count(&mut self, option: &str, most: u32) -> Option<u32> {
        let value = self.value(option)?;
        let number =
            typed::number(typed::fold(value).trim_end_matches(|c: char| c.is_ascii_punctuation()));
        let count = number.filter(|&n| f64::from(n as u32) == n).map(|n| n as u32);
        let count = count.filter(|count| (1..=most).contains(count));
        if count.is_none() {
            self.refuse(option, value, &[&format!("1–{most}")]);
        }
        count
    }

    fn game(
        &mut self,
        option: &str,
        read: fn(&str) -> Result<Game, Phrase>,
        refusal: fn(Lang, &str) -> String,
    ) -> Option<Game> {
        let read = read(self.raw(option).filter(|value| !value.is_empty())?);
        let refuse = |cause: Phrase| Phrase::new(|lang| refusal(lang, cause.say(lang)));
        read.map_err(|cause| self.errors.push(refuse(cause))).ok()
    }

    /// Without a number, or with one that is refused, it is still an assignment.
    fn graded(&mut self, task: Task) -> Option<usize> {
        self.raw("graded")?;
        Some(self.count("graded", task.most_choices() as u32).map_or(USUAL_CHOICES, |n| n as usize))
    }

    /// On one line, and without what XML cannot hold, since it goes into a SCORM manifest.
    fn heading(&mut self) -> Option<String> {
        let is_gap = |c: char| c.is_control() || matches!(c, ' ' | '\u{fffe}' | '\u{ffff}');
        let parts = self.value("heading")?.split(is_gap).filter(|part| !part.is_empty());
        let heading = Vec::from_iter(parts).join(" ");
        if heading.chars().count() > LONGEST_HEADING {
            self.errors.push(Phrase::new(|lang| words::long_heading(lang, LONGEST_HEADING)));
            return None;
        }
        (!heading.is_empty()).then_some(heading)
    }

    fn stages(&mut self, game: GameId) -> Vec<Stage> {
        let list = typed::fold(self.word("stages").unwrap_or_default());
        let ids = list.split(',').filter(|id| !id.trim().is_empty());
        ids.map(|id| Stage::from_id(game, id)).collect::<Option<_>>().unwrap_or_else(|| {
            self.refuse("stages", &list, &Stage::of(game).map(Stage::id));
            Vec::new()
        })
    }

    fn opponents(&mut self, game: Option<GameId>) -> Option<Vec<Computer>> {
        let is_empty = self.raw("opponents")?.is_empty();
        let list = typed::fold(if is_empty { "" } else { self.value("opponents")? });
        let mut opponents = Vec::new();
        for id in list.split(',').filter(|id| !id.trim().is_empty()) {
            let Some(computer) = Computer::from_id(id) else {
                let accepted: Vec<&str> =
                    Computer::ALL.iter().map(|computer| computer.id()).collect();
                self.refuse("opponents", id.trim(), &accepted);
                return None;
            };
            opponents.push(computer);
        }
        let (least, most) =
            game.map_or(1..=*GameId::Greed.seats().end(), GameId::seats).into_inner();
        if !(least..=most).contains(&(opponents.len() + 1)) {
            let count = opponents.len();
            self.errors
                .push(Phrase::new(|lang| words::opponent_count(lang, least - 1, most - 1, count)));
            return None;
        }
        Some(opponents)
    }

    /// Without `game`, the rules go to whichever games they fit.
    fn rules(&mut self, game: Option<GameId>) -> [Option<Settings>; 2] {
        let mut games = game.map_or(GameId::ALL.to_vec(), |game| vec![game]);
        let mut preset = self.word("preset");
        if let Some(name) = preset {
            let has_it = |game: &GameId| game.rule_book().preset(name).is_ok();
            if games.iter().any(has_it) {
                games.retain(has_it);
            } else {
                let presets = games.iter().flat_map(|game| game.rule_book().presets);
                let mut accepted = vec!["standard"];
                accepted
                    .extend(presets.map(|preset| preset.name).filter(|&name| name != "standard"));
                self.refuse("preset", name, &accepted);
                preset = None;
            }
        }
        let base = preset.map(Overrides::preset).unwrap_or_default();
        let laid_over = self.word("rules").and_then(|text| self.lay_over(&base, text, &games));
        let rules = laid_over.or(preset.map(|_| base));
        GameId::ALL.map(|game| game.check(rules.as_ref().filter(|_| games.contains(&game))?).ok())
    }

    fn lay_over(&mut self, base: &Overrides, text: &str, games: &[GameId]) -> Option<Overrides> {
        // Word processors curl quotes, and Chinese keyboards widen punctuation.
        let text = text.replace(['“', '”'], "\"").replace('：', ":").replace('，', ",");
        let keys = json::parse::<Overrides>(&text).filter(|keys| keys.iter().nth(100).is_none());
        let Some(keys) = keys else {
            self.errors.push(Phrase::new(words::rules_not_json));
            return None;
        };
        let rules =
            keys.iter().fold(base.clone(), |rules, (key, value)| rules.with(key, value.clone()));
        let mut refusals = Vec::new();
        for &game in games {
            match game.check_playable(&rules) {
                Ok(_) => return Some(rules),
                Err(error) => refusals.push((game, error)),
            }
        }
        // The game that knows the key has the more useful complaint.
        let (game, error) =
            refusals.iter().find(|(_, error)| error.key().is_some()).or(refusals.first())?;
        let cause = |lang| rules::explain_written(lang, *game, error);
        self.errors.push(Phrase::new(|lang| words::rules_refused(lang, &cause(lang))));
        None
    }
}
