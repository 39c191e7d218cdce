//! A generation's dex, with the user's patch if there is one.

use counterpick_pokemon::dex::{self, Dex};

use crate::common::remarks::Remarks;
use crate::{Error, Generation, Input, Place};

pub(crate) fn dex(
    generation: Generation,
    patch: Option<&Input>,
    remarks: &mut Remarks,
) -> Result<Dex, Error> {
    let generation = generation.as_str().parse::<dex::Generation>();
    let generation = generation.map_err(|cause| Error::bad_input(cause.to_string()))?;
    let Some(patch) = patch else {
        return Ok(Dex::new(generation));
    };
    let text = crate::read::text(patch, remarks)?;
    Dex::patched(generation, &text).map_err(|fault| {
        let (before, rest) = text
            .split_at_checked(fault.span.start)
            .unwrap_or(("", &text));
        let line_start = before.rfind('\n').map_or(0, |at| at + 1);
        let line = text[line_start..].lines().next().unwrap_or_default();
        let column = before[line_start..].chars().count() + 1;
        let length = rest
            .get(..fault.span.len())
            .and_then(|it| it.lines().next())
            .map_or(1, |it| it.chars().count());
        let place = Place::line(patch.name(), before.matches('\n').count() + 1);
        Error::bad_input(fault.cause).at(place.pointing(line, column, length))
    })
}
