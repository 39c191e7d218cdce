//! A solved position, by name.

use counterpick_solve::draft::{Choice, Outlook, Step};

use crate::Process;
use crate::answer::{Draft, DraftChoice, DraftStep};
use crate::rules::contest::Contest;

/// The answer, with who is `left` on each side. `figure` turns a solver's value into the answer's.
pub(super) fn named(
    contest: &Contest,
    process: Process,
    outlook: &Outlook,
    left: [Vec<usize>; 2],
    figure: impl Fn(f64) -> f64,
) -> Draft {
    let (ours, theirs) = (&contest.ours.names, &contest.theirs.names);
    let names = |names: &[String], fighters: &[usize]| -> Vec<String> {
        fighters.iter().map(|&it| names[it].clone()).collect()
    };
    let choices = |choices: &[Choice], among: &[String]| -> Vec<DraftChoice> {
        let named = |it: &Choice| DraftChoice {
            chance: it.chance,
            choice: names(among, &it.fighters),
            value: figure(it.value),
            if_foreseen: figure(it.if_foreseen),
        };
        choices.iter().map(named).collect()
    };
    let [our_choices, mut their_mix] = match outlook.step {
        Some(Step::Refusal | Step::Ban) => [(&outlook.ours, theirs), (&outlook.theirs, ours)],
        _ => [(&outlook.ours, ours), (&outlook.theirs, theirs)],
    }
    .map(|(side, among)| choices(side, among));
    let mut mix = our_choices.clone();
    mix.retain(|it| it.chance > 0.0);
    their_mix.retain(|it| it.chance > 0.0);
    Draft {
        process,
        objective: None,
        target: None,
        value: figure(outlook.value),
        exploitability: outlook.exploitability,
        step: step(outlook.step),
        mix,
        their_mix,
        choices: our_choices,
        defenders: Vec::new(),
        pairs: Vec::new(),
        ours_left: names(ours, &left[0]),
        theirs_left: names(theirs, &left[1]),
        sample: None,
    }
}

pub(super) fn step(step: Option<Step>) -> DraftStep {
    match step {
        Some(Step::Defender) => DraftStep::Defender,
        Some(Step::Attackers) => DraftStep::Attackers,
        Some(Step::Refusal) => DraftStep::Refusal,
        Some(Step::Ban) => DraftStep::Ban,
        Some(Step::Deck) => DraftStep::Deck,
        None => DraftStep::Done,
    }
}
