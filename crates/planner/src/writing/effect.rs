//! What a choice does at once.

use super::player::Step;
use crate::{
    attacks::is_a_spare_boost,
    dex::{
        Ability, Boost, Category, Condition, Impact, Move, MoveData, MoveFlags, Status, Target,
        Weather,
    },
    engine::{Battle, Choice, Request, Side, Slot, Volatile},
    fight::Arena,
    playbook::{Act, Fact, Menu, Sign, Who},
};

/// The signs that a move of ours can put on a rival, and on its user.
#[rustfmt::skip]
const SIGNS: [(Who, &[&str]); 2] = [
    (Who::Theirs, &[
        "seeded", "drowsy", "confused", "in_love", "cursed", "perishing", "bound", "taunted", "encored", "disabled",
        "tormented", "salt_cured", "stealth_rock", "sticky_web", "spikes", "three_spikes", "toxic_spikes", "two_toxic_spikes",
    ]),
    (Who::Ours, &[
        "substitute", "rooted", "aqua_ring", "magnet_rise", "pumped", "reflect", "light_screen", "aurora_veil",
        "safeguard", "lucky_chant", "tailwind", "wish", "trick_room",
    ]),
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Effect {
    KnocksOut,
    /// It is shielded while its partner uses this move, which would hit it too.
    Shelters(Move),
    Raises(Boost),
    Lowers(Boost),
    Inflicts(Status),
    /// The sign comes to show on the rival, or on ours.
    Marks(Who, Sign),
    Protects,
    /// Its move always makes the rival flinch.
    Flinches,
    Heals,
    /// The one who stays or comes in faints, and the next one is sent without being hit.
    Sacrifices,
    Brings(Weather),
    /// The one who comes in goes on to use this status move.
    Prepares(Move),
    /// The one who comes in meets this move, which was aimed at the one who left.
    Draws {
        id: Move,
        is_harmless: bool,
    },
}

/// Our slot, and that of the rival whom the step's choice concerns.
fn slots(step: &Step) -> (Slot, Slot) {
    match step.choice {
        Choice::Move {
            target: Some(it), ..
        } if it.side() == Side::Theirs => (step.menu.us, it),
        _ => (step.menu.us, step.menu.rival),
    }
}

fn chosen_move<'a>(
    arena: &Arena<'a>,
    battle: &Battle,
    who: Slot,
    choice: Choice,
) -> Option<&'a MoveData> {
    match choice {
        Choice::Move { slot, .. } => {
            let id = battle.active(who).moves.get(usize::from(slot))?;
            Some(arena.fight.dex.move_data(*id))
        }
        _ => None,
    }
}

