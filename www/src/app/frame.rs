//! What surrounds every screen: the bar, the settings, notices and announcements.

use push_your_luck::GameId;
use push_your_luck::keys::Settings;

use super::{Context, Effect, Screen, words};
use crate::options::{Choice, CoachMode, Pace};
use crate::pieces;
use crate::screens::coach;
use crate::screens::rules_page::RulesPage;
use crate::view::View;

#[derive(Default)]
pub(super) struct Frame {
    shows_settings: bool,
}

#[derive(Clone)]
pub enum FrameAction {
    Back,
    ShowRules(GameId, Settings),
    Open(super::FullScreen),
    SwitchLanguage,
    ToggleSettings,
    SetPace(Pace),
    SetCoach(CoachMode),
    SetSound(bool),
    SetKeys(bool),
    Dismiss(usize),
    CloseOffer,
}

impl Frame {
    pub fn update(&mut self, action: FrameAction, cx: &mut Context) {
        match action {
            FrameAction::Back => cx.back(),
            FrameAction::ShowRules(game, rules) => cx.open(RulesPage::new(game, rules)),
            FrameAction::Open(screen) => cx.open_full(screen),
            FrameAction::SwitchLanguage => {
                cx.set_lang(cx.lang.next());
                cx.remember(|preferences| preferences.lang = Some(cx.lang.id().into()));
            }
            FrameAction::ToggleSettings => self.shows_settings ^= true,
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
            FrameAction::Dismiss(index) => drop(cx.notices.drain(index..=index)),
            FrameAction::CloseOffer => cx.offered = None,
        }
    }

    pub fn close_panels(&mut self) {
        self.shows_settings = false;
    }

    pub fn view(&self, cx: &Context, screen: &dyn Screen, can_go_back: bool) -> View {
        let lang = cx.lang;
        let notice = |(index, notice): (usize, &crate::words::Phrase)| {
            View::new("notice")
                .key(index)
                .text("text", notice.say(lang))
                .text("close-label", words::close(lang))
                .press("dismiss", FrameAction::Dismiss(index))
        };
        let offer = cx.offered.as_ref().map(|offered| {
            View::new("offer")
                .text("text", &offered.text)
                .text("status", (offered.status)(lang))
                .text("close-label", words::close(lang))
                .press("close-offer", FrameAction::CloseOffer)
        });

        let frame = View::new("frame")
            .text("lang", lang.tag())
            .text("pace", cx.pace.id())
            .flag("keys", cx.keys)
            .flag("on-felt", screen.referee().is_some())
            .text("title", screen.title(cx))
            .text("back-label", words::back(lang))
            .press_if("back", can_go_back, FrameAction::Back)
            .text("rules-label", words::rules(lang))
            .text("settings-label", words::settings(lang))
            .press("settings", FrameAction::ToggleSettings)
            .flag("shows-settings", self.shows_settings)
            .text_if("settings-key", self.shows_settings.then_some("Escape"))
            .children("settings-panel", self.shows_settings.then(|| settings(cx)))
            .text("other-language", lang.next().name())
            .text("other-lang", lang.next().tag())
            .press("language", FrameAction::SwitchLanguage)
            .text(
                "progress-label",
                if cx.is_solving { words::solving(lang) } else { words::loading(lang) },
            )
            .text_if("progress", cx.progress.map(|share| ((100.0 * share) as u32).to_string()))
            .children("notices", cx.notices.iter().enumerate().map(notice))
            .child("screen", screen.view(cx).key(cx.visit))
            .children("offer", offer)
            .children("announcements", cx.announcements.views());
        match screen.referee() {
            Some(referee) => frame.press(
                "show-rules",
                FrameAction::ShowRules(referee.id(), referee.settings().clone()),
            ),
            None => frame,
        }
    }
}

fn settings(cx: &Context) -> View {
    let lang = cx.lang;
    let paces = Pace::ALL
        .iter()
        .map(|&pace| pieces::chip(pace.label(lang), pace == cx.pace, FrameAction::SetPace(pace)));
    let switch = |label, is_on, set: fn(bool) -> FrameAction| {
        let sides = [(false, words::off(lang)), (true, words::on(lang))];
        pieces::chips(label, sides.map(|(side, name)| pieces::chip(name, side == is_on, set(side))))
    };
    let coaches = CoachMode::ALL.iter().map(|&coach| {
        pieces::chip(coach.label(lang), coach == cx.coach, FrameAction::SetCoach(coach))
    });
    let may_choose_coach = cx.help_is_open() && !cx.options.locked;
    let groups = [
        Some(pieces::chips(words::pace(lang), paces)),
        may_choose_coach.then(|| pieces::chips(coach::words::coach(lang), coaches)),
        Some(switch(words::sound(lang), cx.sound, FrameAction::SetSound)),
        Some(switch(words::keys(lang), cx.keys, FrameAction::SetKeys)),
    ];
    View::new("settings")
        .children("groups", groups.into_iter().flatten())
        .text("close-label", words::close(lang))
        .press("close-settings", FrameAction::ToggleSettings)
}
