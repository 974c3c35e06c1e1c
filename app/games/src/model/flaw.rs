//! Why no play could have led to a state.

#[derive(Clone, Copy, Debug, PartialEq, Eq, thiserror::Error)]
pub enum Flaw {
    #[error("its cards or pads don't add up")]
    Pieces,
    #[error("its seats don't agree with its settings")]
    Seats,
    #[error("the turn is with a seat that can't play")]
    Turn,
    #[error("what it waits for can't happen")]
    Phase,
    #[error("its times are out of order")]
    Time,
}

impl Flaw {
    pub(crate) fn unless(self, holds: bool) -> Result<(), Self> {
        if holds { Ok(()) } else { Err(self) }
    }
}
