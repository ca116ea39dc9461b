//! Renaming or deleting a profile, which waits for the player to confirm it.

use super::{Book, ProfileAction, display_name, words};
use crate::app::Context;
use crate::pieces;
use crate::store::profile_key;
use crate::view::View;

#[derive(Clone)]
pub enum Change {
    /// To the name as typed.
    Rename(String),
    Delete,
}

impl Change {
    /// Changes the profile called `name`, and says whether storage allowed it.
    pub fn make(&self, name: &str, cx: &mut Context) -> bool {
        let (new_name, news) = match self {
            Self::Rename(typed) if !Book::rename(&cx.store, name, typed) => return false,
            Self::Rename(typed) => (typed.trim(), words::renamed(cx.lang, typed.trim())),
            Self::Delete => {
                Book::delete(&cx.store, name);
                ("", words::deleted(cx.lang, display_name(cx.lang, name)))
            }
        };
        cx.remember(|preferences| {
            if profile_key(preferences.name.as_deref().unwrap_or_default()) == profile_key(name) {
                preferences.name = Some(new_name.into());
            }
        });
        cx.announce(news);
        true
    }

    pub fn view(&self, name: &str, cx: &Context) -> View {
        let lang = cx.lang;
        let view = View::new("profile-change")
            .text("cancel-label", words::cancel(lang))
            .press("cancel", ProfileAction::Cancel);
        let Self::Rename(typed) = self else {
            return view
                .text("question", words::delete_question(lang, display_name(lang, name)))
                .text("confirm-label", words::delete(lang))
                .flag("is-final", true)
                .press("confirm", ProfileAction::Confirm);
        };
        let (key, error) = (profile_key(typed), pieces::name_error(lang, typed));
        let is_other = !key.is_empty() && key != profile_key(name);
        let label = match cx.store.profile(typed).filter(|_| is_other) {
            Some(known) => words::merge(lang, &pieces::shorten(&known.name)),
            None => words::save(lang).into(),
        };
        view.text("name-label", words::your_name(lang))
            .text("typed", typed)
            .edit("name", |typed| ProfileAction::Propose(Self::Rename(typed)))
            .text("confirm-label", label)
            .press_if("confirm", !key.is_empty() && error.is_none(), ProfileAction::Confirm)
            .text_if("error", error)
    }
}
