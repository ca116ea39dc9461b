//! What surrounds every screen: the bar, the settings, notices and announcements.

use push_your_luck::GameId;
use push_your_luck::keys::Settings;
use ui::{AnyAction, Lang, Phrase, View, view};

use crate::context::{AnyScreen, Context, Effect};
use crate::options::{Choice, CoachMode, Pace};
use crate::pieces;
use crate::screens::rules_page::RulesPage;
use crate::words::{coach, common as words, home};

#[derive(Default)]
pub struct Frame {
    shows_settings: bool,
}

#[derive(Clone)]
pub enum FrameAction {
    /// An action of the screen inside the frame.
    Screen(AnyAction),
    Back,
    ShowRules(GameId, Settings),
    ToggleSettings,
    SetLang(Lang),
    SetPace(Pace),
    SetCoach(CoachMode),
    SetSound(bool),
    SetKeys(bool),
    Dismiss(usize),
    ShareFile,
    CloseOffer,
    Undo,
    CloseUndo,
    GoOnWithoutSolver,
}

impl FrameAction {
    /// The option that says the same as this choice, with its value.
    pub fn option(&self) -> Option<(&'static str, &'static str)> {
        match *self {
            Self::SetLang(lang) => Some(("lang", lang.id())),
            Self::SetPace(pace) => Some(("pace", pace.id())),
            Self::SetCoach(coach) => Some(("coach", coach.id())),
            _ => None,
        }
    }
}

impl Frame {
    pub fn update(&mut self, action: FrameAction, cx: &mut Context) {
        match action {
            // The app passes these to the screen.
            FrameAction::Screen(_) | FrameAction::Undo | FrameAction::GoOnWithoutSolver => {}
            FrameAction::Back => cx.back(),
            FrameAction::ShowRules(game, rules) => cx.open(RulesPage::new(game, rules)),
            FrameAction::ToggleSettings => self.shows_settings = !self.shows_settings,
            FrameAction::SetLang(lang) => {
                cx.set_lang(lang);
                cx.remember(|preferences| preferences.lang = Some(lang.id().into()));
            }
            FrameAction::SetPace(pace) => {
                cx.pace = pace;
                cx.remember(|preferences| preferences.pace = Some(pace.id().into()));
            }
            FrameAction::SetCoach(coach) => {
                cx.coach = coach;
                cx.remember(|preferences| preferences.coach = Some(coach.id().into()));
            }
            FrameAction::SetSound(sound) => {
                cx.sound = sound;
                if sound {
                    cx.emit(Effect::OpenSpeaker);
                }
                cx.remember(|preferences| preferences.sound = Some(sound));
            }
            FrameAction::SetKeys(keys) => {
                cx.keys = keys;
                cx.remember(|preferences| preferences.keys = Some(keys));
            }
            FrameAction::Dismiss(index) => {
                cx.notices.remove(index);
            }
            FrameAction::ShareFile => cx.share_file(),
            FrameAction::CloseOffer => cx.offer = None,
            FrameAction::CloseUndo => cx.undos.clear(),
        }
    }

    pub fn shows_settings(&self) -> bool {
        self.shows_settings
    }

    pub fn close_settings(&mut self) {
        self.shows_settings = false;
    }

    pub fn view(
        &self,
        cx: &Context,
        screen: &dyn AnyScreen,
        screen_key: usize,
        can_go_back: bool,
    ) -> View<FrameAction> {
        let (lang, referee) = (cx.lang, screen.referee());
        let offer = cx.offer.as_ref().map(|offer| {
            view!(Offer {
                text: &offer.text,
                status: (offer.status)(lang),
                share_label: words::share_file(lang),
                share_file: offer.file.is_some().then_some(FrameAction::ShareFile),
                close_label: words::close(lang),
                close_offer: FrameAction::CloseOffer,
            })
        });
        view!(Frame {
            lang: lang.tag(),
            pace: cx.pace.id(),
            keys: cx.keys,
            on_felt: referee.is_some(),
            title: screen.title(cx),
            is_home: screen.title(cx) == home::title(lang),
            back_label: words::back(lang),
            back: can_go_back.then_some(FrameAction::Back),
            rules_label: words::rules(lang),
            show_rules: referee.map(|it| FrameAction::ShowRules(it.id(), it.settings().clone())),
            settings_label: words::settings(lang),
            settings: FrameAction::ToggleSettings,
            shows_settings: self.shows_settings,
            settings_key: self.shows_settings.then_some("Escape"),
            settings_panel: self.shows_settings.then(|| settings(cx)),
            other_language: lang.next().name(),
            other_lang: lang.next().tag(),
            language: FrameAction::SetLang(lang.next()),
            progress_label: words::solving(lang),
            progress: cx.pending.progress().map(|share| (100.0 * share) as usize),
            notices: notices(cx),
            screen: screen.any_view(cx).map(FrameAction::Screen).key(screen_key),
            offer,
            is_solving: cx.pending.progress().is_some(),
            has_undo: !cx.undos.is_empty(),
            undo: cx.undos.last().map(|undo| undo_bar(lang, &undo.what)),
            announcements: cx
                .announcements
                .lines()
                .map(|(key, line)| pieces::paragraph(line).key(key)),
        })
    }
}

fn notices(cx: &Context) -> Vec<View<FrameAction>> {
    let lang = cx.lang;
    let stalled = cx.is_solver_stalled().then(|| {
        view!(Stalled {
            text: words::solver_stalled(lang),
            go_on_label: words::go_on_without_solver(lang),
            go_on: FrameAction::GoOnWithoutSolver,
        })
    });
    let notices = cx.notices.iter().enumerate().map(|(index, it)| notice(lang, index, it));
    notices.chain(stalled).collect()
}

fn notice(lang: Lang, index: usize, notice: &Phrase) -> View<FrameAction> {
    view!(Notice {
        text: notice.say(lang),
        close_label: words::close(lang),
        dismiss: FrameAction::Dismiss(index),
    })
    .key(index)
}

fn undo_bar(lang: Lang, what: &Phrase) -> View<FrameAction> {
    view!(UndoBar {
        text: what.say(lang),
        undo_label: words::undo(lang),
        undo: FrameAction::Undo,
        close_label: words::close(lang),
        close_undo: FrameAction::CloseUndo,
    })
}

fn settings(cx: &Context) -> View<FrameAction> {
    let lang = cx.lang;
    let pace =
        |&pace: &Pace| pieces::chip(pace.label(lang), pace == cx.pace, FrameAction::SetPace(pace));
    let coach = |&mode: &CoachMode| {
        pieces::chip(mode.label(lang), mode == cx.coach, FrameAction::SetCoach(mode))
    };
    let switch = |label, is_on, set: fn(bool) -> FrameAction| {
        let sides = [(false, words::off(lang)), (true, words::on(lang))];
        pieces::chips(label, sides.map(|(side, name)| pieces::chip(name, side == is_on, set(side))))
    };
    let mut groups = vec![pieces::chips(words::pace(lang), Pace::ALL.iter().map(pace))];
    if cx.is_free() {
        groups.push(pieces::chips(coach::coach(lang), CoachMode::ALL.iter().map(coach)));
    }
    groups.push(switch(words::sound(lang), cx.sound, FrameAction::SetSound));
    groups.push(switch(words::keys(lang), cx.keys, FrameAction::SetKeys));
    view!(Settings {
        groups,
        close_label: words::close(lang),
        close_settings: FrameAction::ToggleSettings,
    })
}
