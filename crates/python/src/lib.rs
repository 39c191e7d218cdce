//! The native half of the Python package: requests in, JSON and reports out.

mod damage;
mod interrupt;
mod request;

use counterpick::front_end::{OPTIONS, Shape};
use counterpick::{Answer, ErrorKind, Findings, Format};
use pyo3::prelude::*;

use request::Inputs;

pyo3::import_exception!(counterpick._errors, InputError);
pyo3::import_exception!(counterpick._errors, NoAnswerError);

fn raised(error: counterpick::Error) -> PyErr {
    match error.kind() {
        ErrorKind::Infeasible | ErrorKind::Stopped => NoAnswerError::new_err(error.to_string()),
        _ => InputError::new_err(error.to_string()),
    }
}

/// An answer of any kind, as far as Python needs it.
trait Reports: Send + Sync {
    fn kind(&self) -> &'static str;
    fn render(&self, format: Format) -> String;
    fn html_fragment(&self) -> String;
}

impl<T: Findings + Send + Sync> Reports for Answer<T> {
    fn kind(&self) -> &'static str {
        self.kind
    }

    fn render(&self, format: Format) -> String {
        Answer::render(self, format)
    }

    fn html_fragment(&self) -> String {
        Answer::html_fragment(self)
    }
}

/// Holds an answer, and writes it when asked.
#[pyclass(frozen, module = "counterpick._native")]
struct Report(Box<dyn Reports>);

#[pymethods]
impl Report {
    #[getter]
    fn kind(&self) -> &'static str {
        self.0.kind()
    }

    fn render(&self, py: Python, format: &str) -> PyResult<String> {
        if format == "fragment" {
            return Ok(py.detach(|| self.0.html_fragment()));
        }
        let format = format.parse().map_err(raised)?;
        Ok(py.detach(|| self.0.render(format)))
    }
}

#[pyfunction]
fn run(py: Python, command: &str, inputs: Inputs, options: &str) -> PyResult<Report> {
    let command = command.parse().map_err(raised)?;
    let options = request::options(options)?;
    let answer = interrupt::run(py, |monitor| {
        let mut request = request::load(inputs, options)?;
        request.monitor = Some(monitor);
        counterpick::run(command, &request)
    })?;
    Ok(Report(Box::new(answer.map_err(raised)?)))
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    let files = OPTIONS.iter().filter(|it| it.shape == Shape::File);
    module.add("FILE_KEYWORDS", Vec::from_iter(files.map(|it| it.name)))?;
    module.add_class::<Report>()?;
    module.add_function(wrap_pyfunction!(damage::damage, module)?)?;
    module.add_function(wrap_pyfunction!(run, module)?)
}
