//! Generation 2's ten layers of move scoring. `redundant` and `smart` hold the two long ones.

use std::sync::OnceLock;

use arrayvec::ArrayVec;

use super::{
    super::{
        context::{Context, Matchup},
        plan::ALWAYS,
        rows::{EVERY_MOVE, Row, Rule, otherwise, row, rule, rule_for},
        sheet::Sheet,
    },
    questions::Condition,
    redundant::{BASIC, PARALYSIS, POISON, SLEEP, useless},
    smart,
};
use crate::{
    conditions::Volatile,
    dex::{Entry, Game, Move as M, Type},
    policy::trainer::Flags,
};

const TOO_LATE: Row = row(otherwise, 226, 2, "the first turn is over");
const IMMUNE: Row = useless(|s| s.against_foe() == Matchup::Immune, "you are immune");

#[rustfmt::skip]
static SETUP: &[Rule] = &[
    rule(
        &[M::MEDITATE, M::SHARPEN, M::SWORDS_DANCE, M::HARDEN, M::WITHDRAW, M::BARRIER, M::ACID_ARMOR, M::GROWTH,
          M::AMNESIA, M::AGILITY, M::DOUBLE_TEAM, M::MINIMIZE],
        &[row(|s| s.user.is_new(), 128, -2, "sets up on its first turn"), TOO_LATE],
    ),
    rule(
        &[M::GROWL, M::CHARM, M::TAIL_WHIP, M::LEER, M::SCREECH, M::STRING_SHOT, M::COTTON_SPORE, M::SCARY_FACE,
          M::SAND_ATTACK, M::SMOKESCREEN, M::KINESIS, M::FLASH, M::SWEET_SCENT],
        &[row(|s| s.foe.is_new(), 128, -2, "you have just come in"), TOO_LATE],
    ),
];

#[rustfmt::skip]
static TYPES: &[Rule] = &[rule(EVERY_MOVE, &[
    IMMUNE,
    row(|s| s.against_foe() == Matchup::SuperEffective && s.is_attack(), ALWAYS, -1, "is super effective"),
    row(|s| s.against_foe() == Matchup::Resisted && s.has_attack_of_another_type(), ALWAYS, 1, "is resisted"),
])];

#[rustfmt::skip]
static OFFENSIVE: &[Rule] = &[rule(EVERY_MOVE, &[row(|s| !s.is_attack(), ALWAYS, 2, "prefers to attack")])];

#[rustfmt::skip]
static STATUS: &[Rule] = &[
    rule(POISON, &[useless(|s| s.foe.types.has(Type::Poison), "you cannot be poisoned"), IMMUNE]),
    rule(EVERY_MOVE, &[useless(
        |s| s.against_foe() == Matchup::Immune && (s.is_attack() || SLEEP.contains(&s.id) || PARALYSIS.contains(&s.id)),
        "you are immune",
    )]),
];

/// The layers in which each move is scored by itself. Changes only add up, so their order does not matter.
fn tables(game: Game) -> [(Flags, &'static [Rule]); 8] {
    let [attacks, status_moves, by_game] = smart::tables(game);
    [
        (Flags::BASIC, BASIC),
        (Flags::SETUP, SETUP),
        (Flags::TYPES, TYPES),
        (Flags::OFFENSIVE, OFFENSIVE),
        (Flags::SMART, attacks),
        (Flags::SMART, status_moves),
        (Flags::SMART, by_game),
        (Flags::STATUS, STATUS),
    ]
}

/// The move's rule in each of the [`tables`]. Those are long, so they are searched once for all the games' moves.
fn rules_for(game: Game, id: M) -> [Option<&'static Rule>; 8] {
    static KNOWN: [OnceLock<Vec<[Option<&Rule>; 8]>>; 2] = [const { OnceLock::new() }; 2];
    let search = |id| tables(game).map(|(_, table)| rule_for(table, id));
    let known = KNOWN[usize::from(game == Game::Gold)].get_or_init(|| {
        (0..M::names().len() as u16)
            .map(M::from_index)
            .map(search)
            .collect()
    });
    known.get(id.index()).copied().unwrap_or_else(|| search(id))
}

/// The layers in which one move's score depends on another's, or on the same roll.
#[expect(clippy::type_complexity, reason = "one table")]
const ACROSS_MOVES: [(Flags, fn(&Context, &mut Sheet)); 5] = [
    (Flags::SMART, aim_after_lock_on),
    (Flags::OPPORTUNIST, opportunist),
    (Flags::AGGRESSIVE, aggressive),
    (Flags::CAUTIOUS, cautious),
    (Flags::RISKY, risky),
];

pub(in super::super) fn rules(game: Game) -> Vec<&'static Rule> {
    let tables = tables(game.first_of_pair());
    tables.into_iter().flat_map(|table| table.1).collect()
}

pub(in super::super) fn score(context: &Context, explains: bool) -> Sheet {
    let (flags, mut sheet) = (
        context.view.profile.flags,
        Sheet::new(context, 20, explains),
    );
    let moves = context
        .each_move()
        .map(|(slot, it)| (slot, it, rules_for(it.game, it.id)));
    let moves = ArrayVec::<_, 4>::from_iter(moves);
    for (place, (flag, _)) in tables(context.game).into_iter().enumerate() {
        for (slot, context, rules) in moves.iter().filter(|_| flags.contains(flag)) {
            if let Some(rule) = rules[place] {
                sheet.apply_rule(context, *slot, rule);
            }
        }
    }
    for (flag, layer) in ACROSS_MOVES {
        if flags.contains(flag) {
            layer(context, &mut sheet);
            sheet.close_swing();
        }
    }
    sheet
}

