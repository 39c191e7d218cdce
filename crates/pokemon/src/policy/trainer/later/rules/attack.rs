//! `evaluate_attack`: a knockout, or else the strongest attack.

use super::prelude::*;
use crate::policy::trainer::later::outlook::Effectiveness;

const KNOCKOUT: Row = when(4, "sees a KO", |f| f.verdict.knocks_out)
    .last()
    .needing(Signs::KNOCKS_OUT);

#[rustfmt::skip]
pub(super) static RULES: &[Rule] = &[
    rule(&[Explosion], &[skip("would KO, but at the cost of itself", |f| f.verdict.knocks_out)]).only(THIRD),
    rule(&[Priority], &[when(6, "sees a KO that strikes first", |f| f.verdict.knocks_out).last()]),
    rule(&[FutureSight], &[KNOCKOUT.at(86)]).only(FOURTH),
    rule(&[], &[
        KNOCKOUT,
        when(-1, "is not its strongest attack", |f| f.verdict.outdone).last(),
    ]),
    rule(&[Explosion, FocusPunch, SuckerPunch], &[always(-2, "is a gamble").at(205)]).only(FOURTH),
    rule(&[], &[
        when(2, "is four times effective", |f| f.effectiveness == Effectiveness::Fourfold).at(176).needing(Signs::FOURFOLD),
    ]).only(SINCE_EMERALD),
];