/// All that the step's choice has done, the most telling first. `arena` is at the first decision after it, where we
/// choose `next`.
pub(super) fn effects(step: &Step, arena: &Arena, next: Choice) -> Vec<Effect> {
    let (before, after) = (&step.snapshot.battle, arena.battle());
    let (us, them) = slots(step);
    let move_of = |who| chosen_move(arena, before, who, arena.last_choices[who]);
    let (rival, ours, theirs) = (before.active(them), move_of(us), move_of(them));
    let is_attack = ours.is_some_and(|it| it.category != Category::Status);
    let is_over = arena.first_page() != step.snapshot.first_page();
    let is_beaten = is_over || after.member(Side::Theirs, rival.member).hp == 0;
    if !step.is_turn() {
        return Vec::new();
    } else if let Choice::UseItem { item, .. } = step.choice
        && !item.is_for_its_user()
    {
        return vec![Effect::Heals];
    } else if let Some(partners) = move_of(us.ally()).filter(|it| it.target == Target::AllAdjacent)
        && after.active(us).volatiles.has(Volatile::Stall)
    {
        return vec![Effect::Shelters(partners.id)];
    } else if is_beaten && is_attack {
        return vec![Effect::KnocksOut];
    } else if is_over {
        return Vec::new();
    }
    let exposed = match step.choice {
        Choice::Switch(place) => place,
        _ => step.active(),
    };
    if after.member(Side::Ours, exposed).hp == 0 && !before.state.is_double {
        return vec![Effect::Sacrifices];
    }
    let is_same = |who| before.active(who).member == after.active(who).member;
    let shifts = |who, sign: i8| {
        let change = move |boost| {
            sign * (after.active(who).stages[boost] - before.active(who).stages[boost])
        };
        let stays = is_same(who) && after.hp(who) > 0;
        (Boost::ALL.into_iter()).filter(move |&boost| stays && change(boost) > 0)
    };
    // What the rival's own move does to it, as Overheat or Rest does, is not the rule's doing.
    let is_its_own = |boost| {
        theirs.is_some_and(|it| {
            it.on_user.boosts[boost] < 0 || it.user_boosts_after[boost] < 0 || it.id == Move::CURSE
        })
    };
    let status = after.member(Side::Theirs, rival.member).kept.status;
    let status = status
        .filter(|_| rival.kept.status.is_none() && theirs.is_none_or(|it| it.id != Move::REST));
    let weather = after.state.field.weather;
    let weather = weather.filter(|_| {
        weather != before.state.field.weather && theirs.is_none_or(|it| it.weather.is_none())
    });
    let is_in =
        step.choice == Choice::Switch(after.active(us).member) && is_same(them) && !is_beaten;
    let is_single = !before.state.is_double;
    let drawn = theirs.filter(|_| is_single && matches!(step.choice, Choice::Switch(_)));
    let draws = drawn.map(|it| Effect::Draws {
        id: it.id,
        is_harmless: is_in
            && it.category != Category::Status
            && arena.engine().is_immune(them, us, it.id),
    });
    let is_harmless = |it: &Effect| {
        matches!(
            it,
            Effect::Draws {
                is_harmless: true,
                ..
            }
        )
    };
    let prepared = (is_in && is_single).then(|| chosen_move(arena, after, us, next));
    let prepared = prepared
        .flatten()
        .filter(|it| it.category == Category::Status);
    let is_shielded = after.active(us).volatiles.has(Volatile::Stall);
    let others = [
        weather.map(Effect::Brings),
        ours.and_then(|it| it.flags.contains(MoveFlags::HEAL).then_some(Effect::Heals)),
        ours.and_then(|it| (is_shielded && it.id != Move::ENDURE).then_some(Effect::Protects)),
        ours.and_then(|it| always_flinches(it).then_some(Effect::Flinches)),
        draws.filter(is_harmless),
        prepared.map(|it| Effect::Prepares(it.id)),
        draws,
    ];
    let mut menu = step.menu;
    menu.rival = them;
    let marks = ours.filter(|_| is_same(us) && is_same(them));
    let all = (shifts(us, 1).map(Effect::Raises))
        .chain(status.map(Effect::Inflicts))
        .chain(marks.and_then(|it| mark(it, [before, after], menu)))
        .chain(
            shifts(them, -1)
                .filter(|&it| !is_its_own(it))
                .map(Effect::Lowers),
        )
        .chain(others.into_iter().flatten());
    // Likewise, only what its own choice can do counts.
    let can_do = |effect: &Effect| match (effect, ours) {
        (Effect::Raises(boost), Some(ours)) if is_attack => {
            let chancy = ours.secondary_slots.iter().map(|it| it.on_user.boosts);
            chancy
                .chain([ours.on_user.boosts, ours.user_boosts_after])
                .any(|it| it[*boost] > 0)
        }
        (Effect::Raises(boost), Some(ours)) => {
            !is_a_spare_boost(arena.fight.dex, &before.active(us).moves, ours, *boost)
        }
        (Effect::Inflicts(status), Some(ours)) => {
            let chancy = ours.secondary_slots.iter().map(|it| it.on_target);
            (chancy.chain([ours.on_target])).any(|it| it.status == Some(*status))
        }
        (Effect::Inflicts(_), None) => false,
        (Effect::Lowers(boost), Some(ours)) => is_attack || ours.on_target.boosts[*boost] < 0,
        _ if is_single => true,
        (Effect::Brings(_), Some(ours)) => ours.weather.is_some(),
        (Effect::Lowers(_), None) => after.active(us).ability == Ability::INTIMIDATE,
        _ => true,
    };
    all.filter(can_do).collect()
}

fn always_flinches(data: &MoveData) -> bool {
    let mut secondaries = data.secondaries().iter();
    secondaries.any(|it| it.chance == 100 && it.on_target.volatile == Some(Condition::Flinch))
}

