//! Chooses whose ladder, daily games and puzzles these are.

use ui::{Action, Route, View, view};

use crate::context::{Context, Destination, Screen};
use crate::pieces;
use crate::store::{Profile, TypedText, display_name, name_key};
use crate::words::player as words;

pub struct PlayerScreen {
    typed: TypedText,
    known: Vec<Profile>,
}

#[derive(Clone)]
pub enum PlayerAction {
    Type(String),
    Choose(String),
    /// Gives the guest's profile the typed name.
    Claim,
}

impl PlayerScreen {
    pub fn new(cx: &Context) -> Self {
        Self { typed: TypedText::open(Self::NAME, &cx.store), known: Vec::new() }
    }

    fn guest(&self) -> Option<&Profile> {
        self.known.iter().find(|profile| profile.is_guest() && !profile.progress.is_empty())
    }

    fn choose(&mut self, name: &str, cx: &mut Context) {
        let profile = cx.store.open_profile(name);
        cx.remember(|preferences| preferences.name = Some(profile.name));
        self.typed.take(&cx.store);
        cx.back();
    }
}

/// Says who is playing, with a button that should open this screen.
pub fn playing_as<A: Action>(cx: &Context, name: &str, change: A) -> View<A> {
    let name = pieces::shorten(display_name(cx.lang, name));
    view!(PlayingAs {
        text: words::playing_as(cx.lang, &name),
        label: words::change(cx.lang),
        player: change
    })
}

impl Destination for PlayerScreen {
    const NAME: &str = "player";

    fn open(_route: &Route, cx: &mut Context) -> Option<Self> {
        cx.is_free().then(|| Self::new(cx))
    }
}

impl Screen for PlayerScreen {
    type Action = PlayerAction;

    fn title(&self, cx: &Context) -> String {
        words::title(cx.lang).into()
    }

    fn route(&self) -> Option<Route> {
        Some(Route::new(Self::NAME))
    }

    fn resume(&mut self, cx: &mut Context) {
        self.known = cx.store.profiles();
    }

    fn storage_changed(&mut self, cx: &mut Context) {
        self.resume(cx);
    }

    fn update(&mut self, action: PlayerAction, cx: &mut Context) {
        match action {
            PlayerAction::Type(name) => self.typed.set(name, &cx.store),
            PlayerAction::Choose(name) => self.choose(&name, cx),
            PlayerAction::Claim => {
                let name = self.typed.get().to_string();
                self.guest().inspect(|guest| cx.store.rename_profile(guest.id, &name));
                self.choose(&name, cx);
            }
        }
    }

    fn view(&self, cx: &Context) -> View<PlayerAction> {
        let (lang, typed, current) = (cx.lang, self.typed.get(), name_key(&cx.store.player_name()));
        let error = pieces::name_error(lang, typed);
        let is_usable = error.is_none() && !name_key(typed).is_empty();
        let named = self.known.iter().filter(|it| !it.is_guest()).map(|it| it.name.as_str());
        let chip = |name| {
            let label = pieces::shorten(display_name(lang, name));
            pieces::chip(&label, name_key(name) == current, PlayerAction::Choose(name.into()))
        };
        view!(Player {
            about: words::about(lang),
            known: [""].into_iter().chain(named).map(chip),
            name_label: words::new_name(lang),
            typed,
            name: PlayerAction::Type,
            error,
            start_label: words::start(lang),
            start_as: is_usable.then(|| PlayerAction::Choose(typed.into())),
            claim_label: self.guest().filter(|_| current.is_empty()).map(|_| words::claim(lang)),
            claim: is_usable.then_some(PlayerAction::Claim)
        })
    }
}