fn aim_after_lock_on(context: &Context, sheet: &mut Sheet) {
    if context.user.has(Volatile::LockOn) {
        let aiming = (context.each_move()).filter(|(_, it)| smart::AIMING.contains(&it.id));
        let change = -2 * aiming.count() as i8;
        if change != 0 {
            let slots = context.slots_where(Context::is_inaccurate);
            sheet.shift(1.0, slots, change, "has taken aim");
        }
    }
}

fn opportunist(context: &Context, sheet: &mut Sheet) {
    #[rustfmt::skip]
    const STALLING: &[M] = &[
        M::ACID_ARMOR, M::AGILITY, M::AMNESIA, M::BARRIER, M::BIDE, M::CONVERSION, M::COUNTER, M::DEFENSE_CURL,
        M::DISABLE, M::FLAME_WHEEL, M::FOCUS_ENERGY, M::GROWL, M::GROWTH, M::HARDEN, M::HAZE, M::LEECH_SEED,
        M::LEER, M::LIGHT_SCREEN, M::MEDITATE, M::MIMIC, M::MIST, M::RAGE, M::REFLECT, M::SCREECH, M::SHARPEN,
        M::SPLASH, M::STRING_SHOT, M::SUBSTITUTE, M::SWORDS_DANCE, M::TAIL_WHIP, M::TRANSFORM, M::WITHDRAW,
    ];
    let chance = match context.user {
        user if user.is_over_half() => return,
        user if user.is_over_quarter() => 0.5,
        _ => 1.0,
    };
    let slots = context.slots_where(|it| STALLING.contains(&it.id));
    sheet.shift(chance, slots, 1, "is too hurt to stall");
}

fn aggressive(context: &Context, sheet: &mut Sheet) {
    #[rustfmt::skip]
    const SPARED: &[M] = &[
        M::SELF_DESTRUCT, M::EXPLOSION, M::THRASH, M::PETAL_DANCE, M::OUTRAGE, M::DOUBLE_KICK, M::BONEMERANG,
        M::BARRAGE, M::BONE_RUSH, M::COMET_PUNCH, M::DOUBLE_SLAP, M::FURY_ATTACK, M::FURY_SWIPES, M::PIN_MISSILE,
        M::SPIKE_CANNON,
    ];
    let mut damages = [const { None }; 4];
    for (slot, it) in context.each_move().filter(|(_, it)| it.is_attack()) {
        damages[slot] = Some(it.expected_damage().into_inner());
    }
    let spread = |&(least, most): &(u32, u32)| most - least + 1;
    let rolls = damages.iter().flatten().map(spread).max().unwrap_or(0);
    let judged = context.slots_where(|it| it.power() > 1 && !SPARED.contains(&it.id));
    for roll in 0..rolls {
        // Of equals, `max_by_key` gives the last, as the game does.
        let damage = |slot: &usize| damages[*slot].map(|(least, most)| most.min(least + roll));
        let hardest = (0..4).max_by_key(damage);
        let slots = std::array::from_fn(|slot| judged[slot] && Some(slot) != hardest);
        sheet.shift(1.0 / f64::from(rolls), slots, 1, "is not its hardest hit");
    }
}

/// By a bug, the first roll that spares a move spares the later ones too.
fn cautious(context: &Context, sheet: &mut Sheet) {
    #[rustfmt::skip]
    const OPENING: &[M] = &[
        M::BIDE, M::CONVERSION, M::FOCUS_ENERGY, M::LEECH_SEED, M::MIST, M::POISON_GAS, M::POISON_POWDER, M::SPIKES,
        M::STUN_SPORE, M::SUBSTITUTE, M::THUNDER_WAVE, M::TRANSFORM,
    ];
    const PUT_BACK: f64 = 230.0 / 256.0;
    const WHY: &str = "is best used on the first turn";
    if context.user.is_new() {
        return;
    }
    let (mut slots, mut reached) = ([false; 4], 1.0);
    for (slot, _) in context
        .each_move()
        .filter(|(_, it)| OPENING.contains(&it.id))
    {
        sheet.shift(reached * (1.0 - PUT_BACK), slots, 1, WHY);
        slots[slot] = true;
        reached *= PUT_BACK;
    }
    sheet.shift(reached, slots, 1, WHY);
}

fn risky(context: &Context, sheet: &mut Sheet) {
    const GAMBLES: [M; 4] = [M::SELF_DESTRUCT, M::EXPLOSION, M::HORN_DRILL, M::FISSURE];
    for (slot, it) in context.each_move().filter(|(_, it)| it.is_attack()) {
        let considered = match GAMBLES.contains(&it.id) {
            true if context.user.is_unhurt() => continue,
            true => 56.0 / 256.0,
            false => 1.0,
        };
        let slots = std::array::from_fn(|other| other == slot);
        sheet.shift(considered * it.chance_to_see_a_ko(), slots, -5, "sees a KO");
        sheet.close_swing();
    }
}
