//! From a formula's text to its terms. The language is a spreadsheet's, parsed by `formualizer-parse`.

use std::ops::Range;

use formualizer_parse::{ASTNode, ASTNodeType, LiteralValue, Parser, ParserLimits, TokenStream};

use super::arithmetic::{FUNCTIONS, Function, Operation, Term, operation};
use crate::common::limits::{FORMULA_BRACKETS, FORMULA_CHARACTERS, with_commas};

use crate::{Error, Place};

/// Gives a name's index among the variables. An error with no place is pointed at the name.
pub(super) type Resolve<'a> = &'a mut dyn FnMut(&str) -> Result<usize, Error>;

struct Compiler<'a, 'b> {
    flag: &'a str,
    text: &'a str,
    resolve: Resolve<'b>,
}

/// Compiles `text`, the value of `flag`.
pub(super) fn compile(flag: &str, text: &str, resolve: Resolve) -> Result<Term, Error> {
    if text.chars().nth(FORMULA_CHARACTERS).is_some() {
        let limit = with_commas(FORMULA_CHARACTERS);
        let cause = format!("{flag} is past the limit of {limit} characters");
        return Err(Error::bad_input(cause));
    }
    let text = text.trim();
    let text = &text
        .strip_prefix('=')
        .unwrap_or(text)
        .replace(['\n', '\r', '\t'], " ");
    let mut compiler = Compiler {
        flag,
        text,
        resolve,
    };
    compiler.check_brackets()?;
    let tree = compiler.parse()?;
    compiler.term(&tree)
}

impl Compiler<'_, '_> {
    fn parse(&self) -> Result<ASTNode, Error> {
        // What a programmer writes becomes what a spreadsheet takes, of the same length.
        let mut source = format!("={}", self.text.replace("==", "= ").replace("!=", "<>"));
        while source.contains(" (") {
            source = source.replace(" (", "( ");
        }
        let unreadable = |start: usize, end: usize| {
            let error = self.with_syntax_hint("the formula cannot be read from here on".into());
            self.pointing(error, start.max(1) - 1..end.max(1) - 1)
        };
        let tokens = TokenStream::new(&source).map_err(|error| unreadable(error.pos, error.pos))?;
        // Each level of brackets may hold an operator of every precedence.
        let limits = ParserLimits::default().with_pratt_frames(5 * FORMULA_BRACKETS);
        Parser::builder()
            .limits(limits)
            .parse(&source)
            .map_err(|error| {
                if error.message.contains("(max ") {
                    return Error::bad_input(format!(
                        "{} is past a limit: {}",
                        self.flag, error.message
                    ));
                }
                match error.position.and_then(|index| tokens.spans.get(index)) {
                    Some(token) => unreadable(token.start, token.end),
                    None => unreadable(source.len(), source.len()),
                }
            })
    }

    /// Places `error` at these bytes of the formula.
    fn pointing(&self, error: Error, bytes: Range<usize>) -> Error {
        let before = |end: usize| self.text.char_indices().take_while(|it| it.0 < end).count();
        let (start, end) = (before(bytes.start), before(bytes.end));
        error.at(Place::file(self.flag).pointing(self.text, start + 1, (end - start).max(1)))
    }

    fn at_node(&self, error: Error, node: &ASTNode) -> Error {
        let bytes = node
            .source_token
            .as_ref()
            .map(|it| it.start.max(1) - 1..it.end.max(1) - 1);
        self.pointing(error, bytes.unwrap_or(0..self.text.len()))
    }

    fn with_syntax_hint(&self, cause: String) -> Error {
        Error::bad_input(cause).with_hint(match self.text {
            text if text.contains("**") => "write a power as a ^ b",
            text if text.contains('%') => "% means percent; write a remainder as mod(a, b)",
            text if text.contains(['?', '&', '|']) => {
                "write if(test, a, b), and(a, b) and or(a, b)"
            }
            _ => "write * to multiply and _ for a space in a name, as in max(1, 2 * sp_atk - target_defense)",
        })
    }

