//! Renaming or deleting a profile, which waits for the player to confirm it.

use ui::{View, view};

use super::{Book, ProfileAction, display_name};
use crate::context::Context;
use crate::pieces;
use crate::store::profile_key;
use crate::words::profiles as words;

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

    pub fn view(&self, name: &str, cx: &Context) -> View<ProfileAction> {
        let lang = cx.lang;
        let Self::Rename(typed) = self else {
            return view!(ProfileDelete {
                question: words::delete_question(lang, display_name(lang, name)),
                confirm_label: words::delete(lang),
                confirm: ProfileAction::Confirm,
                cancel_label: words::cancel(lang),
                cancel: ProfileAction::Cancel
            });
        };
        let (key, error) = (profile_key(typed), pieces::name_error(lang, typed));
        let is_other = !key.is_empty() && key != profile_key(name);
        let label = match cx.store.profile(typed).filter(|_| is_other) {
            Some(known) => words::merge(lang, &pieces::shorten(&known.name)),
            None => words::save(lang).into(),
        };
        view!(ProfileRename {
            name_label: words::your_name(lang),
            typed,
            name: |typed| ProfileAction::Propose(Self::Rename(typed)),
            confirm_label: label,
            confirm: (!key.is_empty() && error.is_none()).then_some(ProfileAction::Confirm),
            error,
            cancel_label: words::cancel(lang),
            cancel: ProfileAction::Cancel
        })
    }
}
