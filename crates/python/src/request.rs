//! Python's arguments as the library's request.

use std::path::PathBuf;

use counterpick::front_end::OptionRow;
use counterpick::{Error, Input, Options, Request, Wording};
use pyo3::prelude::*;
use pyo3::pybacked::PyBackedBytes;
use serde::de::DeserializeOwned;

use crate::InputError;

#[derive(FromPyObject)]
pub(crate) enum Source {
    Memory {
        name: String,
        data: PyBackedBytes,
        part: Option<String>,
    },
    File(PathBuf),
}

impl Source {
    pub(crate) fn load_if_given(source: Option<Self>) -> Result<Option<Input>, Error> {
        source.map(Self::load).transpose()
    }

    fn load(self) -> Result<Input, Error> {
        match self {
            Self::File(path) => Input::open(path),
            Self::Memory { name, data, part } => {
                let input = Input::from_reader(&name, &data[..])?;
                Ok(part.into_iter().fold(input, Input::with_part))
            }
        }
    }
}

/// Our file, the rivals', and those that are given by keyword.
pub(crate) type Inputs = (Option<Source>, Vec<Source>, Vec<(String, Source)>);

pub(crate) fn load((ours, theirs, named): Inputs, options: Options) -> Result<Request, Error> {
    let mut request = Request::default();
    (request.options, request.wording) = (options, Wording::Keywords);
    request.ours = Source::load_if_given(ours)?;
    for source in theirs {
        request.theirs.push(source.load()?);
    }
    for (name, source) in named {
        if let Some(file) = OptionRow::find(&name).and_then(|it| it.file(&mut request)) {
            *file = Some(source.load()?);
        }
    }
    Ok(request)
}

pub(crate) fn options(json: &str) -> PyResult<Options> {
    let mut options: Options = keywords(json)?;
    // A count gives the call its own threads. The shared ones would not survive a fork, as in
    // `multiprocessing`, and the child would wait for them for ever.
    let cores = || std::thread::available_parallelism().map_or(1, |it| it.get().min(256));
    options.threads.get_or_insert_with(cores);
    Ok(options)
}

/// Reads keyword arguments, naming the one at fault.
pub(crate) fn keywords<T: DeserializeOwned>(json: &str) -> PyResult<T> {
    let refused = |cause: &dyn std::fmt::Display| InputError::new_err(cause.to_string());
    let keywords: serde_json::Value = serde_json::from_str(json).map_err(|it| refused(&it))?;
    serde_path_to_error::deserialize(keywords).map_err(|it| refused(&it))
}