/// The sign that our move has brought about, between two battles.
fn mark(ours: &MoveData, battles: [&Battle; 2], menu: Menu) -> Option<Effect> {
    let is_new = |who, sign| {
        battles.map(|it| Fact::Shows(who, sign).read(it, menu, Act::Switch(0))) == [0, 1]
    };
    let Impact {
        volatile,
        side_condition,
        field_condition,
        ..
    } = ours.on_target;
    let has_a_condition = volatile.or(side_condition).or(field_condition).is_some();
    // A partner may have done it, and a rampage confuses its own user.
    let can_do = |sign: Sign| match sign.key() {
        "bound" | "salt_cured" => has_a_condition || ours.id == Move::SALT_CURE,
        _ if ours.category != Category::Status => false,
        "confused" => has_a_condition,
        _ => has_a_condition || !battles[0].state.is_double,
    };
    SIGNS.into_iter().find_map(|(who, keys)| {
        let mut signs = Sign::all().filter(|it| keys.contains(&it.key()));
        Some(Effect::Marks(
            who,
            signs.find(|&it| is_new(who, it) && can_do(it))?,
        ))
    })
}

/// What wears the rival down by itself, if we attack neither at this step nor with `next`.
pub(super) fn stall(step: &Step, arena: &Arena, next: Choice) -> Option<&'static str> {
    let (before, after) = (&step.snapshot.battle, arena.battle());
    let (us, them) = slots(step);
    let attacks = |battle, choice| {
        chosen_move(arena, battle, us, choice).is_some_and(|it| it.category != Category::Status)
    };
    let is_idle = step.is_turn() && !attacks(before, step.choice) && !attacks(after, next);
    let rival = before.active(them);
    let is_worn = arena.first_page() != step.snapshot.first_page()
        || after.member(Side::Theirs, rival.member).hp < before.hp(them);
    let drains = [
        (rival.volatiles.has(Volatile::LeechSeed), "Leech Seed"),
        (rival.volatiles.has(Volatile::Curse), "the curse"),
        (rival.volatiles.has(Volatile::SaltCure), "Salt Cure"),
        (
            matches!(rival.kept.status, Some(Status::Poison | Status::Toxic)),
            "poison",
        ),
        (rival.kept.status == Some(Status::Burn), "the burn"),
    ];
    let drain = drains.into_iter().find(|it| it.0 && is_idle && is_worn);
    drain.map(|it| it.1)
}

/// The attacks that the step's rival had PP for then, and has none for now.
pub(super) fn spent_attacks(step: &Step, arena: &Arena) -> Vec<Move> {
    let [before, now] = [&step.snapshot.battle, arena.battle()].map(|it| it.active(slots(step).1));
    let is_the_same = arena.first_page() == step.snapshot.first_page()
        && (now.member, now.moves) == (before.member, before.moves);
    (before.moves.iter().enumerate())
        .filter(|&(slot, _)| is_the_same && before.pp[slot] > 0 && now.pp[slot] == 0)
        .map(|(_, &id)| id)
        .filter(|&id| arena.fight.dex.move_data(id).category != Category::Status)
        .collect()
}

/// The HP that a rival and we take from each other while it stays in. That shows which of its stats matter.
#[derive(Clone, Copy, Default)]
pub(super) struct Blows {
    /// Ours and then the rival's: by physical attacks, by special ones, and by those of fixed damage.
    dealt: [[u32; 3]; 2],
}

impl Blows {
    /// `arena` is at the first decision after `before`, and both are at or after `step`.
    pub(super) fn count(&mut self, step: &Step, before: &Battle, arena: &Arena) {
        let (us, them) = slots(step);
        let is_in = arena.first_page() == step.snapshot.first_page()
            && before.active(them).member == step.snapshot.battle.active(them).member;
        if !is_in || before.request != Request::Turn {
            return;
        }
        for (dealt, who) in self.dealt.iter_mut().zip([us, them]) {
            let kind = match chosen_move(arena, before, who, arena.last_choices[who]) {
                Some(it) if it.fixed_damage.is_some() => 2,
                Some(it) if it.category == Category::Physical => 0,
                Some(it) if it.category == Category::Special => 1,
                _ => continue,
            };
            let hp = |battle: &Battle| {
                let team = battle.parties[who.side().foe()].members().iter();
                team.map(|it| u32::from(it.hp)).sum::<u32>()
            };
            dealt[kind] += hp(before).saturating_sub(hp(arena.battle()));
        }
    }

    /// Whether a third of the damage that a stat of the rival's could bear on goes by it.
    pub(super) fn go_by(&self, boost: Boost) -> bool {
        let [ours, theirs] = self.dealt;
        let (dealt, kind) = match boost {
            Boost::Atk => (theirs, 0),
            Boost::Spa => (theirs, 1),
            Boost::Def => (ours, 0),
            Boost::Spd => (ours, 1),
            _ => return true,
        };
        3 * dealt[kind] > dealt.iter().sum()
    }
}
