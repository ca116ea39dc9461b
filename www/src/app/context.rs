use push_your_luck::GameId;
use push_your_luck::keys::Settings;

use super::announcements::Announcements;
use super::telling::Offered;
use super::{Effect, Host, Page, Screen, words};
use crate::options::{CoachMode, Options, Pace};
use crate::store::{Preferences, Store};
use crate::words::{Lang, Phrase};

/// What every screen can read and ask for.
pub struct Context {
    pub lang: Lang,
    pub pace: Pace,
    pub coach: CoachMode,
    pub sound: bool,
    /// Whether letters and digits press controls. Speech input can type them by accident.
    pub keys: bool,
    pub options: Options,
    pub store: Store,
    #[cfg(feature = "full")]
    pub assignment: Option<crate::full::assignment::Assignment>,
    /// What the page was last told of [`Self::help_is_open`].
    #[cfg(feature = "full")]
    reported_help: Option<bool>,
    /// The rules that the next game of each kind will have.
    pub(super) rules: [Settings; 2],
    pub(super) notices: Vec<Phrase>,
    pub(super) announcements: Announcements,
    pub(super) offered: Option<Offered>,
    /// Counts changes of screen, so that each gets fresh nodes.
    pub(super) visit: usize,
    /// How far a slow request has got.
    pub(super) progress: Option<f32>,
    pub(super) timer_ticket: u32,
    pub(super) solver_ticket: u32,
    pub(super) is_solving: bool,
    navigation: Vec<Navigation>,
    effects: Vec<Effect>,
}

pub(super) enum Navigation {
    Open(Box<dyn Screen>),
    StartOver(Vec<Box<dyn Screen>>),
    Back,
}

impl Context {
    pub(super) fn new(host: Box<dyn Host>) -> Self {
        let store = Store::new(host);
        let preferences = store.preferences();
        let page = store.host().page();
        let lang = preferences.lang().or(Lang::from_tag(&page.language)).unwrap_or_default();
        let sound = !page.is_embedded && preferences.sound != Some(false);
        let mut effects = vec![Effect::Language(lang)];
        effects.extend(sound.then_some(Effect::OpenSpeaker));
        let notices = (page.crashes > 0).then(|| Phrase::new(words::restarted));
        Self {
            lang,
            pace: preferences.pace(),
            coach: preferences.coach(),
            sound,
            keys: preferences.keys != Some(false),
            options: Options::default(),
            #[cfg(feature = "full")]
            assignment: None,
            #[cfg(feature = "full")]
            reported_help: None,
            rules: GameId::ALL.map(|game| preferences.rules(game)),
            notices: notices.into_iter().collect(),
            announcements: Announcements::default(),
            offered: None,
            visit: 0,
            progress: None,
            timer_ticket: 0,
            solver_ticket: 0,
            is_solving: false,
            navigation: Vec::new(),
            effects,
            store,
        }
    }

    /// Only an option that changed overrides what the player has chosen since.
    pub(super) fn set_options(&mut self, options: Options, restarts: bool) {
        if let Some(lang) = options.lang.filter(|_| options.lang != self.options.lang) {
            self.set_lang(lang);
        }
        if options.pace != self.options.pace {
            self.pace = options.pace.unwrap_or_default();
        }
        if options.coach != self.options.coach || options.locked {
            self.coach = options.coach.unwrap_or_default();
        }
        if restarts {
            self.announcements.is_hushed = self.page().is_embedded;
            let preferences = self.store.preferences();
            self.rules = GameId::ALL
                .map(|game| options.rules(game).unwrap_or_else(|| preferences.rules(game)));
        }
        self.options = options;
    }

    pub(super) fn set_lang(&mut self, lang: Lang) {
        self.lang = lang;
        self.announcements.forget_spoken();
        self.emit(Effect::Language(lang));
    }

    pub fn page(&self) -> &Page {
        self.store.host().page()
    }

    /// Whether the coach, the lab and the review may be used.
    pub fn help_is_open(&self) -> bool {
        #[cfg(feature = "full")]
        if let Some(assignment) = &self.assignment {
            return assignment.is_marked();
        }
        true
    }

    /// The page's own links lead to help too.
    #[cfg(feature = "full")]
    pub(super) fn report_help(&mut self) {
        let is_open = self.help_is_open();
        if self.options.graded.is_some() && self.reported_help.replace(is_open) != Some(is_open) {
            self.emit(Effect::HelpOpen(is_open));
        }
    }

    pub fn coach_in_force(&self) -> CoachMode {
        if self.help_is_open() { self.coach } else { CoachMode::Off }
    }

    pub fn rules(&self, game: GameId) -> &Settings {
        &self.rules[game as usize]
    }

    pub fn choose_rules(&mut self, game: GameId, rules: Settings) {
        self.remember(|preferences| preferences.set_rules(game, &rules));
        self.rules[game as usize] = rules;
    }

    /// Reads the preferences again first, since another tab may have changed them.
    pub fn remember(&self, change: impl FnOnce(&mut Preferences)) {
        let mut preferences = self.store.preferences();
        change(&mut preferences);
        self.store.save_preferences(&preferences);
    }

    pub fn open(&mut self, screen: impl Screen + 'static) {
        self.navigation.push(Navigation::Open(Box::new(screen)));
    }

    pub fn back(&mut self) {
        self.navigation.push(Navigation::Back);
    }

    pub fn start_over(&mut self, screens: Vec<Box<dyn Screen>>) {
        self.navigation.push(Navigation::StartOver(screens));
    }

    pub(super) fn take_navigations(&mut self) -> Vec<Navigation> {
        std::mem::take(&mut self.navigation)
    }

    pub(super) fn note_navigation(&mut self, depth: usize) {
        self.visit += 1;
        self.offered = None;
        self.cancel_timer();
        self.cancel_request();
        self.announcements.forget_spoken();
        self.emit(Effect::Navigated { depth });
    }

    pub fn emit(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub(super) fn take_effects(&mut self) -> Vec<Effect> {
        std::mem::take(&mut self.effects)
    }
}
