//! Two teams that have been read, as a position.

use counterpick_games::paste::NameList;
use counterpick_games::position::written_set;
use counterpick_games::staging::{Format, Staging};
use counterpick_pokemon::dex::Weather;
use counterpick_pokemon::engine::Side;
use serde_json::{Value, json};

use super::{Entrant, Fight, Party};
use crate::Switch;
use crate::job::Job;

impl Fight {
    /// `actives` are the places of those on the field: ours in `team` and then in the companion's, and theirs in `party`.
    pub(crate) fn position(
        &self,
        job: &Job,
        team: &[&Entrant],
        party: &Party,
        actives: [&[usize]; 2],
        weather: Option<Weather>,
    ) -> Value {
        let rules = self.rules(party);
        let written = |it: &Entrant| {
            let mut set = written_set(&self.dex, &it.pokemon, rules.pp_ups());
            if let Some(item) = &it.member.idle_item {
                set["item"] = json!(item);
            }
            set
        };
        let staging = &party.staging;
        let [our_active, their_active] = actives.map(|places| match staging.format {
            Format::Single => json!(places[0]),
            _ => json!([places.first(), places.get(1)]),
        });
        let names = |list: &Option<NameList>| json!(list.as_ref().map(|it| &it.names));
        let companion = party.companion.as_ref();
        let ours = team
            .iter()
            .copied()
            .chain(companion.into_iter().flat_map(|it| &it.team));
        json!({
            "version": 1,
            "game": self.game.map(|it| self.dex.game_name(it)),
            "gen": job.generation,
            "rival": self.rival,
            "switch": if self.switch == Switch::Hit { "set" } else { "shift" },
            "badges": Value::from_iter(rules.badges.gyms()),
            "ground": staging.ground.map(|it| it.name()),
            "weather": weather.map(|it| it.name()),
            "weather_turns": weather.map(|_| 0),
            "terrain": staging.terrain.map(|it| it.name()),
            "terrain_turns": staging.terrain.map(|_| 0),
            "field": endless_field(staging),
            "auras": Some(Vec::from_iter(staging.aura_names())).filter(|it| !it.is_empty()),
            "ours": {
                "active": our_active,
                "bag": (!self.bag.is_empty()).then(|| counterpick_games::player_bag::entries(&self.bag)),
                "side": endless_side(staging, Side::Ours),
                "team": Value::from_iter(ours.map(written)),
                "partner": companion.map(|it| json!({"from": team.len(), "flags": names(&it.ai)})),
            },
            "theirs": {
                "active": their_active,
                "side": endless_side(staging, Side::Theirs),
                "flags": names(&party.ai),
                "bag": names(&party.items),
                "partner": (party.second.as_ref())
                    .map(|it| json!({"from": it.first, "flags": names(&it.ai), "bag": names(&it.items)})),
                "team": Value::from_iter(party.rivals.iter().map(written)),
            },
        })
    }
}

pub(super) fn endless_field(staging: &Staging) -> Value {
    Value::from_iter(staging.field.iter().map(|it| endless(it.name())))
}

pub(super) fn endless_side(staging: &Staging, side: Side) -> Value {
    Value::from_iter(staging.sides[side].map(|it| endless(it.name())))
}

fn endless(name: &str) -> (String, &'static str) {
    (name.to_lowercase().replace(' ', ""), "endless")
}
