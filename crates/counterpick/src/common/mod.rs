//! What every other module needs: errors, remarks, names, numbers and limits.

pub(crate) mod error;
pub(crate) mod figures;
pub(crate) mod guard;
pub(crate) mod limits;
pub(crate) mod names;
pub(crate) mod number;
pub(crate) mod printable;
pub(crate) mod remarks;
