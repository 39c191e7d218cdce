//! One Pokémon attack.

use counterpick::damage::{Calculator, Request};
use pyo3::prelude::*;

use crate::request::{Source, keywords};
use crate::{Report, raised};

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
pub(crate) struct Settings {
    attacker_paste: Option<Source>,
    defender_paste: Option<Source>,
    dex: Option<Source>,
    encoding: Option<String>,
    ko: bool,
    in_game: bool,
    strict: bool,
}

#[pyfunction]
pub(crate) fn damage(py: Python, request: &str, settings: Settings) -> PyResult<Report> {
    let mut request: Request = keywords(request)?;
    let answer = py.detach(|| {
        request.attacker.paste = Source::load_if_given(settings.attacker_paste)?;
        request.defender.paste = Source::load_if_given(settings.defender_paste)?;
        let patch = Source::load_if_given(settings.dex)?;
        let mut calculator = match patch {
            Some(patch) => Calculator::with_patch(patch, request.generation)?,
            None => Calculator::default(),
        };
        calculator.wording = counterpick::Wording::Keywords;
        calculator.encoding = settings.encoding.map(|it| it.parse()).transpose()?;
        calculator.ko = settings.ko;
        calculator.in_game = settings.in_game;
        calculator.strict = settings.strict;
        calculator.calculate(&request)
    });
    Ok(Report(Box::new(answer.map_err(raised)?)))
}
