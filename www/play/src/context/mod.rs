//! What every screen can read and ask for.

mod effect;
mod navigation;
mod output;
mod pending;
mod rules;
mod screen;
mod supervisor;
mod undo;

use platform::{Host, Page};
use push_your_luck::keys::Settings;
use push_your_luck::{GameId, Seed};
use ui::{Announcements, Lang, Phrase};

pub use self::effect::Effect;
pub(crate) use self::navigation::Navigation;
pub(crate) use self::output::Offer;
use self::pending::Pending;
pub use self::rules::RulesOwner;
pub use self::screen::{AnyScreen, Destination, Screen};
pub use self::supervisor::Supervisor;
use self::undo::Undo;
use crate::options::{CoachMode, Options, Pace};
use crate::store::{Preferences, Store};
use crate::words::common;

pub struct Context {
    pub lang: Lang,
    pub pace: Pace,
    pub coach: CoachMode,
    pub sound: bool,
    /// Whether letters and digits press controls. Speech input can type them by accident.
    pub keys: bool,
    pub options: Options,
    pub store: Store,
    pub supervisor: Option<Box<dyn Supervisor>>,
    /// By owner, then by game.
    rules: [[Settings; 2]; RulesOwner::ALL.len()],
    pub(crate) notices: Vec<Phrase>,
    pub(crate) announcements: Announcements,
    pub(crate) offer: Option<Offer>,
    pub(crate) undos: Vec<Undo>,
    pub(crate) pending: Pending,
    navigations: Vec<Navigation>,
    effects: Vec<Effect>,
}

impl Context {
    pub(crate) fn new(host: Box<dyn Host>) -> Self {
        let store = Store::new(host);
        let preferences = store.preferences();
        let page = store.host().page();
        let lang = preferences.lang().or(Lang::from_tag(&page.language)).unwrap_or_default();
        let sound = !page.is_embedded && preferences.sound != Some(false);
        let mut effects = vec![Effect::Language(lang)];
        effects.extend(sound.then_some(Effect::OpenSpeaker));
        let notices = (page.crashes > 0).then(|| Phrase::new(common::restarted));
        Self {
            lang,
            pace: preferences.pace(),
            coach: preferences.coach(),
            sound,
            keys: preferences.keys != Some(false),
            options: Options::default(),
            supervisor: None,
            rules: RulesOwner::ALL.map(|_| GameId::ALL.map(|game| preferences.rules(game))),
            notices: notices.into_iter().collect(),
            announcements: Announcements::default(),
            offer: None,
            undos: Vec::new(),
            pending: Pending::default(),
            navigations: Vec::new(),
            effects,
            store,
        }
    }

    /// Only an option that has changed overrides what the player has chosen since.
    pub(crate) fn set_options(&mut self, options: Options) {
        if let Some(lang) = options.lang.filter(|_| options.lang != self.options.lang) {
            self.set_lang(lang);
        }
        if options.pace != self.options.pace {
            self.pace = options.pace.unwrap_or_else(|| self.store.preferences().pace());
        }
        if options.locked {
            self.coach = options.coach.unwrap_or_default();
        } else if options.coach != self.options.coach {
            self.coach = options.coach.unwrap_or_else(|| self.store.preferences().coach());
        }
        self.options = options;
    }

    pub(crate) fn set_lang(&mut self, lang: Lang) {
        if lang != self.lang {
            self.lang = lang;
            self.announcements.remove_spoken();
            self.emit(Effect::Language(lang));
        }
    }

    pub fn page(&self) -> &Page {
        self.store.host().page()
    }

    /// Whether the coach, the lab and the review may be used.
    pub fn help_is_open(&self) -> bool {
        self.supervisor.as_ref().is_none_or(|supervisor| supervisor.allows_help())
    }

    /// Whether the player may go beyond the game that the options set.
    pub fn is_free(&self) -> bool {
        !self.options.locked && self.help_is_open()
    }

    pub fn coach_in_force(&self) -> CoachMode {
        if self.help_is_open() { self.coach } else { CoachMode::Off }
    }

    pub fn random_seed(&self) -> Seed {
        self.store.host().next_seed().map_or_else(Seed::random, |seed| Seed::new(&seed))
    }

    pub fn remember(&self, change: impl FnOnce(&mut Preferences)) {
        self.store.change_preferences(change);
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(crate) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
