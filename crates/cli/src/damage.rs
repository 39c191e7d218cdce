//! `counterpick damage`: one attack, or a stream of them.

use counterpick::damage::Calculator;

use crate::args::DamageArgs;
use crate::failure::Failure;
use crate::files::Files;
use crate::output::Destination;

pub(crate) fn run(args: DamageArgs) -> Result<(), Failure> {
    let mut files = Files::default();
    let patch = files.open_if_given(args.dex.as_deref())?;
    let mut calculator = match patch {
        Some(patch) => Calculator::with_patch(patch, args.generation)?,
        None => Calculator::default(),
    };
    (calculator.generation, calculator.ko) = (args.generation, args.ko);
    (calculator.effects, calculator.encoding) = (args.effects, args.encoding);
    (calculator.in_game, calculator.strict) = (args.in_game, args.strict);

    let Some(batch) = &args.batch else {
        let (format, output) = (args.output.format(), args.output.output.clone());
        let request = args.into_request(&mut files)?;
        let destination = Destination::new(output, &files)?;
        return destination.write_answer(&calculator.calculate(&request)?, format);
    };
    let input = files.stream(batch)?;
    crate::batch::write(args.output.output, &files, |out| {
        calculator.batch(input, out)
    })
}
