use ui::View;

/// How a game ended.
pub struct Ending<A> {
    /// Whether a person has something to celebrate.
    pub is_won: bool,
    pub face: Option<View<A>>,
    pub headline: String,
    pub detail: Option<String>,
    pub totals: Vec<View<A>>,
}
