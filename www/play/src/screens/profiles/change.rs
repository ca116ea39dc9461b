//! Renaming or deleting a profile, which waits for the player to confirm it.

use ui::{Phrase, View, view};

use super::{ProfileAction, display_name};
use crate::context::Context;
use crate::pieces;
use crate::store::{Profile, name_key};
use crate::words::profiles as words;

#[derive(Clone)]
pub enum Change {
    /// To the name as typed.
    Rename(String),
    Delete,
}

impl Change {
    pub fn make(&self, profile: &Profile, cx: &mut Context) {
        match self {
            Self::Rename(typed) => {
                cx.store.rename_profile(profile.id, typed);
                cx.announce(words::renamed(cx.lang, typed.trim()));
            }
            Self::Delete => {
                let backup = cx.store.back_up_profile(profile.id);
                cx.store.delete_profile(profile.id);
                let what =
                    Phrase::new(|lang| words::deleted(lang, display_name(lang, &profile.name)));
                cx.offer_undo(what, |cx| cx.store.restore_profile(backup));
            }
        }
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
        let (key, error) = (name_key(typed), pieces::name_error(lang, typed));
        let is_other = !key.is_empty() && key != name_key(name);
        let label = match cx.store.profile_named(typed).filter(|_| is_other) {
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
