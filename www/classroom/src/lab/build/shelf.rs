//! A student's own versions of a player, as sliders or as code.

/// Changing an example adds a version, so it never overwrites one.
#[derive(Clone)]
pub struct Shelf<T> {
    versions: Vec<T>,
    /// The one being edited. `None` while an example is on show.
    open: Option<usize>,
    /// With their places. They can be brought back until the lab is left.
    removed: Vec<(usize, T)>,
}

impl<T: Clone + PartialEq> Shelf<T> {
    pub fn new(versions: Vec<T>, shown: Option<&T>) -> Self {
        let open = versions.iter().position(|version| Some(version) == shown);
        Self { versions, open, removed: Vec::new() }
    }

    pub fn versions(&self) -> &[T] {
        &self.versions
    }

    pub fn open(&self) -> Option<usize> {
        self.open
    }

    pub fn has_removed(&self) -> bool {
        !self.removed.is_empty()
    }

    pub fn close(&mut self) {
        self.open = None;
    }

    pub fn edit(&mut self, changed: T) {
        match self.open {
            Some(place) => self.versions[place] = changed,
            None => {
                self.open = Some(self.versions.len());
                self.versions.push(changed);
            }
        }
    }

    /// Returns the version to show now, if there is one.
    pub fn update(&mut self, action: ShelfAction) -> Option<T> {
        let place = match action {
            ShelfAction::Open(place) => place,
            ShelfAction::Remove => {
                let place = self.open.take()?;
                self.removed.push((place, self.versions.remove(place)));
                place.saturating_sub(1)
            }
            ShelfAction::BringBack => {
                let (place, version) = self.removed.pop()?;
                let place = place.min(self.versions.len());
                self.versions.insert(place, version);
                place
            }
        };
        let version = self.versions.get(place)?.clone();
        self.open = Some(place);
        Some(version)
    }
}

#[derive(Clone, Copy)]
pub enum ShelfAction {
    Open(usize),
    /// The one that is open.
    Remove,
    BringBack,
}
