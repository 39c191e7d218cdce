//! Shell completions and the man page, both made from the arguments' own descriptions.

use std::io::{self, Write};

use clap_complete::{Generator, Shell};
use clap_mangen::Man;

use crate::args::program;
use crate::output::Out;

pub(crate) fn completions(shell: Shell, out: &mut Out) -> io::Result<()> {
    let mut command = program().bin_name("counterpick");
    command.build();
    shell.try_generate(&command, out)
}

/// One page, with a section for each command.
pub(crate) fn man_page(out: &mut Out) -> io::Result<()> {
    let mut command = program().disable_help_subcommand(true);
    command.build();
    let page = Man::new(command.clone());
    page.render_title(out)?;
    page.render_name_section(out)?;
    page.render_description_section(out)?;
    for subcommand in command.get_subcommands() {
        let section = Man::new(subcommand.clone());
        let title = subcommand.get_name().to_uppercase();
        writeln!(out, ".SH \"COUNTERPICK {title}\"")?;
        write_nested(out, |it| section.render_description_section(it))?;
        write_nested(out, |it| section.render_options_section(it))?;
        if subcommand.get_after_help().is_some() {
            write_nested(out, |it| section.render_extra_section(it))?;
        }
    }
    write_nested(out, |it| page.render_extra_section(it))
}

/// Writes a section one level down.
fn write_nested(
    out: &mut Out,
    render: impl FnOnce(&mut Vec<u8>) -> io::Result<()>,
) -> io::Result<()> {
    let mut roff = Vec::new();
    render(&mut roff)?;
    let roff = String::from_utf8_lossy(&roff).replace(".SH EXTRA\n", ".PP\n.nf\n");
    let roff = roff
        .replace(".SH DESCRIPTION\n", "")
        .replace(".SH ", ".SS ");
    writeln!(out, "{roff}.fi")
}
