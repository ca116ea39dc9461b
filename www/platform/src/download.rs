/// A file to save on the player's device.
#[derive(Clone)]
pub struct Download {
    pub name: String,
    pub mime: &'static str,
    pub bytes: Vec<u8>,
}
