//! A hint to the compiler. A turn's code is larger than the processor's cache, so its usual path should lie in one piece.

/// The condition itself, which most turns find false.
#[inline(always)]
pub(crate) fn seldom(condition: bool) -> bool {
    if condition {
        cold();
    }
    condition
}

#[cold]
#[inline(always)]
fn cold() {}