    fn check_brackets(&self) -> Result<(), Error> {
        let mut open = Vec::new();
        let fault =
            |cause: String, at: usize| Err(self.pointing(Error::bad_input(cause), at..at + 1));
        for (at, bracket) in self.text.match_indices(['(', ')']) {
            if bracket == "(" {
                open.push(at);
            } else if open.pop().is_none() {
                return fault("this bracket closes nothing".into(), at);
            }
            if open.len() > FORMULA_BRACKETS {
                return fault(
                    format!("brackets nest past the limit of {FORMULA_BRACKETS}"),
                    at,
                );
            }
        }
        match open.pop() {
            Some(at) => fault("this bracket is never closed".into(), at),
            None if self.text.trim().is_empty() => fault("the formula is empty".into(), 0),
            None => Ok(()),
        }
    }

    fn term(&mut self, node: &ASTNode) -> Result<Term, Error> {
        let term = match &node.node_type {
            ASTNodeType::Literal(LiteralValue::Number(it)) if it.is_finite() => {
                Some(Term::Constant(*it))
            }
            ASTNodeType::Literal(LiteralValue::Int(it)) => Some(Term::Constant(*it as f64)),
            ASTNodeType::Literal(LiteralValue::Boolean(it)) => Some(Term::Constant((*it).into())),
            ASTNodeType::Reference { original, .. } if is_name(original) => {
                let index = (self.resolve)(original).map_err(|error| match error.place() {
                    Some(_) => error,
                    None => self.at_node(error, node),
                });
                Some(Term::Variable(index?))
            }
            ASTNodeType::UnaryOp { op, expr } => match op.as_str() {
                "+" => Some(self.term(expr)?),
                "-" => Some(Term::Unary(|it| -it, self.term(expr)?.into())),
                "%" => Some(Term::Unary(|it| it / 100.0, self.term(expr)?.into())),
                _ => None,
            },
            ASTNodeType::BinaryOp { op, left, right } => match operation(op.as_str()) {
                Some(operation) => Some(binary(operation, self.term(left)?, self.term(right)?)),
                None => None,
            },
            ASTNodeType::Function { name, args } => Some(self.call(node, name, args)?),
            _ => None,
        };
        term.ok_or_else(|| {
            self.at_node(self.with_syntax_hint("this is not arithmetic".into()), node)
        })
    }

    fn call(&mut self, node: &ASTNode, name: &str, arguments: &[ASTNode]) -> Result<Term, Error> {
        let known = FUNCTIONS.iter().find(|it| it.0.eq_ignore_ascii_case(name));
        let Some(&(name, function)) = known else {
            let names = FUNCTIONS.map(|it| it.0);
            let error = Error::bad_input(format!("there is no function \"{name}\""));
            let error = error.with_hint(format!("the functions are {}", names.join(", ")));
            return Err(self.at_node(error.suggesting(name, names), node));
        };
        let (counts, expected) = match function {
            Function::OfOne(_) => (1..=1, "one argument"),
            Function::OfTwo(_) => (2..=2, "two arguments"),
            Function::OfMany(_) => (2..=usize::MAX, "two arguments or more"),
            Function::Clamp => (3..=3, "a value, the least and the most"),
            Function::If => (3..=3, "a test and two results"),
        };
        let is_omitted = |it: &ASTNode| matches!(it.node_type, ASTNodeType::Omitted);
        if !counts.contains(&arguments.len()) || arguments.iter().any(is_omitted) {
            return Err(self.at_node(Error::bad_input(format!("{name} takes {expected}")), node));
        }
        let mut argument = |index: usize| self.term(&arguments[index]);
        let first = argument(0)?;
        Ok(match function {
            Function::OfOne(function) => Term::Unary(function, first.into()),
            Function::OfTwo(operation) => binary(operation, first, argument(1)?),
            Function::OfMany(function) => (1..arguments.len()).try_fold(first, |left, index| {
                Ok::<_, Error>(binary(Operation::Total(function), left, argument(index)?))
            })?,
            Function::Clamp => {
                let raised = binary(Operation::Total(f64::max), first, argument(1)?);
                binary(Operation::Total(f64::min), raised, argument(2)?)
            }
            Function::If => Term::If([first, argument(1)?, argument(2)?].into()),
        })
    }
}

fn binary(operation: Operation, left: Term, right: Term) -> Term {
    Term::Binary(operation, [left, right].into())
}

fn is_name(text: &str) -> bool {
    let is_of_name = |c: char| c.is_alphanumeric() || c == '_';
    text.chars().all(is_of_name) && !text.starts_with(|c: char| c.is_ascii_digit())
}
